import sys

n = int.from_bytes(sys.stdin.buffer.read(), "big")
WORD = ["false", "true"]


def take(radix):
    global n
    n, digit = divmod(n, radix)
    return digit


def signed(radix):
    return (take(radix) + 1) % radix - 1


players = take(8) or 8
state = [players, take(8)]
for _ in range(players):
    state += ["true"] if take(2) else ["false", take(65536), take(3), take(40), signed(4)]
for _ in range(28):
    state += [signed(players + 1), WORD[take(2)], take(6)]
state += [signed(17) for _ in range(32)]
print("".join(f"{field};" for field in state))
