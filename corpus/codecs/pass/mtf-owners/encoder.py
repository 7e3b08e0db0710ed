"""Neighbours tend to share an owner, so owners go through move-to-front and then unary."""

from itertools import accumulate


def fixed(value, width):
    return format(value, f"0{width}b")


def to_front(order, item):
    return (item, *(other for other in order if other != item))


def ranks(items, alphabet):
    orders = accumulate(items, to_front, initial=tuple(alphabet))
    return [order.index(item) for item, order in zip(items, orders, strict=False)]


def unary(rank, top):
    return "1" * rank + "0" * (rank < top)


def seats(fields):
    if not fields:
        return ""
    if fields[0]:
        return "1" + seats(fields[1:])
    _, money, cards, position, jail, *rest = fields
    return (
        "0" + "".join(map(fixed, (money, cards, position, jail + 1), (16, 2, 6, 2))) + seats(rest)
    )


def board(fields, players):
    owners = ranks(fields[::3], range(-1, players))
    return "".join(
        unary(rank, players) + fixed(6 if mortgaged else level, 3)
        for rank, mortgaged, level in zip(owners, fields[1::3], fields[2::3], strict=True)
    )


def deck(cards):
    return fixed(cards[-1] < 0, 1) + "".join(fixed(card, 4) for card in cards[:-1])


def encode(fields):
    return "".join(
        (
            fixed(fields[0] - 1, 3),
            fixed(fields[1], 3),
            seats(fields[2:-116]),
            board(fields[-116:-32], fields[0]),
            deck(fields[-32:-16]),
            deck(fields[-16:]),
        )
    )


def parse(text):
    return [int({"true": 1, "false": 0}.get(field, field)) for field in text.split(";")[:-1]]


print(encode(parse(input())))
