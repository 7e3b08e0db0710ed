c,t,*a=gets.split(?;).map{_1>?g?6:_1.to_i}
n=x=0;m=1
f=->r,v=a.shift{n+=v%r*m;m*=r;v}
f[8,c]
l=(0...c).select{f[2,a.shift/6]<1&&(f[4**8];f[3];s,j,*a=a;f[43,j<0?s:40+j])}
f[k=l.size,l.index(t)]
28.times{o,g,h,*a=a;f[k*7+1,o<0?0:l.index(o)*7-~g+h]}
2.times{d=a.shift 16;f[2,d[15]>>4];f[d.size+1,d.count{_1<x}]while x=d.shift}
$><<"%b"%n