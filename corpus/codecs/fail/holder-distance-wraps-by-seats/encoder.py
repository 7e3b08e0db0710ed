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
    put(player is not None, 2)
    if player:
        put(player[0] + 65536 * (player[2] + 40 * (player[3] + 1)), 65536 * 160)
for owner, mortgaged, level in board:
    put(owner + 1, count + 1)
    put(6 if mortgaged else level, 7)
for card in decks[0] + decks[1]:
    put(card + 1, 17)
solvent = [seat for seat, player in enumerate(players) if player]
for place, seat in enumerate(solvent):
    for _ in range(players[seat][1]):
        put((place - solvent.index(turn)) % count, count)

sys.stdout.buffer.write(number.to_bytes((scale.bit_length() + 7) // 8))
