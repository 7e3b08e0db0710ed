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


def exp_golomb():
    width = 8
    while not get(1):
        width += 1
    return (1 << width) + get(width) - 256


down = get(1)
wallets = [65535 - exp_golomb() if down else exp_golomb() for _ in holes]

for hole, money in zip(holes, wallets, strict=True):
    out[hole] = money
print(*out, sep=";", end=";\n")
