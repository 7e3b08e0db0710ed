import sys

GONE = -9999

words = sys.stdin.readline().split(";")[:-1]
count, turn, *rest = (int(w == "true") if w.isalpha() else int(w) for w in words)
players = []
for _ in range(count):
    players.append(None if rest[0] else rest[1:5])
    rest = rest[1 if rest[0] else 5 :]
board = [rest[i : i + 3] for i in range(0, 84, 3)]
decks = [rest[84:100], rest[100:]]

out = bytearray()


def put(value):
    value = 2 * value if value >= 0 else -2 * value - 1
    while value >= 128:
        out.append(value & 127 | 128)
        value >>= 7
    out.append(value)


out.append(count * 8 + turn)
previous = 0
for player in players:
    put(player[0] - previous if player else GONE)
    if player:
        previous = player[0]
        for value in player[1:]:
            put(value)
out.extend((owner + 1) * 12 + mortgaged * 6 + level for owner, mortgaged, level in board)
out.extend(card + 1 for deck in decks for card in deck)

sys.stdout.buffer.write(out)
