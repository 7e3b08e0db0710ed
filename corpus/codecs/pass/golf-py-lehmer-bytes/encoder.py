import os
false=n=0;true=m=1
g=iter(eval(input().replace(*';,'))).__next__
def f(r,v):global n,m;n+=v%r*m;m*=r;return v
p=f(8,g());f(p,g())
exec('f(2,g())or[f(r,g())for r in(4**8,3,40,4)];'*p+'f(p+1,g());f(7,g()*6+g());'*28)
for _ in'ab':
 d=[g()for _ in[0]*16];f(2,d[15]<0)
 while d:f(len(d),sorted(d).index(d.pop(0)))
os.write(1,n.to_bytes(n.bit_length()+7>>3,'big'))