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
state = [players, take(players)]
for _ in range(players):
    state += ["true"] if take(2) else ["false", take(65536), take(3), take(40), signed(4)]
seen = {}
for colour in "aa.bbbc.cc.dddeee.ff.fggg.hh":
    earlier = seen.setdefault(colour, [])
    # Kind 0 is plain, 1 is mortgaged, and 2 to 6 are levels 1 to 5.
    kinds = range(2 if colour == "." else 7)
    choices = [(-1, 0)] + [(owner, kind) for owner in range(players) for kind in kinds]
    choices = [
        (owner, kind)
        for owner, kind in choices
        if all(owner == other or max(kind, built) < 2 for other, built in earlier)
    ]
    owner, kind = choices[take(len(choices))]
    earlier.append((owner, kind))
    state += [owner, WORD[kind == 1], max(kind - 1, 0)]
for _ in range(2):
    cards = list(range(-1, 16))
    state += [cards.pop(take(len(cards))) for _ in range(16)]
print("".join(f"{field};" for field in state))
