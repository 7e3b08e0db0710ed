"""Exp-Golomb money, counted up from zero or down from the limit, whichever is shorter."""

fields = iter(input().replace("true", "1").replace("false", "0").split(";"))
bits = []


def put(value, width):
    bits.extend(str(value >> i & 1) for i in reversed(range(width)))


def copy(width, lowest=0):
    value = int(next(fields))
    put(value - lowest, width)
    return value


wallets = []
seats = copy(3, 1)
copy(3)
for _ in range(seats):
    if not copy(1):
        wallets.append(int(next(fields)))
        copy(2)
        copy(6)
        copy(2, -1)
for _ in range(28):
    copy(4, -1)
    copy(1)
    copy(3)
for _ in range(32):
    copy(5, -1)


def exp_golomb(n):
    digits = f"{n + 256:b}"
    return "0" * (len(digits) - 9) + digits


up = "0" + "".join(exp_golomb(money) for money in wallets)
down = "1" + "".join(exp_golomb(65535 - money) for money in wallets)
print("".join(bits) + min(up, down, key=len))
