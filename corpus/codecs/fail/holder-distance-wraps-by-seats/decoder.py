import sys

number = int.from_bytes(sys.stdin.buffer.read())


def get(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


count = get(8) + 1
turn = get(count)
players = [[get(65536), 0, get(40), get(4) - 1] if get(2) else None for _ in range(count)]
pairs = [(get(count + 1) - 1, get(7)) for _ in range(28)]
board = [(owner, status == 6, status % 6) for owner, status in pairs]
decks = [[get(17) - 1 for _ in range(16)] for _ in range(2)]
solvent = [seat for seat, player in enumerate(players) if player]
for deck in decks:
    if deck[-1] < 0:
        place = (solvent.index(turn) + get(count)) % len(solvent)
        players[solvent[place]][1] += 1

rows = [(count, turn), *((False, *p) if p else (True,) for p in players)]
rows += [(owner, bool(mortgaged), level) for owner, mortgaged, level in board]
print("".join(f"{field};" for row in rows + decks for field in row).lower())
