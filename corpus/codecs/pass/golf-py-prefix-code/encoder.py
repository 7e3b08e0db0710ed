N=iter(input().split(';')).__next__
I=lambda:int(N())
def w(x,k):print(end=bin(x+2**k)[3:]);return x
p=I();w(p*8-8+I(),6)
for _ in' '*p:
 if w(N()>'g',1)<1:w(I()*3+I(),18);s=I();j=I();w(*[(j+5,3),(s,7)][j<0])
for _ in' '*28:o=I();m=N()>'g';l=I();w(*[(o+1+8*m,5),(80+l*8+o,7)][l>0])
for _ in'..':
 d=[*range(16)]
 while d[1:]:c=I();w(d.index(c),len(f'{len(d)-1:b}'));d.remove(c)
 w(I()<0,1)