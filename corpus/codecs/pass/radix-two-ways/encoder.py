import sys
true=1;false=0
n,t,*A=eval(input().replace(*";,"))
def f(z):
 a=A;d=[(z,2),(n*8-8+t,64)];v=0
 for _ in[0]*n:
  b,*a=a;d+=(b,2),
  if b<1:m,c,p,j,*a=a;d+=(m,4**8),(c,3),([40+j,p][j<0],43)
 for _ in[0]*28:o,m,l,*a=a;s=m*6+l;d+=[[(o<0 or o*7+s+2,58)],[(o+1,n+1),(s,o<0 or 7)]][z]
 for x,r in(d+[(c+1,17)for c in a])[::-1]:v=v*r+x
 return v
v=min(f(0),f(1))
sys.stdout.buffer.write(v.to_bytes(v.bit_length()+7>>3,"big"))