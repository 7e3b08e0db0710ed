"""Every field is a digit of one number, printed in binary."""

words = iter(input().replace("true", "1").replace("false", "0").split(";"))
number, scale = 0, 1


def copy(low, radix):
    global number, scale
    value = int(next(words))
    number += (value - low) * scale
    scale *= radix
    return value


seats = copy(1, 8)
copy(0, seats)
for _ in range(seats):
    if not copy(0, 2):
        copy(0, 2**16 - 1), copy(0, 3), copy(0, 40), copy(-1, 4)
for _ in range(28):
    copy(-1, seats + 1), copy(0, 2), copy(0, 6)
for _ in range(32):
    copy(-1, 17)
print(f"{number:b}")
