n=m=1
w=->x,r{n+=x*m;m*=r}
k,t,*a=eval"[#{gets.tr ?;,?,}]"
w[k-1,8];w[t,k]
k.times{a.shift ? w[1,2]:(w[0,2];[4**8,3,40,4].map{w[a.shift%_1,_1]})}
28.times{o,g,l,*a=a;w[o+1+k*(g ?6:l),7*k+1]}
2.times{d=*0..15;15.times{w[d.index(c=a.shift),d.size];d-=[c]};w[a.shift[9],2]}
puts n.to_s(2)[1..]