import base64
import sys

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

number, scale = 0, 1


def put(digit, radix):
    global number, scale
    number += digit * scale
    scale *= radix


put(count - 1, 8)
put(turn, count)
for player in players:
    put(player[1] if player else 3, 4)
    if player:
        put(player[0] * 43 + (player[2] if player[3] < 0 else 40 + player[3]), 43 << 16)
for owner, mortgaged, level in board:
    put(owner + 1, count + 1)
    put(2 if level else mortgaged, 3)
    if level:
        put(level - 1, 5)
for deck in decks:
    for i, card in enumerate(deck[:15]):
        put(sum(max(later, 0) < card for later in deck[i + 1 :]), 16 - i)
    put(deck[15] < 0, 2)

data = number.to_bytes((scale.bit_length() + 7) // 8, "little")
sys.stdout.buffer.write(base64.encodebytes(data))
