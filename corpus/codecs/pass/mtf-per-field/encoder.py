true=1;false=0
n,t,*a=eval(input().replace(*";,"))
L=[[*range(-(i%2),16)]for i in range(8)]
def f(i):l=L[i];v=a.pop(0);r=l.index(v)+1;l.remove(v);l[:0]=v,;return f"{r:0{2*r.bit_length()-1}b}"
s=f"{n*8-8+t:06b}"
for _ in[0]*n:s+=a.pop(0)*"1"or f"0{a.pop(0):016b}{f(0)}{a.pop(0):06b}"+f(1)
print(s+"".join(map(f,[3,2,4]*28+[5]*32)))