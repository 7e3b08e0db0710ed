"""A static Huffman table for each kind of field."""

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

fields = input().split(";")[::-1]
players = int(fields.pop())
out = SEATS[players] + format(int(fields.pop()), "03b")
for _ in range(players):
    if fields.pop() == "true":
        out += HAND["out"]
        continue
    money, cards, position, jail = (int(fields.pop()) for _ in range(4))
    out += HAND[cards] + MAGNITUDE[money.bit_length()] + bin(money)[3:]
    out += SQUARE[position if jail < 0 else 40 + jail]
for _ in range(28):
    owner, mortgaged, level = int(fields.pop()), fields.pop(), int(fields.pop())
    if owner < 0:
        out += DEED["bank"]
    else:
        out += DEED["mortgaged" if mortgaged == "true" else level] + format(owner, "03b")
for _ in range(2):
    deck = [int(fields.pop()) for _ in range(16)]
    out += "1" if deck[-1] < 0 else "0"
    out += "".join(format(card, "04b") for card in deck[:15])
print(out)
