"""Turn the ranks back into deeds and cards."""

import sys

# Every way that a deed can stand, the likelier ones first.
STATUSES = [("false", 0), ("true", 0), *(("false", level) for level in range(1, 6))]
DEEDS = ["-1;false;0"] + [f"{o};{m};{level}" for m, level in STATUSES for o in range(8)]


class MoveToFront:
    def __init__(self, symbols):
        self._symbols = list(symbols)

    def symbol(self, rank):
        self._symbols.insert(0, self._symbols.pop(rank))
        return self._symbols[0]


class BitSource:
    def __init__(self, data):
        self._text = "".join(f"{byte:08b}" for byte in data)

    def get(self, width):
        head, self._text = self._text[:width], self._text[width:]
        return int(head, 2)

    def gamma(self):
        return self.get(2 * self._text.index("1") + 1)


def decode(data):
    source = BitSource(data)
    fields = [source.get(3) + 1, source.get(3)]
    for _ in range(fields[0]):
        if source.get(1):
            fields.append("true")
        else:
            fields += ["false", source.get(16), source.get(2), source.get(6), source.get(2) - 1]
    deeds = MoveToFront(DEEDS)
    fields += [deeds.symbol(source.gamma() - 1) for _ in range(28)]
    for _ in range(2):
        cards = MoveToFront([*range(16), -1])
        fields += [cards.symbol(source.gamma() - 1 + seen) for seen in range(16)]
    return "".join(f"{field};" for field in fields)


if __name__ == "__main__":
    print(decode(sys.stdin.buffer.read()))
