from itertools import*
true=1;false=0
n,t,*a=eval(input().replace(";",","))
def w(v,k):print(end=f"{v:0{k}b}")
w(n*8-8+t,6)
for _ in" "*n:
 b,*a=a;w(b,1)
 if b<1:m,c,p,j,*a=a;w(m*3+c<<6|[p,40+j][j>=0],24)
for(o,m,l),g in groupby(zip(*[iter(a[:84])]*3)):r=len([*g]);w(-~o*7+(m*6or l),6);w(r,r.bit_length()*2-1)
for c in a[84:]:w(max(c,0),4)
w((a[99]<0)*2+(a[-1]<0),2)