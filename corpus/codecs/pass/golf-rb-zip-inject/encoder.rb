a=gets.scan(/[-\w]+/).map{|x|x[?t]?1:x.to_i}
r=8,8
a[0].times{r+=a[r.size]>0?[2]:[2,4**8,3,40,4]}
$><<"%b"%a.zip(r+[9,2,6]*28+[17]*32).reverse.inject(0){|n,(x,b)|n*b+x%b}