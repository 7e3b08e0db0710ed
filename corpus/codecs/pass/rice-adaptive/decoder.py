"""Rice codes. The parameter for money follows the size of the last player's money."""

bits = iter(input())


def rice(k):
    value = 0
    while next(bits) == "1":
        value += 1
    for _ in range(k):
        value = 2 * value + int(next(bits))
    return value


out = [rice(2) + 1, rice(2)]
k = 11
for _ in range(out[0]):
    if rice(0):
        out.append("true")
    else:
        money = rice(k)
        k = max(10, money.bit_length() - 1)
        out += ["false", money, rice(0), rice(4), rice(0) - 1]
for _ in range(28):
    owner = rice(2)
    status = rice(1) if owner else 0
    out += [owner - 1, "true" if status == 6 else "false", status % 6]
out += [rice(3) - 1 for _ in range(32)]
print(*out, sep=";", end=";\n")
