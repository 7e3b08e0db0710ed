"""Read the Rice codes back."""

import sys


class RiceReader:
    def __init__(self, data):
        self.value = int.from_bytes(data, "big")
        self.left = 8 * len(data)

    def raw(self, width):
        self.left -= width
        return self.value >> self.left & (1 << width) - 1

    def rice(self, k):
        quotient = 0
        while self.raw(1):
            quotient += 1
        return quotient << k | self.raw(k)


class Decoder(RiceReader):
    def player(self):
        if self.raw(1):
            return ["true"]
        money, cards, jail = self.rice(12), self.rice(0), self.rice(0) - 1
        return ["false", money, cards, self.rice(4) if jail < 0 else 10, jail]

    def deed(self):
        owner = self.rice(1) - 1
        status = self.rice(0) if owner >= 0 else 0
        return [owner, "true" if status == 1 else "false", max(status - 1, 0)]

    def deck(self):
        held = self.raw(1)
        left = list(range(16))
        cards = [left.pop(self.rice(2)) for _ in range(15)]
        return [*cards, -1 if held else left[0]]

    def decode(self):
        players = self.rice(1) + 1
        fields = [players, self.rice(1)]
        for part in [self.player] * players + [self.deed] * 28 + [self.deck] * 2:
            fields += part()
        return "".join(f"{field};" for field in fields)


if __name__ == "__main__":
    print(Decoder(sys.stdin.buffer.read()).decode())
