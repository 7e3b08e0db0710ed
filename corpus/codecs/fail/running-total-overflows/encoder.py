import sys

words = sys.stdin.readline().split(";")[:-1]
count, turn, *rest = (int(w == "true") if w.isalpha() else int(w) for w in words)
players = []
for _ in range(count):
    players.append(None if rest[0] else rest[1:5])
    rest = rest[1 if rest[0] else 5 :]
board = [rest[i : i + 3] for i in range(0, 84, 3)]
decks = [rest[84:100], rest[100:]]

out = []


def put(value, size=1):
    out.extend(chr(40 + value // 80**k % 80) for k in range(size))


put(count * 8 + turn)
total = 0
for player in players:
    put(player[2] + 1 if player else 0)
    if player:
        total += player[0]
        put(total, 3)
        put(player[1] * 4 + player[3] + 1)
for owner, mortgaged, level in board:
    put((owner + 1) * 7 + (6 if mortgaged else level))
for card in decks[0] + decks[1]:
    put(card + 1)

print("".join(out))
