false=n=0;true=1
p,t,*a=eval(input().replace(*';,'))
for _ in[0]*p:
 b,*a=a
 if b<1:m,c,s,j,*a=a;n=((n<<16|m)*3+c)*43+[40+j,s][j<0]
 n+=n+b
while a[32:]:o,m,l,*a=a;n=n*57-~o+8*l+48*m
while a:c,*a=a;k=len(a)%16;n=n*-~(k or 1)+sum(x<c for x in a[:k])+(c<0)
print(bin(n*64+p*8+t-7)[3:])