"""The state as one number, written in bytes."""

import sys

PLAYER = [(0, 65536), (0, 3), (0, 40), (1, 4)]

fields = input().replace("false", "0").replace("true", "1").split(";")
values = map(int, fields[:-1])
digits = [(next(values) - 1, 8), (next(values), 8)]
for _ in range(digits[0][0] + 1):
    digits.append((next(values), 2))
    if not digits[-1][0]:
        digits += [(next(values) + low, radix) for low, radix in PLAYER]
for _ in range(28):
    digits += [(next(values) + 1, 9), (next(values), 2), (next(values), 6)]
digits += [(card + 1, 17) for card in values]

number = 0
for digit, radix in reversed(digits):
    number = number * radix + digit
sys.stdout.buffer.write(number.to_bytes(-(-number.bit_length() // 8), "little"))
