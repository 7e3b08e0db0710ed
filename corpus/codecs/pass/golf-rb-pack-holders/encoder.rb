k,t,*a=eval ?[+gets.tr(?;,?,)+?]
n=h=0
k.times{|i|n=a.shift ? n*2+1:(m,c,s,j,*a=a;c.times{h=h*8+i};((n<<16|m)*42+[30,40,41,s][j])*2)}
a.shift(84).each_slice(3){|o,g,l|n=n*57-~o+8*(g ?6:l)}
a.each_slice(16){|d|(c,*d=d;n=n*-~d.size+d.count{_1<c})while d[1];n+=n-d[0]/16}
$><<(n<<12|h<<6|k%8*8+t).digits(256).pack("C*")