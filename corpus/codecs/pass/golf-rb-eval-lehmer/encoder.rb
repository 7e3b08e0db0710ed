c,t,*a=eval"[#{gets.tr ?;,?,}]"
n=0
eval"(b=a.shift)||[4**8,3,40,4].map{n=n*_1+a.shift%_1};n+=b ?n+1:n;"*c+"o,g,h,*a=a;n=n*57+(o<0?0:o*7+(g ?7:h+1));"*28+"d=[];#{"d<<x=a.shift;n=n*d.size+d.sort.index(x);"*16}n+=n+x[4];"*2
puts"%b"%(n*64+t*8+c-1)