import sys

BLOCKS = [(0, 1), (3, 4, 5), (6, 8, 9), (11, 12, 13), (14, 15, 16), (18, 19, 21), (22, 23, 24)]
BLOCKS += [(26, 27), (2, 10, 17, 25), (7, 20)]

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

out = bytearray()

out.append(count * 8 + turn)
for player in players:
    if player:
        money, cards, position, jail = player
        out += bytes([1 + cards * 4 + jail + 1, position]) + money.to_bytes(2)
    else:
        out.append(0)
out.extend(card + 1 for deck in decks for card in deck)
before = []
for block in BLOCKS:
    codes = [(board[i][0] + 1) * 12 + board[i][1] * 6 + board[i][2] for i in block]
    same = before and all(a == b for a, b in zip(before, codes, strict=False))
    out.extend([255] if same else codes)
    before = codes

sys.stdout.buffer.write(out)
