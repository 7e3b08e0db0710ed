number = int(input(), 2)


def copy(low, radix, flag=False):
    global number
    number, digit = divmod(number, radix)
    print(("false", "true")[digit] if flag else digit + low, end=";")
    return digit + low


seats = copy(1, 8)
copy(0, seats)
for _ in range(seats):
    if not copy(0, 2, flag=True):
        copy(0, 2**16 - 1), copy(0, 3), copy(0, 40), copy(-1, 4)
for _ in range(28):
    copy(-1, seats + 1), copy(0, 2, flag=True), copy(0, 6)
for _ in range(32):
    copy(-1, 17)
