import sys

number = int.from_bytes(sys.stdin.buffer.read(), "little")


def take(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


seats, out, solvent = take(8) + 1, [], []
for seat in range(seats):
    if take(2):
        out.append("true")
    else:
        solvent.append(seat)
        out += "false", take(65536), take(3), take(40), (0, 1, 2, -1)[take(4)]
turn = take(len(solvent))
for _ in range(28):
    owner, status = [-1, *solvent][take(len(solvent) + 1)], take(7)
    out += owner, "true" if status == 6 else "false", status % 6
print(seats, turn, *out, *(take(17) - 1 for _ in range(32)), sep=";")
