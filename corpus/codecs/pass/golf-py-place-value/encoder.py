false=n=0;true=m=1
*a,=eval(input().replace(*';,'))
def f(*R):
 global n,m
 for r in R:x=a.pop(0);n+=x%r*m;m*=r
 return x
exec("f(8,8);"+"f(2)or f(4**8,3,40,4);"*a[0]+"f(9,2,6);"*28+"f(16);"*32)
print(f"{n:b}")