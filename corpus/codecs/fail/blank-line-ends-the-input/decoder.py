import sys

PLAYER = [(0, 65536), (0, 3), (0, 40), (1, 4)]

data = sys.stdin.buffer.read()
data = data.removesuffix(b"\n\n")
number = int.from_bytes(data, "big")


def take(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


fields = [take(8) + 1, take(8)]
for _ in range(fields[0]):
    fields += ["true"] if take(2) else ["false", *(take(radix) - low for low, radix in PLAYER)]
for _ in range(28):
    fields += [take(9) - 1, "true" if take(2) else "false", take(6)]
print(*fields, *(take(17) - 1 for _ in range(32)), sep=";")
