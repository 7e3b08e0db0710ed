import json
import sys

FRESH = b"\xa5"

values = json.loads("[" + sys.stdin.read().strip("; \n").replace(";", ",") + "]")
count, turn = values.pop(0), values.pop(0)
players = [None if values.pop(0) else [values.pop(0) for _ in range(4)] for _ in range(count)]
board = [values[3 * i : 3 * i + 3] for i in range(28)]
decks = [values[-32:-16], values[-16:]]

out = bytearray()

out.append(count * 8 + turn)
for player in players:
    if player:
        money, cards, position, jail = player
        out += bytes([1 + cards * 4 + jail + 1, position]) + money.to_bytes(2)
    else:
        out.append(0)
out.extend((owner + 1) * 12 + mortgaged * 6 + level for owner, mortgaged, level in board)
for deck in decks:
    if deck == list(range(16)):
        out += FRESH
    else:
        nibbles = [*deck[:15], deck[15] < 0]
        out += bytes.fromhex("".join(f"{nibble:x}" for nibble in nibbles))

sys.stdout.buffer.write(out)
