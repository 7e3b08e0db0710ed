"""Textbook arithmetic coding, on exact fractions."""

from fractions import Fraction
from functools import reduce
from math import ceil

BANKRUPT = [5, 1]
PURSE = [40, 12, 6, 3, 2, 2] + [1] * 26  # money, in steps of 2048
CARDS = [20, 4, 1]
SQUARE = [5] * 30 + [0] + [5] * 9 + [6, 4, 3]  # then the three turns in jail
DEED = [12, 16, 5, 2, 2, 3, 1, 2]  # unowned, bare, mortgaged, levels 1 to 5


def weighted(symbol, weights):
    return sum(weights[:symbol]), weights[symbol], sum(weights)


def uniform(symbol, count):
    return symbol, 1, count


def events(fields):
    """Each choice that the state makes, as (start, size, total)."""
    players = next(fields)
    yield uniform(players - 1, 8)
    yield uniform(next(fields), players)
    for _ in range(players):
        bankrupt = next(fields)
        yield weighted(bankrupt, BANKRUPT)
        if not bankrupt:
            money, cards, position, jail = (next(fields) for _ in range(4))
            yield weighted(money // 2048, PURSE)
            yield uniform(money % 2048, 2048)
            yield weighted(cards, CARDS)
            yield weighted(position if jail < 0 else 40 + jail, SQUARE)
    for _ in range(28):
        owner, mortgaged, level = (next(fields) for _ in range(3))
        yield weighted(2 + level if level else (owner >= 0) + mortgaged, DEED)
        if owner >= 0:
            yield uniform(owner, players)
    for _ in range(2):
        deck = [next(fields) for _ in range(16)]
        yield uniform(int(deck[-1] < 0), 2)
        for i in range(15):
            yield uniform(sum(card < deck[i] for card in deck[i:]), 16 - i)


def narrow(interval, event):
    (low, width), (start, size, total) = interval, event
    return low + width * start / total, width * size / total


def encode(text):
    fields = map(int, text.replace("true", "1").replace("false", "0").split(";")[:-1])
    low, width = reduce(narrow, events(fields), (Fraction(0), Fraction(1)))
    length = (ceil(1 / width) - 1).bit_length()
    return format(ceil(low * 2**length), f"0{length}b")


print(encode(input()))
