# Players, board and decks are a number each, with a divider between them.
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


def number(digits, base):
    n = 1
    for digit in digits:
        n = n * base + digit
    return n.to_bytes((n.bit_length() + 7) // 8, "big")


def seat(player):
    if player is None:
        return 0
    money, held, square, jail = player
    return 1 + ((money * 3 + held) * 40 + square) * 4 + jail + 1


turn, players, deeds, cards = parse(input())
sections = [
    number([turn, *map(seat, players)], 65536 * 480 + 1),
    number([(o + 1) * 7 + (6 if m else level) for o, m, level in deeds], 63),
    number([card + 1 for card in cards], 17),
]
sys.stdout.buffer.write(b"<|>".join(sections))
