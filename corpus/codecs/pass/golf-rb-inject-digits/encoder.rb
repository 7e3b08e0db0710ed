a=gets.chop.split(?;).map{_1>?g?1:_1.to_i}
r=8,8
a[0].times{r+=[2,4**8,3,40,4][0,5-4*a[r.size]]}
$><<a.zip(r+[9,2,6]*28+[17]*32).reverse.inject(0){|n,(x,k)|n*k+x%k}.digits(256).pack('C*')