import sys

words = sys.stdin.readline().split(";")[:-1]
count, turn, *rest = (int(w == "true") if w.isalpha() else int(w) for w in words)
players = []
for _ in range(count):
    players.append(None if rest[0] else rest[1:5])
    rest = rest[1 if rest[0] else 5 :]
board = [rest[i : i + 3] for i in range(0, 84, 3)]
decks = [rest[84:100], rest[100:]]

out = bytearray()

out.append(count * 8 + turn)
for player in players:
    if player:
        money, cards, position, jail = player
        out += bytes([1 + cards * 4 + jail + 1, position]) + money.to_bytes(2)
    else:
        out.append(0)
out.extend((owner + 1) * 12 + mortgaged * 6 + level for owner, mortgaged, level in board)
out.extend(card + 1 for deck in decks for card in deck)

sys.stdout.buffer.write(out)
