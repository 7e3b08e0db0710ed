"""Wallets lie on a circle. Skip the widest gap, and Rice-code the others at the best width."""

fields = iter(input().replace("true", "1").replace("false", "0").split(";"))
bits = []


def put(value, width):
    bits.extend(str(value >> i & 1) for i in reversed(range(width)))


def copy(width, lowest=0):
    value = int(next(fields))
    put(value - lowest, width)
    return value


wallets = []
seats = copy(3, 1)
copy(3)
for _ in range(seats):
    if not copy(1):
        wallets.append(int(next(fields)))
        copy(2)
        copy(6)
        copy(2, -1)
for _ in range(28):
    copy(4, -1)
    copy(1)
    copy(3)
for _ in range(32):
    copy(5, -1)

order = sorted(range(len(wallets)), key=wallets.__getitem__)
ring = [wallets[i] for i in order]
gaps = [ring[0] + 65536 - ring[-1]] + [ring[i] - ring[i - 1] for i in range(1, len(ring))]
start = gaps.index(max(gaps))
kept = gaps[start + 1 :] + gaps[:start]
k = min(range(16), key=lambda k: sum((gap >> k) + 1 + k for gap in kept))
put(ring[start], 16)
put(k, 4)
for gap in kept:
    put(1, (gap >> k) + 1)
    put(gap, k)
for i in order[start:] + order[:start]:
    put(i, 3)
print("".join(bits))
