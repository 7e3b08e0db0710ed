"""Expand the runs, then unpack the fields."""

from io import StringIO


def expand(code):
    bit, at, bits = int(code[0]), 1, ""
    while at < len(code):
        start = code.index("1", at)
        at = 2 * start - at + 1
        bits += str(bit) * int(code[start:at], 2)
        bit ^= 1
    return bits


def main():
    code = input()
    stream = StringIO(code[:122] + expand(code[122:]))

    def read(width):
        return int(stream.read(width), 2)

    cards = []
    for _ in range(2):
        held = read(1)
        deck = [read(4) for _ in range(15)]
        cards += [*deck, -1 if held else 120 - sum(deck)]
    fields = [read(3) + 1, read(3)]
    for _ in range(fields[0]):
        fields += ["true"] if read(1) else ["false", read(16), read(2), read(6), read(2) - 1]
    for _ in range(28):
        fields += [read(4) - 1, "true" if read(1) else "false", read(3)]
    print(";".join(map(str, fields + cards)) + ";")


if __name__ == "__main__":
    main()
