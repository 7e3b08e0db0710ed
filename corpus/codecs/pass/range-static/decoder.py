"""The matching range decoder. Bytes past the end read as zero."""

import sys

BANKRUPT = (7, 1)
CARDS = (12, 3, 1)
JAIL = (13, 1, 1, 1)
STREET = (10, 3, 2, 2, 2, 1, 2)  # bare, mortgaged, one to four houses, hotel
OTHER = (3, 1)
HELD = (3, 1)
NOT_STREETS = {2, 7, 10, 17, 20, 25}


class RangeDecoder:
    def __init__(self, data):
        self.rest = iter(data[4:])
        self.code = int.from_bytes(data[:4], "big")
        self.range = 0xFFFFFFFF

    def weighted(self, table):
        step = self.range // sum(table)
        value = 0
        while self.code >= table[value] * step:
            self.code -= table[value] * step
            value += 1
        self.range = table[value] * step
        while self.range < 1 << 24:
            self.code = self.code << 8 | next(self.rest, 0)
            self.range <<= 8
        return value

    def uniform(self, total):
        return self.weighted([1] * total)


def get_player(coder):
    if coder.weighted(BANKRUPT):
        return ["true"]
    money = coder.uniform(256) << 8 | coder.uniform(256)
    cards, jail = coder.weighted(CARDS), coder.weighted(JAIL) - 1
    return ["false", money, cards, coder.uniform(40) if jail < 0 else 10, jail]


def main():
    coder = RangeDecoder(sys.stdin.buffer.read())
    players = coder.uniform(8) + 1
    fields = [players, coder.uniform(players)]
    for _ in range(players):
        fields += get_player(coder)
    for index in range(28):
        owner = coder.uniform(players + 1) - 1
        status = coder.weighted(OTHER if index in NOT_STREETS else STREET) if owner >= 0 else 0
        fields += [owner, "true" if status == 1 else "false", max(status - 1, 0)]
    for _ in range(2):
        held = coder.weighted(HELD)
        left = list(range(held, 16))
        while left:
            fields.append(left.pop(coder.uniform(len(left))))
        fields += [-1] * held
    print(";".join(map(str, fields)) + ";")


if __name__ == "__main__":
    main()
