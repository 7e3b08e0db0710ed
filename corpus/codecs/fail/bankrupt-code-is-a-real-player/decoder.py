import sys

data = sys.stdin.buffer.read()
out = list(divmod(data[0], 8))
for start in range(1, len(data) - 60, 3):
    code = int.from_bytes(data[start : start + 3], "big")
    place, cards = divmod(255 - (code >> 16), 3)
    where = (39 - place, -1) if place < 40 else (10, place - 40)
    out += ["true"] if code == 2**24 - 1 else ["false", code & 0xFFFF, cards, *where]
for code in data[-60:-32]:
    out += code // 7 - 1, "true" if code % 7 == 6 else "false", code % 7 % 6
print(*out, *(card - 1 for card in data[-32:]), sep=";")
