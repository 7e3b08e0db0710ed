false=n=0;true=m=1;R=range;S=[]
g=iter(eval(input().replace(*';,'))).__next__
def f(L,v):global n,m;n+=L.index(v)*m;m*=len(L);return v
p=f(R(1,9),g());f(R(p),g())
exec('f(R(2),g())or[f(R(r),g()%r)for r in(4**8,3,40,4)];'*p)
for c in'aa.bbbc.cc.dddeee.ff.fggg.hh':S+=f([(c,o,k)for o in R(-1,p)for k in R(0>o or 2+5*(c>'.'))if all(c!=C or o==O or k|K<2for C,O,K in S)],(c,g(),g()+(l:=g())+(l>0))),
exec(('d=[*R(-1,16)];'+'d.remove(f(d,g()));'*16)*2)
print(f'{n:b}')