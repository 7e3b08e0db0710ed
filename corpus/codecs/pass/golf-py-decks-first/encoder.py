false=n=0;true=1
p,t,*a=eval(input().replace(*';,'))
for D in a[-32:-16],a[-16:]:
 z=min(D);n=n*17+D.index(z)-z;D.remove(z)
 while D:n=n*len(D)+sorted(D).index(D[0]);D=D[1:]
for g in b'abcdefghr':
 u=v=h=k=0;i=-116
 for c in b'aarbbbcrccrdddeeerffrfgggrhh':
  if c==g:o,m,l=a[i:i+3];u=u*17-~o+8*m;v=v*7+l+6*m;h|=l;k+=1
  i+=3
 n=n*(17**k+8*7**k)+[u,17**k+v*8+o][h>0]
exec("b,*a=a;n*=8454145\nif b<1:m,c,s,j,*a=a;n+=m*129+c*43+[41+j,s+1][j<0]\n"*p)
print(f"{n*36+p*~-p//2+t:b}")