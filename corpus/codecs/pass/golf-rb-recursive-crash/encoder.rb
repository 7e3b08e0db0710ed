c,t,*a=gets.chop.split(?;).map{_1>?g?3:_1.to_i}
d=0
f=->n,i{(x=a.pop)||(n*64+t*8+c-1).digits(256).map{putc _1}
f[i<32?i%16<1?(d=[x];n*2+x[4]):n*(d<<x).size+d.count{_1<x}:i<60?(o,g=a.pop 2;n*(c*7+1)+(o<0?0:o*7+g*2-~x)):x>2?n*2+1:(_,m,k,s=a.pop 4;((n<<16|m)*3+k)*86+2*(x<0?s:40+x)),i+1]}
f[0,0]