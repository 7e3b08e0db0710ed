# PackBits over three planes: high bytes of money, low bytes, and the board
import sys
from itertools import groupby

raw = sys.stdin.read().strip().rstrip(";").split(";")
vals = [int(x == "true") if x.isalpha() else int(x) for x in raw]
head, board, decks = vals[:-116], vals[-116:-32], vals[-32:]


def packbits(plane):
    packed, header = [], None
    for byte, run in groupby(plane):
        n = len(list(run))
        if n > 1:
            packed += [128 + n, byte]
            header = None
            continue
        if header is None:
            header = len(packed)
            packed.append(0)
        packed[header] += 1
        packed.append(byte)
    return packed


res, high, low = [head[0] * 16 + head[1]], [], []
rest = head[2:]
while rest:
    if rest.pop(0):
        res.append(255)
        continue
    money, held, square, jail, *rest = rest
    res.append(held * 43 + (square if jail < 0 else 40 + jail))
    high.append(money >> 8)
    low.append(money & 255)
lots = [(board[i] + 1) * 16 + board[i + 1] * 8 + board[i + 2] for i in range(0, 84, 3)]
res += packbits(high) + packbits(low) + packbits(lots) + [c + 1 for c in decks]
sys.stdout.buffer.write(bytes(res))
