"""Move-to-front over whole deeds and over cards, with the ranks in Elias gamma."""

import sys
from collections import deque
from dataclasses import dataclass

# Every way that a deed can stand, the likelier ones first.
STATUSES = [("false", 0), ("true", 0), *(("false", level) for level in range(1, 6))]
DEEDS = ["-1;false;0"] + [f"{o};{m};{level}" for m, level in STATUSES for o in range(8)]


class MoveToFront:
    def __init__(self, symbols):
        self._symbols = deque(symbols)

    def rank(self, symbol):
        rank = self._symbols.index(symbol)
        del self._symbols[rank]
        self._symbols.appendleft(symbol)
        return rank


@dataclass
class BitBuffer:
    text: str = ""

    def put(self, value, width):
        self.text += format(value, "b").zfill(width)

    def gamma(self, value):
        self.put(value, 2 * value.bit_length() - 1)

    def __bytes__(self):
        return bytes(
            int(self.text[i : i + 8].ljust(8, "0"), 2) for i in range(0, len(self.text), 8)
        )


def encode(text):
    take = deque(text.split(";")).popleft
    out = BitBuffer()
    players = int(take())
    out.put(players - 1, 3)
    out.put(int(take()), 3)
    for _ in range(players):
        bankrupt = take() == "true"
        out.put(bankrupt, 1)
        if not bankrupt:
            for width, lowest in ((16, 0), (2, 0), (6, 0), (2, -1)):
                out.put(int(take()) - lowest, width)
    deeds = MoveToFront(DEEDS)
    for _ in range(28):
        out.gamma(deeds.rank(f"{take()};{take()};{take()}") + 1)
    for _ in range(2):
        # The cards already seen are at the front, and cannot come again.
        cards = MoveToFront([*range(16), -1])
        for seen in range(16):
            out.gamma(cards.rank(int(take())) - seen + 1)
    return bytes(out)


if __name__ == "__main__":
    sys.stdout.buffer.write(encode(input()))
