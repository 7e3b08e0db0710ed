import json
import sys

END, ESC = b"\xc0", b"\xdb"

values = json.loads("[" + sys.stdin.read().strip("; \n").replace(";", ",") + "]")
count, turn = values.pop(0), values.pop(0)
players = [None if values.pop(0) else [values.pop(0) for _ in range(4)] for _ in range(count)]
board = [values[3 * i : 3 * i + 3] for i in range(28)]
decks = [values[-32:-16], values[-16:]]

number, scale = 0, 1


def put(digit, radix):
    global number, scale
    number += digit * scale
    scale *= radix


put(count - 1, 8)
put(turn, count)
for owner, mortgaged, level in board:
    put(owner + 1, count + 1)
    put(6 if mortgaged else level, 7)
for player in players:
    put(player is not None, 2)
    if player:
        put(player[0], 65536)
        put(player[1], 3)
        put(player[2], 40)
        put(player[3] + 1, 4)
for card in decks[0] + decks[1]:
    put(card + 1, 17)

data = number.to_bytes((scale.bit_length() + 7) // 8, "little")
sys.stdout.buffer.write(data.replace(ESC, ESC + b"\xdd").replace(END, ESC + b"\xdc") + END)
