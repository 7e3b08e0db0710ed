import sys

words = sys.stdin.readline().split(";")[:-1]
count, turn, *rest = (int(w == "true") if w.isalpha() else int(w) for w in words)
players = []
for _ in range(count):
    players.append(None if rest[0] else rest[1:5])
    rest = rest[1 if rest[0] else 5 :]
board = [rest[i : i + 3] for i in range(0, 84, 3)]
decks = [rest[84:100], rest[100:]]

number, scale = 0, 1


def put(digit, radix):
    global number, scale
    number += digit * scale
    scale *= radix


put(count - 1, 8)
put(turn, count)
for deck in decks:
    pool = list(range(-1, 16))
    for card in deck:
        put(pool.index(card), len(pool))
        pool.remove(card)
for owner, mortgaged, level in board:
    put(owner + 1, count + 1)
    put(6 if mortgaged else level, 7)
for player in players:
    put(player is not None, 2)
    if player:
        put(player[0], 65536)
        put(player[1], 3)
        put(player[2], 40)
        put(player[3] + 1, 4)

sys.stdout.buffer.write(number.to_bytes((scale.bit_length() + 7) // 8) + b"\n")
