import sys

words = sys.stdin.readline().split(";")[:-1]
count, turn, *rest = (int(w == "true") if w.isalpha() else int(w) for w in words)
players = []
for _ in range(count):
    players.append(None if rest[0] else rest[1:5])
    rest = rest[1 if rest[0] else 5 :]
board = [rest[i : i + 3] for i in range(0, 84, 3)]
decks = [rest[84:100], rest[100:]]

bits = []


def put(value, width):
    bits.extend(value >> i & 1 for i in reversed(range(width)))


def gamma(value):
    put(value, 2 * value.bit_length() - 1)


put(count - 1, 3)
put(turn, 3)
amounts = [player[0] for player in players if player]
base = min(amounts)
width = (max(amounts) - base).bit_length()
gamma(base + 1)
put(width, 5)
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        put(money - base, width)
        put(cards << 8 | position << 2 | jail + 1, 10)
for owner, mortgaged, level in board:
    put((owner + 1) * 16 + mortgaged * 8 + level, 8)
for card in decks[0] + decks[1]:
    put(card + 1, 5)

print(*bits, sep="")
