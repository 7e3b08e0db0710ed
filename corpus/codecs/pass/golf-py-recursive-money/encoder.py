true=6;false=0
p,t,*a=eval(input().replace(*';,'))
D=lambda c,*a:(a>()and D(*a))*((k:=len(a)%16)+1+0**k)+sum(x<c for x in a[:k])+(c<0)
Q=lambda o,m,l,*a:[D,Q][len(a)>32](*a)*(p*7+1)+(~o and o*7+m+l+1)
M=lambda m,c,s,j,*a:(((F(*a)*3+c)*43+[40+j,s][j<0]<<12+4*(w:=m>4095))+m)*3+w
F=lambda b,*a:(F(*a)*3+2if b else M(*a))if a[115:]else Q(b,*a)
print(bin(F(*a)*64+t*8+p-1)[2:])