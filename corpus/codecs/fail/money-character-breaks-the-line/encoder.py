import sys

words = sys.stdin.readline().split(";")[:-1]
count, turn, *rest = (int(w == "true") if w.isalpha() else int(w) for w in words)
players = []
for _ in range(count):
    players.append(None if rest[0] else rest[1:5])
    rest = rest[1 if rest[0] else 5 :]
board = [rest[i : i + 3] for i in range(0, 84, 3)]
decks = [rest[84:100], rest[100:]]

lines = [str(turn)]
for player in players:
    if player:
        money, cards, position, jail = player
        lines.append("".join(chr(48 + value) for value in (money, cards, position, jail + 1)))
    else:
        lines.append("")
lines.append(
    "".join(
        chr(48 + (owner + 1) * 7 + (6 if mortgaged else level)) for owner, mortgaged, level in board
    )
)
lines.append("".join(chr(98 + card) for deck in decks for card in deck))
sys.stdout.buffer.write("\n".join(lines).encode("utf-8", "surrogatepass"))
