"""Each four wallets become one number, by Szudzik's pairing, with its length in front."""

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


def pair(a, b):
    return b * b + a if a < b else a * a + a + b


wallets += [0] * (-len(wallets) % 4)
for i in range(0, len(wallets), 4):
    w, x, y, z = wallets[i : i + 4]
    paired = pair(w << 16 | x, (y << 16 | z) * 40503 % 2**32)
    put(paired.bit_length(), 7)
    put(paired, paired.bit_length())
print("".join(bits))
