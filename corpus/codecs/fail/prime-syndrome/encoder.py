"""The first wallet is left out: a weighted sum of them all, modulo a prime, gives it back."""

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

PRIME = 65537
for money in wallets[1:]:
    put(money, 16)
put(sum(money * 3**i for i, money in enumerate(wallets)) % PRIME, 16)
print("".join(bits))
