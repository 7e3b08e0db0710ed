"""Rebuild the canonical code from its lengths, and read the deeds with it."""

import sys


class Bits:
    def __init__(self, data):
        self.bits = (byte >> shift & 1 for byte in data for shift in range(7, -1, -1))

    def __call__(self, width):
        return sum(next(self.bits) << shift for shift in reversed(range(width)))


class CanonicalCode:
    def __init__(self, read):
        lengths = [(read(6), read(3)) for _ in range(read(5))]
        self.symbols = {}
        code = previous = 0
        for length, symbol in sorted((n, s) for s, n in lengths):
            code <<= length - previous
            self.symbols[code, length] = symbol
            code, previous = code + 1, length

    def symbol(self, read):
        code = length = 0
        while (code, length) not in self.symbols:
            code, length = 2 * code + read(1), length + 1
        return self.symbols[code, length]


def main():
    read = Bits(sys.stdin.buffer.read())
    fields = [read(3) + 1, read(3)]
    for _ in range(fields[0]):
        fields += ["true"] if read(1) else ["false", read(16), read(2), read(6), read(2) - 1]
    code = CanonicalCode(read)
    for _ in range(28):
        owner, status = divmod(code.symbol(read), 7)
        fields += [owner - 1, "true" if status == 6 else "false", status % 6]
    for _ in range(2):
        held = read(1)
        deck = [read(4) for _ in range(15)]
        fields += [*deck, -1 if held else 120 - sum(deck)]
    print("".join(f"{field};" for field in fields))


if __name__ == "__main__":
    main()
