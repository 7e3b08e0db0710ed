"""Where the cards lead: by the rules, and in an observed game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from monocheck.simulator.inspection.moves import SeenRoll
from monocheck.spec.odds.answer import square_label
from monocheck.spec.odds.chain import outcomes
from monocheck.spec.odds.movement import Token
from monocheck.spec.odds.rules import BOARD_SIZE, SquareRules

# A card is missing if it was due this many times on a square, and never drawn. A cycled deck
# can make it three times rarer there than its share, which still leaves a chance of 1e-7.
_DRAWS_DUE = 50
_ROLLS_SHOWN = 5

Landings = dict[int, Counter[int]]  # by the square that the dice reach: where the rolls ended
Complaint = tuple[str, list[str]]  # a message and details


def reached_by(roll: SeenRoll) -> int:
    return (roll.start + sum(roll.faces)) % BOARD_SIZE


def landings_of(rolls: Sequence[SeenRoll]) -> Landings:
    landings: Landings = {}
    for roll, times in Counter(rolls).items():
        if not roll.is_double:  # a double may lead to jail instead
            landings.setdefault(reached_by(roll), Counter())[roll.end] += times
    return landings


def squares_after(square: int, rules: SquareRules) -> set[int]:
    return {end.square for end in outcomes(Token(square), rules)}


def never_reached(landings: Landings, rules: SquareRules) -> Iterator[tuple[int, int]]:
    """Each square, with a place that its cards should often have led to and never did."""
    for square, ends in sorted(landings.items()):
        for end, chance in outcomes(Token(square), rules).items():
            if not ends[end.square] and chance * ends.total() >= _DRAWS_DUE:
                yield square, end.square


def missing_card(landings: Landings, square: int, end: int) -> str:
    times = f"{landings[square].total():,} landings on {square_label(square)}"
    return f"in {times}, no card ever took the token to {square_label(end)}"


def wrong_roll(rolls: Sequence[SeenRoll], wrong: int) -> Complaint:
    # From the start of the run of doubles, which is all of the past that matters.
    first = wrong
    while first > max(0, wrong - _ROLLS_SHOWN) and rolls[first - 1].is_double:
        first -= 1
    story = [
        f"from {square_label(start)} it rolled {one}+{other} and ended on {square_label(end)}"
        for start, (one, other), end in rolls[first : wrong + 1]
    ]
    before = ", ".join("{}+{}".format(*roll.faces) for roll in rolls[first:wrong])
    message = f"{f'after {before}, ' * bool(before)}{story[-1]}, which no honest reading allows"
    return message, story if before else []
