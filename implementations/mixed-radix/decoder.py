"""Take the digits of encoder.py's number off again, the lowest first."""

JAIL = 10
# (position, jail turns): free anywhere but on Go To Jail, or in jail.
PLACES = [(square, -1) for square in range(40) if square != 30] + [(JAIL, t) for t in range(3)]
MORTGAGED = 6  # one more than a hotel: a mortgaged property has no buildings

number = int(input(), 2)


def take(radix):
    global number
    number, digit = divmod(number, radix)
    return digit


players = take(8) + 1
fields = [players, take(players)]

for _ in range(players):
    if take(2):
        fields += ["false", take(2**16), take(3), *PLACES[take(len(PLACES))]]
    else:
        fields += ["true"]

for _ in range(28):
    owner = take(players + 1) - 1
    status = take(7) if owner >= 0 else 0
    fields += [owner, "true", 0] if status == MORTGAGED else [owner, "false", status]

for _ in range(2):
    unseen = [-1 if take(2) else 0, *range(1, 16)]
    while unseen:
        fields.append(unseen.pop(take(len(unseen))))

print(*fields, sep=";", end=";\n")
