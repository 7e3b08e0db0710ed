"""A range coder with a 32-bit window. A carry goes into the last byte written."""

import sys

words = iter(input().replace("true", "1").replace("false", "0").split(";"))
out, low, width = bytearray(), 0, 1 << 32


def copy(first, count):
    global low, width
    value = int(next(words))
    width //= count
    low += (value - first) * width
    if low >> 32:
        low -= 1 << 32
        out[-1] = (out[-1] + 1) % 256
    while width < 1 << 24:
        out.append(low >> 24)
        low, width = (low << 8) % (1 << 32), width << 8
    return value


seats = copy(1, 8)
copy(0, seats)
for _ in range(seats):
    if not copy(0, 2):
        copy(0, 65536), copy(0, 3), copy(0, 40), copy(-1, 4)
for _ in range(28):
    copy(-1, seats + 1), copy(0, 2), copy(0, 6)
for _ in range(32):
    copy(-1, 17)
sys.stdout.buffer.write(out + low.to_bytes(4, "big"))
