"""The players' money: amounts of several kinds, and relations between them."""

from collections.abc import Callable
from functools import reduce
from operator import xor

from monocheck.spec.compression.state import MONOPOLY
from monocheck.strategies.random import AWKWARD_BYTES, AWKWARD_CHARACTERS, Draws, edge_values

MAX_MONEY = MONOPOLY.max_money
STARTING_MONEY = 1500
# The two sizes of the bank in the boxed game, which a codec might take for a limit.
_BANKS = (15_140, 20_580)
_NOTES = (5, 10, 20, 50, 100, 100, 256, 500, 1000, 1024, 10_000)
_RELATED_SHARE = 0.4


def _any(draws: Draws) -> int:
    return draws.below(MAX_MONEY + 1)


def _biased(draws: Draws) -> int:
    return draws.amount(0, MAX_MONEY)


def _edge(draws: Draws) -> int:
    return draws.pick(edge_values(0, MAX_MONEY))


def _extreme(draws: Draws) -> int:
    return draws.pick((0, MAX_MONEY))


def _any_width(draws: Draws) -> int:
    money = draws.below(2 ** draws.between(1, MAX_MONEY.bit_length()))
    return money if draws.chance(0.75) else MAX_MONEY - money


def _round(draws: Draws) -> int:
    note = draws.pick(_NOTES)
    notes = draws.amount(0, MAX_MONEY // note)
    return (notes * note + draws.pick((0, 0, 0, -1, 1))) % (MAX_MONEY + 1)


def _awkward_bytes(draws: Draws) -> int:
    if draws.chance(0.15):
        return draws.pick(AWKWARD_CHARACTERS)
    high, low = (
        draws.pick(AWKWARD_BYTES) if draws.chance(0.7) else draws.amount(0, 255) for _ in "hl"
    )
    return high * 256 + (high if draws.chance(0.15) else low)


def _few_digits(draws: Draws) -> int:
    """Such as 7777, 10001 or 0x7007: two digits, repeated."""
    base = draws.pick((10, 10, 16))
    digits = draws.below(base), draws.pick((0, base - 1, draws.below(base)))
    money = int("".join(f"{digit:x}" for digit in draws.picks(digits, draws.between(2, 5))), base)
    return money if money <= MAX_MONEY else money // base


def _realistic(draws: Draws) -> int:
    return STARTING_MONEY + (0 if draws.chance(0.4) else 10 * draws.between(-150, 150))


_KINDS: tuple[Callable[[Draws], int], ...] = (
    *(_any, _any, _any, _biased, _biased, _edge, _edge, _extreme, _extreme),
    *(_any_width, _any_width, _round, _awkward_bytes, _few_digits, _realistic),
)


def _pair(draws: Draws, balances: list[int]) -> tuple[int, int]:
    """Two different places, often neighbours, in either order."""
    one = draws.amount(0, len(balances) - 1)
    step = draws.pick((1, -1)) if draws.chance(0.6) else draws.between(1, len(balances) - 1)
    return one, (one + step) % len(balances)


def _all_equal(draws: Draws, balances: list[int]) -> None:
    start = draws.below(len(balances) - 1) if draws.chance(0.3) else 0
    balances[start:] = [balances[start]] * (len(balances) - start)
    if draws.chance(0.3):
        balances[draws.amount(0, len(balances) - 1)] = draws.pick(_KINDS)(draws)


def _two_equal(draws: Draws, balances: list[int]) -> None:
    one, other = _pair(draws, balances)
    balances[other] = balances[one]


def _gap(draws: Draws) -> int:
    return draws.amount(0, MAX_MONEY) if draws.favoured else _edge(draws)


def _two_apart(draws: Draws, balances: list[int]) -> None:
    (one, other), gap = _pair(draws, balances), _gap(draws)
    balances[one] = min(balances[one], MAX_MONEY - gap)
    balances[other] = balances[one] + gap


def _steps(draws: Draws, balances: list[int]) -> None:
    """Each an edge value away from the one before, or from the first."""
    from_first, same_gap, gap = draws.chance(0.3), draws.chance(0.3), _gap(draws)
    for place in range(1, len(balances)):
        gap = gap if same_gap else _gap(draws) * draws.pick((1, -1))
        origin = balances[0 if from_first else place - 1]
        balances[place] = (
            origin + gap if 0 <= origin + gap <= MAX_MONEY else (origin - gap) % (MAX_MONEY + 1)
        )


def _spread(draws: Draws, balances: list[int]) -> None:
    """The richest an edge value away from the poorest."""
    (one, other), gap = _pair(draws, balances), _gap(draws)
    least = draws.amount(0, MAX_MONEY - gap)
    balances[:] = [least + money % (gap + 1) for money in balances]
    balances[one], balances[other] = least, least + gap


def _total(draws: Draws, balances: list[int]) -> None:
    """All of them, or two, add up to an edge value, a carry or a figure from the game."""
    places = range(len(balances)) if draws.chance(0.7) else _pair(draws, balances)
    count = len(places)
    wraps = (MAX_MONEY + 1) * draws.between(1, count - 1) + draws.between(-1, 1)
    biased = draws.amount(0, MAX_MONEY * count)
    total = draws.pick((biased, biased, biased, wraps, wraps, STARTING_MONEY * count, *_BANKS))
    for place, money in zip(places, draws.split(total, count, MAX_MONEY), strict=True):
        balances[place] = money


def _combined(draws: Draws, balances: list[int]) -> None:
    """One is a simple function of another, or of all the others."""
    one, other = _pair(draws, balances)
    money, rest = balances[one], balances[:other] + balances[other + 1 :]
    swapped = money % 256 * 256 + money // 256
    one_bit_off = money ^ 1 << draws.below(MAX_MONEY.bit_length())
    functions = (MAX_MONEY - money, 2 * money, swapped, one_bit_off, reduce(xor, rest), sum(rest))
    balances[other] = draws.pick(functions) % (MAX_MONEY + 1)


def _in_order(draws: Draws, balances: list[int]) -> None:
    balances.sort(reverse=draws.chance(0.5))


_RELATIONS = (
    *(_all_equal, _all_equal, _two_equal, _two_equal, _two_apart, _steps, _steps),
    *(_spread, _total, _total, _combined, _in_order),
)


def draw_balances(draws: Draws, count: int) -> list[int]:
    kinds = draws.picks(_KINDS, draws.pick((1, 1, 2, 4)))
    if draws.favoured:
        kinds += [_biased] * len(kinds)
    balances = [kind(draws) for kind in draws.picks(kinds, count)]
    if count > 1 and draws.chance(_RELATED_SHARE):
        draws.pick(_RELATIONS)(draws, balances)
    return balances
