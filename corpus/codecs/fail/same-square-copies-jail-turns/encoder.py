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
square = None
for player in players:
    put(player is not None, 2)
    if player:
        money, cards, position, jail = player
        put(money * 3 + cards, 3 << 16)
        put(position == square, 2)
        if position != square:
            put(position + 40 * (jail + 1), 160)
        square = position
for owner, mortgaged, level in board:
    put(owner + 1, count + 1)
    put(6 if mortgaged else level, 7)
for card in decks[0] + decks[1]:
    put(card + 1, 17)

sys.stdout.buffer.write(number.to_bytes((scale.bit_length() + 7) // 8))
