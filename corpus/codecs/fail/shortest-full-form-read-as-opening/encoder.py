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

out.append((count - 1) << 5 | turn << 2 | (decks[0][-1] < 0) << 1 | (decks[1][-1] < 0))
out.append(sum(1 << seat for seat, player in enumerate(players) if player))
out += bytes.fromhex("".join(f"{max(card, 0):x}" for deck in decks for card in deck))
for money, cards, position, jail in filter(None, players):
    out += ((money * 3 + cards) * 43 + (position if jail < 0 else 40 + jail)).to_bytes(3)
codes = [(owner + 1) * 7 + (6 if mortgaged else level) for owner, mortgaged, level in board]
if any(codes):
    out += sum(code << 6 * i for i, code in enumerate(codes)).to_bytes(21)

sys.stdout.buffer.write(out)
