def g =eval gets';'
$><<"%b"%(-g..59).inject(g){|n,i|i<0?g ?43*n:(g|n-~n<<16+g)*43+g+g%14:i<28?[g+(g ? 6:15)+8*l=g,l+r=i%3.7<1?57:22].min+n*r:($d=x=g,*$d)[..i%43].sum{n+-1[_1-x]}}