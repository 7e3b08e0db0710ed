true=3;false=n=0
p,t,*a=eval(input().replace(*';,'))
for r in[17]*32+[6,2,9]*28:n=n*r+a.pop()%r
while a:
 for r in[[4,40,3,4**8,2],[2]][a[-1]>2]:n=n*r+a.pop()%r
print(f'{n*64+t*8+p-1:b}')