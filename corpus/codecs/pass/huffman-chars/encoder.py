import sys
s="1"
for c in input().replace("rue;","").replace("alse;","").replace("-1","-"):s+=bin([4,10,11,12,26,27,56,57,58,59,60,61,62,63][";f01-234t56789".find(c)])[3:]
sys.stdout.buffer.write(int(s,2).to_bytes(len(s)+7>>3,"big"))