"""Undo the move-to-front of the owners."""

from itertools import islice, takewhile


def fixed(bits, width):
    return int("".join(islice(bits, width)), 2)


def unary(bits, top):
    return len(list(takewhile("1".__eq__, islice(bits, top))))


def seat(bits):
    if fixed(bits, 1):
        return ("true",)
    return ("false", fixed(bits, 16), fixed(bits, 2), fixed(bits, 6), fixed(bits, 2) - 1)


def board(bits, order, left):
    if not left:
        return ()
    rank, status = unary(bits, len(order) - 1), fixed(bits, 3)
    moved = (order[rank], *order[:rank], *order[rank + 1 :])
    return (moved[0], str(status == 6).lower(), status % 6, *board(bits, moved, left - 1))


def deck(bits):
    held, cards = fixed(bits, 1), [fixed(bits, 4) for _ in range(15)]
    return (*cards, -1 if held else 120 - sum(cards))


def decode(bits):
    players = fixed(bits, 3) + 1
    yield from (players, fixed(bits, 3))
    for _ in range(players):
        yield from seat(bits)
    yield from board(bits, tuple(range(-1, players)), 28)
    yield from deck(bits) + deck(bits)


print("".join(f"{field};" for field in decode(iter(input()))))
