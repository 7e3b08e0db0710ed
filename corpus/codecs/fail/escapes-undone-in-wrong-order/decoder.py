import sys

END, ESC = b"\xc0", b"\xdb"

frame = sys.stdin.buffer.read().partition(END)[0]
data = frame.replace(ESC + b"\xdd", ESC).replace(ESC + b"\xdc", END)
number = int.from_bytes(data, "little")


def get(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


count = get(8) + 1
turn = get(count)
pairs = [(get(count + 1) - 1, get(7)) for _ in range(28)]
board = [(owner, status == 6, status % 6) for owner, status in pairs]
players = [[get(65536), get(3), get(40), get(4) - 1] if get(2) else None for _ in range(count)]
decks = [[get(17) - 1 for _ in range(16)] for _ in range(2)]

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
