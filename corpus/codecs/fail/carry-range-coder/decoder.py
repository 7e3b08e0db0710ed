import sys


def show(turn, players, deeds, cards):
    parts = [len(players), turn]
    for player in players:
        parts += [True] if player is None else [False, *player]
    for owner, mortgaged, level in deeds:
        parts += [owner, bool(mortgaged), level]
    print("".join(f"{part};" for part in [*parts, *cards]).lower())


class Decoder:
    def __init__(self, data):
        self.offset, self.span = int.from_bytes(data[:6], "big"), 1 << 48
        self.rest = iter(data[6:])

    def value(self, choices):
        self.span //= choices
        value, self.offset = divmod(self.offset, self.span)
        while self.span < 1 << 40:
            self.offset = self.offset << 8 | next(self.rest, 0)
            self.span <<= 8
        return value


def player(read):
    if read(2):
        return None
    money, held, place = read(65536), read(3), read(43)
    return (money, held, place, -1) if place < 40 else (money, held, 10, place - 40)


read = Decoder(sys.stdin.buffer.read()).value
count = read(8) + 1
turn = read(count)
players = [player(read) for _ in range(count)]
pairs = [(read(count + 1) - 1, read(7)) for _ in range(28)]
deeds = [(owner, status == 6, status % 6) for owner, status in pairs]
show(turn, players, deeds, [read(17) - 1 for _ in range(32)])
