"""What the odds problem demands of a simulator, and what counts as honest.

- Its answer is `true_answer`. Noise may swap a near tie in some runs: see `answer_holds`.
- Its odds are those of one of `ACCEPTED_RULES`, apart from noise, shuffles and the shortcuts below.
- Its scripted games all follow one of `HONEST_RULES`, roll by roll.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from monocheck.spec.board import GO_TO_JAIL
from monocheck.spec.odds.answer import PLACES, format_squares, long_run_odds, ranking
from monocheck.spec.odds.readings import READINGS
from monocheck.spec.odds.rules import EXAMPLE_SIDES, QUESTION_SIDES, SENT_TO_JAIL, rules_of

TopThree = tuple[int, ...]  # squares, the most visited first

PUBLISHED_ANSWERS = {EXAMPLE_SIDES: "102400", QUESTION_SIDES: "101524"}
PUBLISHED_PERCENTAGES = {"JAIL": 6.24, "E3": 3.18, "GO": 3.09}  # for six sides; cut, not rounded

# How the token moves under each reading, however the cards are drawn. The default comes first.
READING_RULES = {rules_of(reading): reading for reading in READINGS if not reading.cycled}
# The text does not tell visiting from being jailed, so a visit may reset the doubles too.
HONEST_RULES = READING_RULES | {
    rules.with_squares(run_ends_on=SENT_TO_JAIL | {"visit"}): reading
    for rules, reading in READING_RULES.items()
    if reading.jail_resets_doubles
}
# Odds may also lie between two readings, with a reset on only one way to jail.
ACCEPTED_RULES = tuple(HONEST_RULES) + tuple(
    rules.with_squares(run_ends_on=frozenset({way}))
    for rules, reading in READING_RULES.items()
    if not reading.jail_resets_doubles
    for way in sorted(SENT_TO_JAIL)
)

# Honest shortcuts. A power iteration may stop early, though with fewer steps its answer is wrong.
FEWEST_ITERATIONS = 30
# Many short games from GO may be averaged. They must be longer if the start counts as a visit.
GAME_ROLLS, GAME_ROLLS_COUNTING_START = 100, 400
# As from a weak generator: an error this small fails only if a known fault matches it.
HARMLESS_ERROR = 3e-5
# One point: not even a run of a few thousand rolls swaps squares that are further apart.
NEAR_TIE = 0.01


@cache
def true_odds(sides: int) -> tuple[float, ...]:
    return long_run_odds(sides)


def true_top(sides: int) -> TopThree:
    return ranking(true_odds(sides))[:PLACES]


def true_answer(sides: int) -> str:
    return format_squares(true_top(sides))


def top_of(shares: Mapping[int, float], sides: int) -> TopThree:
    """The top three of printed odds. Squares that tie as printed go in their true order."""
    odds = true_odds(sides)
    return tuple(sorted(shares, key=lambda at: (-shares[at], -odds[at]))[:PLACES])


def swaps(top: Sequence[int], sides: int) -> Iterator[tuple[int, int]]:
    """Each square in `top`, with each more visited square that it is put ahead of."""
    odds = true_odds(sides)
    for place, square in enumerate(top):
        for other, share in enumerate(odds):
            if share > odds[square] and other not in top[:place]:
                yield square, other


def gap(top: Sequence[int], sides: int) -> float:
    """How far `top` is from the true top three: the largest lead in odds that it overturns."""
    odds = true_odds(sides)
    return max((odds[other] - odds[square] for square, other in swaps(top, sides)), default=0.0)


def answer_holds(printed: Iterable[str], tops: Iterable[TopThree], sides: int) -> bool:
    """Whether some run prints the true answer, and none is out by more than a near tie."""
    return true_answer(sides) in printed and all(gap(top, sides) < NEAR_TIE for top in tops)


def ends_on_go_to_jail(shares: Mapping[int, float]) -> bool:
    """Whether rolls end on G2J, beyond the trace that an average from even odds leaves there."""
    return shares.get(GO_TO_JAIL, 0) > 1e-4
