import itertools
import sys

RUN = ord("X")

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
codes = [mortgaged << 7 | level << 4 | owner + 1 for owner, mortgaged, level in board]
for code, group in itertools.groupby(codes):
    length = len(list(group))
    out.extend([RUN, length, code] if length > 3 else [code] * length)

sys.stdout.buffer.write(out)
