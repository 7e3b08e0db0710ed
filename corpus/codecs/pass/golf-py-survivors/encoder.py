def g(p,t,*a):
 yield p-1,8;S=[];h=3
 for i in range(p):
  b,*a=a;yield b,2
  if b<1:m,c,s,j,*a=a;S+=i,;yield from zip((m,c,s+(j>-1)*(30+j)),(4**8,h,43));h-=c
 k=len(S);yield S.index(t),k
 while a[32:]:o,m,l,*a=a;yield~o and-~S.index(o)+k*(l+6*m),7*k+1
 for D in a[:16],a[16:]:
  for c in sorted(D):yield D.index(c)+(c<0),len(D)+(c<1);D.remove(c)
n=true=1;false=0
for x,r in[*g(*eval(input().replace(*';,')))][::-1]:n=n*r+x
print(bin(n)[3:])