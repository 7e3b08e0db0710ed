import math

stream = iter(input())


def get(width):
    value = 0
    for _ in range(width):
        value = 2 * value + int(next(stream))
    return value


seats = get(3) + 1
out = [seats, get(3)]
holes = []  # where the money goes
for _ in range(seats):
    if get(1):
        out.append("true")
    else:
        holes.append(len(out) + 1)
        out += ["false", None, get(2), get(6), get(2) - 1]
for _ in range(28):
    out += [get(4) - 1, "true" if get(1) else "false", get(3)]
out += [get(5) - 1 for _ in range(32)]


def unpair(z):
    root = int(math.sqrt(z))
    rest = z - root * root
    return (rest, root) if rest < root else (root, rest - root)


wallets = []
while len(wallets) < len(holes):
    a, b = unpair(get(get(7)))
    wallets += [*divmod(a, 65536), *divmod(b * pow(40503, -1, 2**32) % 2**32, 65536)]
del wallets[len(holes) :]

for hole, money in zip(holes, wallets, strict=True):
    out[hole] = money
print(*out, sep=";", end=";\n")
