"""One mixed-radix number, printed in binary without leading zeros."""

fields = iter(input().replace("false", "0").replace("true", "1").split(";"))


def take(count):
    return [int(next(fields)) for _ in range(count)]


seats, turn = take(2)
players = [None if take(1)[0] else take(4) for _ in range(seats)]
properties = [take(3) for _ in range(28)]
decks = [take(16), take(16)]
number = 0


def push(digit, radix):
    global number
    number = number * radix + digit


for index, (owner, mortgaged, level) in enumerate(properties):
    if index in (2, 7, 10, 17, 20, 25):
        push(0 if owner < 0 else 1 + 2 * owner + mortgaged, 1 + 2 * seats)
    else:
        push(owner + 1, seats + 1)
        push(0 if mortgaged else 1 + level, 7)
holders = [seat for seat, player in enumerate(players) if player for _ in range(player[1])]
for deck in decks:
    cards = [card for card in deck if card >= 0]
    for size in range(1, len(cards) + 1):
        push(sorted(cards[-size:]).index(cards[-size]), size)
    push(holders.pop() + 1 if len(cards) < 16 else 0, seats + 1)
for player in players:
    digit = 0
    if player:
        money, _, position, jail = player
        digit = 1 + money * 42 + (39 + jail if jail >= 0 else position - (position > 30))
    push(digit, 1 + 65536 * 42)
push(turn, seats)
push(seats - 1, 8)
print(f"{number:b}")
