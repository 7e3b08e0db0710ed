"""Mixed radix, in which the turn and the owners range over the solvent players only."""

import sys

words = iter(input().split(";"))
seats, turn = int(next(words)), int(next(words))
digits, solvent = [(seats - 1, 8)], []
for seat in range(seats):
    bankrupt = next(words) == "true"
    digits.append((bankrupt, 2))
    if not bankrupt:
        solvent.append(seat)
        digits += [(int(next(words)) % radix, radix) for radix in (65536, 3, 40, 4)]
digits.append((turn % len(solvent), len(solvent)))
for _ in range(28):
    digits.append(([-1, *solvent].index(int(next(words))), len(solvent) + 1))
    digits.append((6 * (next(words) == "true") + int(next(words)), 7))
digits += [(int(next(words)) + 1, 17) for _ in range(32)]
number = 0
for digit, radix in reversed(digits):
    number = number * radix + digit
sys.stdout.buffer.write(number.to_bytes((number.bit_length() + 7) // 8, "little"))
