c,t,*a=gets.split(?;).map{_1>?g?6:_1.to_i}
n=i=0
c.times{b,*a=a;b>0||(m,k,s,j,*a=a;n=((n<<16|m)*3+k)*43+(j<0?s:40+j));n+=n+b/6}
a.shift(84).each_slice(3).group_by{"0081112922833344485595666877"[(i+=1)-1]}.map{|_,b|u=17**k=b.size;v=0;w=b[0][0];b.map{|o,g,h|v=v*17+(o<0?0:o*2+1+g/6);w=w*7+g+h};n=n*(u+c*7**k)+(b.any?{_3>0}?u+w:v)}
2.times{d=*-1..15;a.shift(16).map{|x|n=n*d.size+d.index(x);d-=[x]}}
$><<(n*64+t*8+c-1).digits(256).pack('C*')