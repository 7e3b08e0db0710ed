import sys

n = int(sys.stdin.read(), 2)
WORD = ["false", "true"]


def take(radix):
    global n
    n, digit = divmod(n, radix)
    return digit


def signed(radix):
    return (take(radix) + 1) % radix - 1


players = take(8) + 1
state = [players, take(8)]
for _ in range(players):
    kind = take(3)
    if kind == 2:
        state.append("true")
    else:
        money, square, held = take(4096 << 4 * kind), take(43), take(3)
        state += ["false", money, held, *([square, -1] if square < 40 else [10, square - 40])]
for _ in range(28):
    code = take(players * 7 + 1)
    owner, kind = divmod(code - 1, 7) if code else (-1, 0)
    state += [owner, WORD[kind == 6], kind % 6]
for _ in range(2):
    cards = list(range(16))
    deck = [cards.pop(take(len(cards))) for _ in range(16)]
    if take(2):
        deck[15] = -1
    state += deck
print("".join(f"{field};" for field in state))
