import json
import sys

values = json.loads("[" + sys.stdin.read().strip("; \n").replace(";", ",") + "]")
count, turn = values.pop(0), values.pop(0)
players = [None if values.pop(0) else [values.pop(0) for _ in range(4)] for _ in range(count)]
board = [values[3 * i : 3 * i + 3] for i in range(28)]
decks = [values[-32:-16], values[-16:]]

deeds = ""
for index, (owner, mortgaged, level) in enumerate(board):
    if owner >= 0:
        deeds += chr(65 + index) + str(owner) + ("m" if mortgaged else str(level or ""))
piles = "".join(chr(98 + card) for deck in decks for card in deck)
seats = "/".join(",".join(map(str, player or [])) for player in players)
record = chr(48 + len(deeds)) + deeds + piles + str(turn) + seats
sys.stdout.buffer.write(record.encode())
