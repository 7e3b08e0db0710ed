import os
false=n=0;true=m=1;s=input();p=int(s[0]);r=[8,8]+[2]*p+[p+1,2,6]*28+[17]*32
def f(x):
 global n,m;k=r.pop(0);n+=x%k*m;m*=k
 if k<3>x+2and r[115:]:r[:0]=4**8,3,40,4
 r or os.write(1,n.to_bytes(n.bit_length()+7>>3,'big'))
exec('f(%s)'%s.replace(';',');f('))