k,t,*a=eval"[#{gets.tr ?;,?,}]"
q=[[k-1,8],[t,8]]
k.times{a.shift ? q<<[1,2]:(m,c,s,j,*a=a;q<<[0,2]<<[m*3+c,3<<16]<<[j<0?s:40+j,43])}
a.pop(32).each_slice(16){|d|d.sort.map{|c|q<<[d.index(c)-c/16,c<1?17:d.size];d-=[c]}}
b=a.each_slice(3).zip"aarbbbcrccrdddeeerffrfgggrhh".bytes
b.map{|(o),|q<<[o+1,9]}
b.map{|(o,g,l),c|o<0||q<<[g ?1:l+(l<=>0),c<114&&b.all?{|(u),e|e!=c||u==o}?7:2]}
n=0
q.reverse_each{n=n*_2+_1}
printf"%b",n