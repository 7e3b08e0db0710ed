"""Bit fields, with a short form for money that is a whole number of the largest banknote."""

NOTE = 500
words = iter(input().replace("true", "1").replace("false", "0").split(";"))


def put(value, width):
    print(f"{value % (1 << width):0{width}b}", end="")
    return value


def field():
    return int(next(words))


seats = put(field(), 4)
put(field(), 3)
for _ in range(seats):
    if not put(field(), 1):
        money = field()
        if put(money % NOTE == 0, 1):
            put(money // NOTE, 7)
        else:
            put(money, 16)
        put(field(), 2), put(field(), 6), put(field() + 1, 2)
for _ in range(28):
    if put(field() + 1, 4):
        put(field(), 1), put(field(), 3)
    else:
        field(), field()
for _ in range(32):
    put(field() + 1, 5)
