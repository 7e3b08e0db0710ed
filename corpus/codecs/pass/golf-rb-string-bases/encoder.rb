k,t,*a=gets.chop.split ?;
d=a.pop(32).map{"%x"%(_1.to_i%16)}*""
o,s=a.pop(84).each_slice(3).map{|o,g,l|[o.hex+1,g[?t]?6:l]}.transpose.map &:join
n=0
(n*=31457281;a.shift[?f]&&n+=2+a.shift(4).zip([480,160,4,1]).sum{_1.to_i*_2})while a[0]
puts"%b"%((((n*9**28+o.to_i(9))*7**28+s.to_i(7)<<128)+d.hex)*64+(t+k.tr(?8,?0)).oct)