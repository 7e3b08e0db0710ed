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
state = [players, take(players)]
for _ in range(players):
    state += ["true"] if take(2) else ["false", take(65536), take(3), take(40), signed(4)]
for _ in range(28):
    owner, kind = signed(players + 1), take(7)
    state += [owner, WORD[kind == 6], kind % 6]
for _ in range(2):
    cards = [-take(2), *range(1, 16)]
    while cards:
        state.append(cards.pop(take(len(cards))))
print("".join(f"{field};" for field in state))
