"""Build a Huffman code for this state's own deeds, and send its lengths ahead of them."""

import sys
from collections import Counter
from heapq import heapify, heappop, heappush


class CanonicalCode:
    def __init__(self, symbols):
        counts = Counter(symbols)
        self.lengths = dict.fromkeys(counts, 0)
        heap = [(count, [symbol]) for symbol, count in counts.items()]
        heapify(heap)
        while len(heap) > 1:
            (a, left), (b, right) = heappop(heap), heappop(heap)
            for symbol in left + right:
                self.lengths[symbol] += 1
            heappush(heap, (a + b, left + right))
        self.words = {}
        code = previous = 0
        for length, symbol in sorted((n, s) for s, n in self.lengths.items()):
            code <<= length - previous
            self.words[symbol] = (code, length)
            code, previous = code + 1, length

    def header(self):
        yield len(self.lengths), 5
        for symbol, length in self.lengths.items():
            yield symbol, 6
            yield length, 3


def words(text):
    fields = [{"true": 1, "false": 0}[f] if f.isalpha() else int(f) for f in text.split(";")[:-1]]
    yield fields[0] - 1, 3
    yield fields[1], 3
    seats = iter(fields[2:-116])
    for bankrupt in seats:
        yield bankrupt, 1
        if not bankrupt:
            yield from ((next(seats), 16), (next(seats), 2), (next(seats), 6))
            yield next(seats) + 1, 2
    deeds = [7 * (fields[i] + 1) + 6 * fields[i + 1] + fields[i + 2] for i in range(-116, -32, 3)]
    code = CanonicalCode(deeds)
    yield from code.header()
    yield from (code.words[deed] for deed in deeds)
    for deck in (fields[-32:-16], fields[-16:]):
        yield deck[15] < 0, 1
        yield from ((card, 4) for card in deck[:15])


def main():
    number = size = 0
    for value, width in words(input()):
        number = number << width | value
        size += width
    sys.stdout.buffer.write((number << -size % 8).to_bytes((size + 7) // 8, "big"))


if __name__ == "__main__":
    main()
