"""A 32-bit range coder with carry propagation and fixed frequency tables."""

import sys

BANKRUPT = (7, 1)
CARDS = (12, 3, 1)
JAIL = (13, 1, 1, 1)
STREET = (10, 3, 2, 2, 2, 1, 2)  # bare, mortgaged, one to four houses, hotel
OTHER = (3, 1)
HELD = (3, 1)
NOT_STREETS = {2, 7, 10, 17, 20, 25}


class RangeEncoder:
    def __init__(self):
        self.low = 0
        self.range = 0xFFFFFFFF
        self.out = bytearray()

    def _shift(self):
        self.out.append(self.low >> 24)
        self.low = (self.low & 0xFFFFFF) << 8
        self.range <<= 8

    def _add(self, amount):
        carry, self.low = divmod(self.low + amount, 1 << 32)
        at = len(self.out)
        while carry:
            at -= 1
            carry, self.out[at] = divmod(self.out[at] + 1, 256)

    def _narrow(self, start, size, total):
        step = self.range // total
        self._add(start * step)
        self.range = size * step
        while self.range < 1 << 24:
            self._shift()

    def uniform(self, value, total):
        self._narrow(value, 1, total)

    def weighted(self, value, table):
        self._narrow(sum(table[:value]), table[value], sum(table))

    def finish(self):
        self._add(0xFFFFFF)
        self._shift()
        return bytes(self.out)


def put_player(coder, fields):
    bankrupt = next(fields) == "true"
    coder.weighted(bankrupt, BANKRUPT)
    if bankrupt:
        return
    money, cards, position, jail = (int(next(fields)) for _ in range(4))
    coder.uniform(money >> 8, 256)
    coder.uniform(money & 255, 256)
    coder.weighted(cards, CARDS)
    coder.weighted(jail + 1, JAIL)
    if jail < 0:
        coder.uniform(position, 40)


def main():
    fields = iter(sys.stdin.readline().split(";"))
    coder = RangeEncoder()
    players = int(next(fields))
    coder.uniform(players - 1, 8)
    coder.uniform(int(next(fields)), players)
    for _ in range(players):
        put_player(coder, fields)
    for index in range(28):
        owner, mortgaged, level = int(next(fields)), next(fields) == "true", int(next(fields))
        coder.uniform(owner + 1, players + 1)
        if owner >= 0:
            table = OTHER if index in NOT_STREETS else STREET
            coder.weighted(level + 1 if level else mortgaged, table)
    for _ in range(2):
        deck = [int(next(fields)) for _ in range(16)]
        held = deck[-1] < 0
        coder.weighted(held, HELD)
        left = list(range(held, 16))
        for card in deck[: len(left)]:
            coder.uniform(left.index(card), len(left))
            left.remove(card)
    sys.stdout.buffer.write(coder.finish())


if __name__ == "__main__":
    main()
