import sys

read = sys.stdin.buffer.read
offset, width = int.from_bytes(read(4), "big"), 1 << 32


def copy(first, count, flag=False):
    global offset, width
    width //= count
    digit, offset = divmod(offset, width)
    while width < 1 << 24:
        offset, width = offset << 8 | read(1)[0], width << 8
    print(("false", "true")[digit] if flag else digit + first, end=";")
    return digit + first


seats = copy(1, 8)
copy(0, seats)
for _ in range(seats):
    if not copy(0, 2, flag=True):
        copy(0, 65536), copy(0, 3), copy(0, 40), copy(-1, 4)
for _ in range(28):
    copy(-1, seats + 1), copy(0, 2, flag=True), copy(0, 6)
for _ in range(32):
    copy(-1, 17)
