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
for player in players:
    put(player is not None, 2)
    if player:
        money, cards, position, jail = player
        put(position - (position > 30) if jail < 0 else 38 + jail, 41)
        put(money * 3 + cards, 3 << 16)
for owner, mortgaged, level in board:
    put(owner + 1, count + 1)
    put(6 if mortgaged else level, 7)
for deck in decks:
    pool = list(range(-1, 16))
    for card in deck:
        put(pool.index(card), len(pool))
        pool.remove(card)

sys.stdout.buffer.write(number.to_bytes((scale.bit_length() + 7) // 8))
