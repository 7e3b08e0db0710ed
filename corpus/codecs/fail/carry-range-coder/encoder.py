"""A 48-bit range coder in which every value of a field is equally likely."""

import sys


def parse(line):
    words = {"true": 1, "false": 0}
    nums = [words[w] if w in words else int(w) for w in line.split(";")[:-1]]
    players, at = [], 2
    for _ in range(nums[0]):
        players.append(None if nums[at] else tuple(nums[at + 1 : at + 5]))
        at += 1 if nums[at] else 5
    deeds = [tuple(nums[i : i + 3]) for i in range(at, at + 84, 3)]
    return nums[1], players, deeds, nums[-32:]


TOP = 1 << 48


class Coder:
    def __init__(self):
        self.low, self.span, self.out = 0, TOP, bytearray()

    def carry(self):
        tail = self.out[-3:]
        bumped = (int.from_bytes(tail, "big") + 1) % 256 ** len(tail)
        self.out[-3:] = bumped.to_bytes(len(tail), "big")

    def code(self, value, choices):
        self.span //= choices
        self.low += value * self.span
        if self.low >= TOP:
            self.low -= TOP
            self.carry()
        while self.span < TOP >> 8:
            self.out.append(self.low >> 40)
            self.low = (self.low << 8) % TOP
            self.span <<= 8


turn, players, deeds, cards = parse(input())
coder = Coder()
coder.code(len(players) - 1, 8)
coder.code(turn, len(players))
for p in players:
    coder.code(p is None, 2)
    if p:
        coder.code(p[0], 65536)
        coder.code(p[1], 3)
        coder.code(p[2] if p[3] < 0 else 40 + p[3], 43)
for owner, mortgaged, level in deeds:
    coder.code(owner + 1, len(players) + 1)
    coder.code(6 if mortgaged else level, 7)
for card in cards:
    coder.code(card + 1, 17)
sys.stdout.buffer.write(coder.out + coder.low.to_bytes(6, "big"))
