import sys

BLOCKS = [(0, 1), (3, 4, 5), (6, 8, 9), (11, 12, 13), (14, 15, 16), (18, 19, 21), (22, 23, 24)]
BLOCKS += [(26, 27), (2, 10, 17, 25), (7, 20)]

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

bits = []


def put(value, width):
    bits.extend(value >> i & 1 for i in reversed(range(width)))


put(count - 1, 3)
put(turn, 3)
for player in players:
    put(player is not None, 1)
    if player:
        money, cards, position, jail = player
        put(money << 10 | cards << 8 | position << 2 | jail + 1, 26)
owners = [seat for seat, player in enumerate(players) if player] + [-1]
for block in BLOCKS:
    deeds = [board[i] for i in block]
    built = any(level for _, _, level in deeds)
    put(built, 1)
    if built:
        put(deeds[0][0], 3)
    for owner, mortgaged, level in deeds:
        put(mortgaged, 1)
        if built:
            put(level, 3)
        else:
            put(owners.index(owner), 4)
for card in decks[0] + decks[1]:
    put(card + 1, 5)

print(*bits, sep="")
