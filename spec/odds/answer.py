"""The long-run odds of each square, and the modal string that they give."""

from collections.abc import Iterable, Sequence

from monocheck.spec.board import DECK_SIZE, SQUARES
from monocheck.spec.odds.readings import DEFAULT_READING, Reading
from monocheck.spec.odds.rules import EXAMPLE_SIDES, SIDES, rules_of

PLACES = 3  # the squares in a modal string
UNSHUFFLED = tuple(range(DECK_SIZE))


def long_run_odds(
    sides: int = EXAMPLE_SIDES,
    reading: Reading = DEFAULT_READING,
    *,
    chance: Sequence[int] = UNSHUFFLED,
    chest: Sequence[int] = UNSHUFFLED,
) -> tuple[float, ...]:
    """The share of rolls that end on each square. The decks' orders matter if they are cycled."""
    # Both modules import NumPy, which the rest of the spec does without.
    from monocheck.spec.odds.chain import chain_of
    from monocheck.spec.odds.cycled import cycled_odds

    if sides not in SIDES:
        raise ValueError(f"sides must be {SIDES[0]} to {SIDES[-1]}, not {sides!r}")
    if not sorted(chance) == sorted(chest) == list(UNSHUFFLED):
        raise ValueError(f"each deck must be an order of 0 to {DECK_SIZE - 1}")
    rules = rules_of(reading)
    if reading.cycled:
        return tuple(cycled_odds(sides, rules, chance, chest).tolist())
    return tuple(chain_of(sides, rules).odds.tolist())


def ranking(odds: Iterable[float]) -> tuple[int, ...]:
    """The squares, most visited first."""
    shares = list(odds)
    return tuple(sorted(range(len(shares)), key=lambda square: -shares[square]))


def format_squares(squares: Iterable[int]) -> str:
    return "".join(f"{square:02d}" for square in squares)


def square_label(square: int) -> str:
    """Such as "10 JAIL"."""
    return f"{square} {SQUARES[square].code}"


def modal_string(odds: Iterable[float]) -> str:
    """The three most visited squares, as two digits each."""
    return format_squares(ranking(odds)[:PLACES])
