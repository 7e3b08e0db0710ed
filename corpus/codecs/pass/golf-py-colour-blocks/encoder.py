true=6;false=n=0
p,t,*a=eval(input().replace(*';,'))
def f(r,v):global n;n=n*r+v
for _ in[0]*p:
 b,*a=a
 if b<1:m,c,s,j,*a=a;f(129<<16,(m*3+c)*43+[40+j,s][j<0])
 f(2,b>0)
for k in'0123456789':
 b=[x for c,*x in zip('0081112922833344485595666877',*[iter(a)]*3)if c==k];h=any(x[2]for x in b)
 for o,m,l in b:f(17-10*h,[~o and o*2+1+m%5,m+l][h])
 f(8**h,o*h);f(2,h)
for d in a[84:100],a[100:]:
 while d:c,*d=d;f(len(d)+1,sum(x<c for x in d))
 f(2,c<0)
print(f'{n*64+t*8+p-1:b}')