"""One mixed-radix number. Its lowest bit says how the deeds were turned into digits."""

import sys


def digits(number):
    def digit(radix):
        nonlocal number
        number, value = divmod(number, radix)
        return value

    return digit


take = digits(int.from_bytes(sys.stdin.buffer.read(), "big"))
split, turn, players = take(2), take(8), take(8) + 1
out = [players, turn]
for _ in range(players):
    if take(2):
        out.append("true")
    else:
        out += ["false", take(65536), take(3)]
        square = take(43)
        out += [square, -1] if square < 40 else [10, square - 40]
for _ in range(28):
    if split:
        owner = take(players + 1) - 1
        status = take(7) if owner >= 0 else 0
    else:
        deed = take(58)
        owner, status = divmod(deed - 2, 7) if deed > 1 else (-1, 0)
    out += [owner, "true" if status == 6 else "false", status % 6]
out += [take(17) - 1 for _ in range(32)]
print(*out, sep=";", end=";\n")
