"""One byte a field, two for money, and a CRC-16 to catch damage."""

import binascii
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


turn, players, deeds, cards = parse(input())
body = bytearray([len(players) << 4 | turn])
for player in players:
    if player is None:
        body.append(255)
    else:
        money, held, square, jail = player
        body += bytes([held << 2 | jail + 1, square, *divmod(money, 256)])
body.extend((owner + 1) << 4 | mortgaged << 3 | level for owner, mortgaged, level in deeds)
body.extend(card + 1 for card in cards)
sys.stdout.buffer.write(body + binascii.crc_hqx(body, 0xFFFF).to_bytes(2, "big"))
