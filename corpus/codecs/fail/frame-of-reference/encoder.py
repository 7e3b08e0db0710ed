"""Money is stored above the poorest player's, in as few bits as the spread needs."""

import math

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

base = min(wallets)
spread = max(wallets) - base
width = math.ceil(math.log2(spread)) if spread > 2 else spread
put(base, 16)
put(width, 5)
for money in wallets:
    put(money - base, width)
print("".join(bits))
