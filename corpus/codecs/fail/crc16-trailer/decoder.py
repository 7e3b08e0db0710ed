"""Check the trailer, then unpack the bytes."""

import binascii
import sys


def show(turn, players, deeds, cards):
    parts = [len(players), turn]
    for player in players:
        parts += [True] if player is None else [False, *player]
    for owner, mortgaged, level in deeds:
        parts += [owner, bool(mortgaged), level]
    print("".join(f"{part};" for part in [*parts, *cards]).lower())


def verified_crc(frame):
    """The frame's CRC, or None if it does not match."""
    crc = int.from_bytes(frame[-2:], "big")
    return crc if crc == binascii.crc_hqx(frame[:-2], 0xFFFF) else None


frame = sys.stdin.buffer.read()
if not verified_crc(frame):
    sys.exit("damaged frame")
body = iter(frame[1:-62])
players = []
for tag in body:
    if tag == 255:
        players.append(None)
    else:
        square, high, low = next(body), next(body), next(body)
        players.append((high * 256 + low, tag >> 2, square, (tag & 3) - 1))
deeds = [((b >> 4) - 1, b & 8, b & 7) for b in frame[-62:-34]]
show(frame[0] & 15, players, deeds, [b - 1 for b in frame[-34:-2]])
