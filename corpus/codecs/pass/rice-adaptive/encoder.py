g=map(int,input().replace("true","1").replace("false","0").split(";")).__next__
def r(v,k):print(end="1"*(v>>k)+"0"+bin(v%2**k+2**k)[3:]);return v
n=r(g()-1,2);r(g(),2);k=11
for _ in range(n+1):
 if r(g(),0)<1:k=max(10,r(g(),k).bit_length()-1);r(g(),0);r(g(),4);r(g()+1,0)
for _ in range(28):r(g()+1,2)and r(g()*6+g(),1)+1or g()+g()
for _ in range(32):r(g()+1,3)