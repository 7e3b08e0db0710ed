"""Walk the encoder's Huffman tables."""

import heapq


def huffman(weights):
    heap = [(weight, i, {symbol: ""}) for i, (symbol, weight) in enumerate(weights.items())]
    heapq.heapify(heap)
    while len(heap) > 1:
        w0, i, zero = heapq.heappop(heap)
        w1, _, one = heapq.heappop(heap)
        merged = {s: "0" + code for s, code in zero.items()}
        merged.update({s: "1" + code for s, code in one.items()})
        heapq.heappush(heap, (w0 + w1, i, merged))
    return heap[0][2]


# The weights are guesses from family games.
SEATS = huffman({1: 1, 2: 20, 3: 25, 4: 30, 5: 10, 6: 8, 7: 3, 8: 3})
HAND = huffman({"out": 15, 0: 70, 1: 13, 2: 2})
MAGNITUDE = huffman({n: max(1, 20 - 4 * abs(n - 10)) for n in range(17)})
# 40, 41 and 42 are the three turns in jail.
SQUARE = huffman({n: {0: 6, 10: 5, 24: 6, 41: 3, 42: 2}.get(n, 4) for n in range(43) if n != 30})
DEED = huffman({"bank": 30, "mortgaged": 10, 0: 40, 1: 4, 2: 4, 3: 6, 4: 2, 5: 4})

bits = iter(input())


def symbol(table):
    codes = {code: s for s, code in table.items()}
    code = ""
    while code not in codes:
        code += next(bits)
    return codes[code]


def number(width, value=0):
    for _ in range(width):
        value = 2 * value + int(next(bits))
    return value


players = symbol(SEATS)
out = [players, number(3)]
for _ in range(players):
    cards = symbol(HAND)
    if cards == "out":
        out.append("true")
        continue
    size = symbol(MAGNITUDE)
    money = number(size - 1, 1) if size else 0
    square = symbol(SQUARE)
    out += ["false", money, cards]
    out += [square, -1] if square < 40 else [10, square - 40]
for _ in range(28):
    deed = symbol(DEED)
    if deed == "bank":
        out += [-1, "false", 0]
    elif deed == "mortgaged":
        out += [number(3), "true", 0]
    else:
        out += [number(3), "false", deed]
for _ in range(2):
    held = number(1)
    deck = [number(4) for _ in range(15)]
    out += [*deck, -1 if held else 120 - sum(deck)]
print(*out, sep=";", end=";\n")
