import os
false,true=0,1
d=lambda c,*a:c%16+16*(len(a)and d(*a))
h=lambda o,m,l,*a:o+1+9*l+54*m+63*[d,h][len(a)>32](*a)
g=lambda m,c,s,j,*a:m+4**8*(c+3*(s+40*(j+1+4*k(*a))))
k=lambda b,*a:b+2*[g,k][b](*a)if a[115:]else h(b,*a)
p,t,*a=eval(input().replace(*';,'))
n=k(*a)*64+p%8*8+t
os.write(1,n.to_bytes(n.bit_length()+7>>3))