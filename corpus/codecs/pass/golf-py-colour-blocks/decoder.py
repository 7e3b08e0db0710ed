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
turn = take(8)
decks = []
for _ in range(2):
    cards = [-take(2), *range(1, 16)]
    code = [take(radix) for radix in range(1, 17)]
    decks = [cards.pop(digit) for digit in reversed(code)] + decks
board = {}
for colour in "9876543210":
    places = [i for i, c in enumerate("0081112922833344485595666877") if c == colour]
    improved = take(2)
    owner = take(8**improved)
    for i in reversed(places):
        if improved:
            kind = take(7)
            board[i] = [owner, WORD[kind == 6], kind % 6]
        else:
            code = take(17) - 1
            board[i] = [code // 2, WORD[code > 0 and code % 2], 0]
people = []
for _ in range(players):
    if take(2):
        people = ["true", *people]
    else:
        square, held, money = take(43), take(3), take(65536)
        people = [
            "false",
            money,
            held,
            *([square, -1] if square < 40 else [10, square - 40]),
            *people,
        ]
state = [players, turn, *people, *(field for i in range(28) for field in board[i]), *decks]
print("".join(f"{field};" for field in state))
