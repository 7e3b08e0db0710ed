import sys

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

bits = []


def put(value, width):
    bits.extend(value >> i & 1 for i in reversed(range(width)))


def gamma(value):
    put(value, 2 * value.bit_length() - 1)


put(count - 1, 3)
put(turn, 3)
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        put(money << 10 | cards << 8 | position << 2 | jail + 1, 26)
for owner, mortgaged, level in board:
    put(owner >= 0, 1)
    if owner >= 0:
        put(owner * 16 + mortgaged * 8 + level, 7)
for deck in decks:
    pool = list(range(16))
    for card in deck[:15]:
        gamma(pool.index(card) + 1)
        pool.remove(card)
    put(deck[15] < 0, 1)

print(*bits, sep="")
