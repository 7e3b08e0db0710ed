"""Amounts of money worth trying: there are too many to try them all."""

from collections.abc import Sequence

from monocheck.spec.compression.state import MONOPOLY
from monocheck.strategies.fields.money import STARTING_MONEY
from monocheck.strategies.mutators.draft import Draft, Edit
from monocheck.strategies.random import Draws, edge_values

_AMOUNTS = MONOPOLY.max_money + 1
_BYTE = 256
# How many digits an amount has, by base.
_DIGITS = {2: 16, 10: 5, 16: 4}

# The likeliest worst cases: ends of the range, the sign bit, alternating bits and many nines.
PLAIN_AMOUNTS = (0xFFFF, 0, 1, 0x7FFF, 0x8000, 0x5555, 0xAAAA, 0xFFFE, 59_999)
_ROUND_AMOUNTS = (
    *edge_values(0, MONOPOLY.max_money),
    *(0x1111 * digit for digit in range(16)),
    *(first * 10_000 + 1111 * digit for first in (1, 5) for digit in range(10)),
    *(STARTING_MONEY + by for by in (-1, 0, 1)),
)


def suggested_amounts(numbers: Sequence[int]) -> list[int]:
    """Amounts that an encoder with these constants may treat specially, the likeliest first."""
    amounts = [number % _AMOUNTS for number in numbers if MONOPOLY.squares < abs(number) < _AMOUNTS]
    doubled_bytes = [number * (_BYTE + 1) for number in numbers if 0 < number < _BYTE]
    next_to_them = [(money + by) % _AMOUNTS for money in amounts for by in (-1, 1)]
    return list(dict.fromkeys([*amounts, *sorted(doubled_bytes, reverse=True), *next_to_them]))


def amount_near(draws: Draws, suggested: Sequence[int], money: int) -> int:
    kind = draws.below(10)
    if kind < 4:
        return _with_digit(money, *_digit(draws))
    if kind == 4:
        return (
            money + draws.pick((1, -1)) * draws.pick((1, draws.pick(_ROUND_AMOUNTS)))
        ) % _AMOUNTS
    if kind == 5:
        return draws.pick(PLAIN_AMOUNTS)
    if kind == 6:
        return draws.pick(_ROUND_AMOUNTS)
    if kind == 7:
        return draws.pick(suggested) if suggested and draws.chance(0.7) else _tiled(draws, money)
    return draws.below(_AMOUNTS) >> draws.pick((0, 0, draws.below(_DIGITS[2])))


def _tiled(draws: Draws, money: int) -> int:
    """A few of its bits, over and over."""
    width = draws.pick((2, 3, 4, 4, 4, 6, 8))
    piece = f"{money:016b}"[(at := draws.between(0, 16 - width)) : at + width]
    return int((piece * 8)[:16], 2)


def _digit(draws: Draws) -> tuple[int, int, int]:
    """A base, a power of it, and a digit for that place."""
    base = draws.pick((2, 10, 10, 16))
    return base, base ** draws.below(_DIGITS[base]), draws.below(base)


def _with_digit(money: int, base: int, unit: int, digit: int) -> int:
    changed = money + (digit - money // unit % base) * unit
    # Only a decimal amount can overflow. It keeps its lower digits.
    return changed if changed < _AMOUNTS else changed % 10_000 + 50_000


def _set_digits(draft: Draft, base: int, unit: int, digit: int) -> None:
    for seat, player in enumerate(draft.players):
        if player:
            draft.set_money(seat, _with_digit(player.money, base, unit, digit))


def same_digit(draws: Draws, _: Draft) -> Edit:
    """One digit of everybody's money. Unlike whole amounts, such gains add up."""
    return Edit(_set_digits, _digit(draws))
