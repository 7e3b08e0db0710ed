"""Read either layout of the board."""

import sys
from io import StringIO

GROUPS = (
    (0, 1),
    (3, 4, 5),
    (6, 8, 9),
    (11, 12, 13),
    (14, 15, 16),
    (18, 19, 21),
    (22, 23, 24),
    (26, 27),
    (2, 10, 17, 25),
    (7, 20),
)


class Reader:
    def __init__(self, data):
        self.stream = StringIO("".join(f"{byte:08b}" for byte in data))

    def read(self, width):
        return int(self.stream.read(width), 2)

    def player(self):
        if self.read(1):
            return ["true"]
        money = self.read(16)
        square, cards = divmod(self.read(8), 3)
        return ["false", money, cards, *((square, -1) if square < 40 else (10, square - 40))]

    def street(self):
        if not self.read(1):
            return -1, 0
        owner = self.read(3)
        if not self.read(1):
            return owner, 0
        return owner, self.read(3) if self.read(1) else 6

    def blocks(self):
        deeds = {}
        for group in GROUPS:
            if self.read(1):
                owner = self.read(4) - 1
                deeds.update({i: (owner, self.read(3)) for i in group})
            else:
                deeds.update({i: (self.read(4) - 1, 6 * self.read(1)) for i in group})
        return [deeds[i] for i in range(28)]

    def deck(self):
        held = self.read(1)
        cards = [self.read(4) for _ in range(15)]
        return [*cards, -1 if held else 120 - sum(cards)]


def main():
    reader = Reader(sys.stdin.buffer.read())
    fields = [reader.read(3) + 1, reader.read(3)]
    for _ in range(fields[0]):
        fields += reader.player()
    deeds = reader.blocks() if reader.read(1) else [reader.street() for _ in range(28)]
    for owner, status in deeds:
        fields += [owner, "true" if status == 6 else "false", status % 6]
    print(*fields, *reader.deck(), *reader.deck(), sep=";", end=";\n")


if __name__ == "__main__":
    main()
