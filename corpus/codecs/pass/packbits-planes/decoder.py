import sys

read = sys.stdin.buffer.read


def unpack(size):
    plane = b""
    while len(plane) < size:
        n = read(1)[0]
        plane += read(1) * (n - 128) if n > 128 else read(n)
    return list(plane)


res = list(divmod(read(1)[0], 16))
tags = read(res[0])
live = len(tags) - tags.count(255)
high, low = unpack(live), unpack(live)
for tag in tags:
    if tag == 255:
        res.append("true")
        continue
    held, place = divmod(tag, 43)
    res += ["false", high.pop(0) * 256 + low.pop(0), held]
    res += [place, -1] if place < 40 else [10, place - 40]
for lot in unpack(28):
    res += [lot // 16 - 1, "true" if lot & 8 else "false", lot & 7]
res += [c - 1 for c in read(32)]
print(";".join(map(str, res)) + ";")
