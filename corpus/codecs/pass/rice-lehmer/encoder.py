"""Rice codes throughout, with the decks as Lehmer digits."""

import sys


class RiceWriter:
    def __init__(self):
        self.value = 0
        self.length = 0

    def raw(self, value, width):
        self.value = self.value << width | value
        self.length += width

    def rice(self, value, k):
        quotient, remainder = divmod(value, 1 << k)
        self.raw((1 << quotient + 1) - 2, quotient + 1)
        self.raw(remainder, k)

    def getvalue(self):
        padding = -self.length % 8
        return (self.value << padding).to_bytes((self.length + padding) // 8, "big")


class Encoder:
    def __init__(self, text):
        text = text.replace("true", "1").replace("false", "0")
        self.fields = map(int, text.strip().rstrip(";").split(";"))
        self.writer = RiceWriter()

    def take(self, count):
        return [next(self.fields) for _ in range(count)]

    def player(self):
        bankrupt = next(self.fields)
        self.writer.raw(bankrupt, 1)
        if not bankrupt:
            money, cards, position, jail = self.take(4)
            self.writer.rice(money, 12)
            self.writer.rice(cards, 0)
            self.writer.rice(jail + 1, 0)
            if jail < 0:
                self.writer.rice(position, 4)

    def deed(self):
        owner, mortgaged, level = self.take(3)
        self.writer.rice(owner + 1, 1)
        if owner >= 0:
            self.writer.rice(level + 1 if level else mortgaged, 0)

    def deck(self):
        cards = self.take(16)
        self.writer.raw(cards[-1] < 0, 1)
        left = list(range(16))
        for card in cards[:15]:
            self.writer.rice(left.index(card), 2)
            left.remove(card)

    def encode(self):
        players, turn = self.take(2)
        self.writer.rice(players - 1, 1)
        self.writer.rice(turn, 1)
        for _ in range(players):
            self.player()
        for _ in range(28):
            self.deed()
        self.deck()
        self.deck()
        return self.writer.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(Encoder(sys.stdin.read()).encode())
