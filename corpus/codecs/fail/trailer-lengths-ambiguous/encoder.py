import json
import struct
import sys

STREETS = [i for i in range(28) if i not in (2, 7, 10, 17, 20, 25)]

values = json.loads("[" + sys.stdin.read().strip("; \n").replace(";", ",") + "]")
count, turn = values.pop(0), values.pop(0)
players = [None if values.pop(0) else [values.pop(0) for _ in range(4)] for _ in range(count)]
board = [values[3 * i : 3 * i + 3] for i in range(28)]
decks = [values[-32:-16], values[-16:]]

out = bytearray()

out.append(count * 8 + turn)
for player in players:
    money, cards, position, _ = player or (0, 0, 0, 0)
    out += struct.pack(">HB", money, cards * 64 + position)
out.extend(
    (owner + 1) * 10 + mortgaged * 5 + max(level - 1, 0) for owner, mortgaged, level in board
)
out.extend(card + 1 for deck in decks for card in deck)
built = sum((board[i][2] > 0) << k for k, i in enumerate(STREETS))
jailed = sum(player[3] + 1 << 2 * seat for seat, player in enumerate(players) if player)
bankrupt = sum(1 << seat for seat, player in enumerate(players) if not player)
for mask, size in (built, 3), (jailed, 2), (bankrupt, 1):
    if mask:
        out += mask.to_bytes(size)

sys.stdout.buffer.write(out)
