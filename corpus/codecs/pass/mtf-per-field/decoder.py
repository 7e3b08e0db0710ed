"""One move-to-front list for each kind of small field. Ranks are in Elias gamma."""

code = list(input())
hands, flags, levels = (list(range(16)) for _ in range(3))
jails, owners, cards = (list(range(-1, 16)) for _ in range(3))


def read(width):
    return int("".join(code.pop(0) for _ in range(width)), 2)


def recall(order):
    rank = read(2 * code.index("1") + 1) - 1
    order.insert(0, order.pop(rank))
    return order[0]


out = [read(3) + 1, read(3)]
for _ in range(out[0]):
    out += ["true"] if read(1) else ["false", read(16), recall(hands), read(6), recall(jails)]
for _ in range(28):
    out += [recall(owners), "true" if recall(flags) else "false", recall(levels)]
out += [recall(cards) for _ in range(32)]
print(*out, sep=";", end=";\n")
