"""Three bytes a player, one a property, one a card."""

import sys

words = input().split(";")
seats = int(words.pop(0))
out = [seats * 8 + int(words.pop(0))]
for _ in range(seats):
    code = 255 << 16 | 0xFFFF
    if words.pop(0) == "false":
        money, cards, position, jail = (int(words.pop(0)) for _ in range(4))
        # Counted down from the top of the byte.
        place = 39 - position if jail < 0 else 40 + jail
        code = 255 - (place * 3 + cards) << 16 | money
    out += code.to_bytes(3, "big")
for _ in range(28):
    owner, mortgaged, level = (words.pop(0) for _ in range(3))
    out.append((int(owner) + 1) * 7 + (6 if mortgaged == "true" else int(level)))
out += (int(card) + 1 for card in words[:32])
sys.stdout.buffer.write(bytes(out))
