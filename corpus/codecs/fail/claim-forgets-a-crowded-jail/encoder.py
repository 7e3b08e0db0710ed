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
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        put(money << 8 | cards << 6 | position, 24)
prisoners = [(seat, p[3]) for seat, p in enumerate(players) if p and p[3] >= 0]
gamma(len(prisoners) + 1)
for seat, turns in prisoners:
    put(seat * 4 + turns, 5)
for owner, mortgaged, level in board:
    put(owner >= 0, 1)
    if owner >= 0:
        put(owner * 16 + mortgaged * 8 + level, 7)
for card in decks[0] + decks[1]:
    put(card + 1, 5)

print(*bits, sep="")
