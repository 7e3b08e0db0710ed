"""Recurring wrong moves, in a game that no single catalogued fault explains.

A log can be misread, as when a new game starts from GO. That scatters stray wrong moves over the
whole board. A fault is a habit: it makes the same wrong move again and again, and leaves the other
squares alone.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from monocheck.simulator.inspection.landings import (
    Complaint,
    Landings,
    missing_card,
    never_reached,
    reached_by,
    squares_after,
    wrong_roll,
)
from monocheck.simulator.inspection.moves import SeenRoll
from monocheck.spec.board import JAIL
from monocheck.spec.odds.answer import square_label
from monocheck.spec.odds.faults import rule_faults
from monocheck.spec.odds.movement import Token, advance
from monocheck.spec.odds.rules import BOARD_SIZE, DiceRules, Rules, SquareRules, Throw

# A habit is made at least _REPEATS times more than all stray moves together, and on at least
# _SHARE of the landings on its square. For comparison, a card is drawn on one landing in 16.
_REPEATS, _SHARE = 10, 1 / 40
_MOST_SQUARES = 10  # with a wrong move; seven have a rule of their own
_MOST_STRAYS = 0.005  # of the rolls
_MOST_SHOWN = 6

_Move = tuple[int, int]  # the square that the dice reach, and where the roll ends


@cache
def doubles_faults() -> dict[str, DiceRules]:
    """By cause, the catalogued faults in the rule of three doubles."""
    honest = DiceRules()
    changed = {fault.cause: fault.change(Rules()).dice for fault in rule_faults()}
    return {
        cause: dice
        for cause, dice in changed.items()
        if dice._replace(throws=honest.throws, lap=honest.lap) != honest
    }


def _honest_ends() -> dict[int, set[int]]:
    return {square: squares_after(square, SquareRules()) for square in range(BOARD_SIZE)}


def keeps_the_rule_of_doubles(rolls: Sequence[SeenRoll]) -> bool:
    return next(_doubles_errors(rolls, DiceRules(), _honest_ends()), None) is None


def wrong_habits(rolls: Sequence[SeenRoll], landings: Landings) -> Complaint | None:
    """The wrong moves that recur, in words. None if there are none, or the log may be misread."""
    ends = _honest_ends()
    wrong = {
        (square, end): times
        for square, seen in sorted(landings.items())
        for end, times in seen.items()
        if end not in ends[square]
    }
    # After a new start the dice alone decide the end, so the same move has the same total.
    ways = Counter(way[:2] for way in {(reached_by(r), r.end, sum(r.faces)) for r in set(rolls)})
    usual = {
        move
        for move, times in wrong.items()
        if times >= _SHARE * landings[move[0]].total() and ways[move] > 2
    }
    strays = sum(times for move, times in wrong.items() if move not in usual)
    if strays > _MOST_STRAYS * len(rolls) or len({move[0] for move in usual}) > _MOST_SQUARES:
        return None
    habits = [move for move in wrong if move in usual and wrong[move] >= _REPEATS + strays]
    missing = list(never_reached(landings, SquareRules()))
    for square, end in usual:
        ends[square].add(end)
    lines = [
        f"{wrong[square, end]:,} rolls that reached {square_label(square)} "
        f"ended on {square_label(end)}"
        for square, end in habits
    ] + [missing_card(landings, *move) for move in missing]
    causes = _card_causes(landings, {*habits, *missing})
    errors = list(islice(_doubles_errors(rolls, DiceRules(), ends), _REPEATS + strays))
    # With no stray move the log was read rightly, so beside another fault one error is enough.
    if len(errors) == _REPEATS + strays or (errors and lines and not strays):
        message, story = wrong_roll(rolls, errors[0])
        causes += islice(_doubles_causes(rolls, ends, strays), 1)
        lines = [*lines, message] if lines else [message, *story]
    if habits:
        first = next(n for n, roll in enumerate(rolls) if _is_move(roll, habits[0]))
        lines.insert(0, wrong_roll(rolls[first : first + 1], 0)[0])
    if not lines:
        return None
    named_causes = [f"likely cause: {'; and '.join(causes)}"] * bool(causes)
    return lines[0], [*lines[1 : _MOST_SHOWN + 1], *named_causes]


def _is_move(roll: SeenRoll, move: _Move) -> bool:
    return not roll.is_double and (reached_by(roll), roll.end) == move


def _doubles_errors(
    rolls: Sequence[SeenRoll], dice: DiceRules, ends: Mapping[int, set[int]]
) -> Iterator[int]:
    """The numbers of the rolls that break the rule of doubles, whether or not jail resets it."""
    doubles = unknown = frozenset(range(dice.doubles_to_jail + 1))

    @cache
    def after(roll: SeenRoll, doubles: frozenset[int]) -> frozenset[int]:
        tokens = (advance(Token(roll.start, run), Throw.of(*roll.faces), dice) for run in doubles)
        kept = frozenset(token.doubles for token in tokens if roll.end in ends[token.square])
        return kept | {0} if kept and roll.end == JAIL else kept

    for number, roll in enumerate(rolls):
        if not (doubles := after(roll, doubles)):
            doubles = unknown
            if roll.is_double:
                yield number


def _doubles_causes(
    rolls: Sequence[SeenRoll], ends: Mapping[int, set[int]], strays: int
) -> Iterator[str]:
    for cause, dice in doubles_faults().items():
        if next(islice(_doubles_errors(rolls, dice, ends), strays, None), None) is None:
            yield cause


def _card_causes(landings: Landings, signs: set[_Move]) -> list[str]:
    """The causes of catalogued faults that account for `signs`, the wrong and missing moves."""
    explained: dict[str, set[_Move]] = {}
    honest = _honest_ends()
    for fault in rule_faults() if signs else ():
        rules = fault.change(Rules()).squares
        ends = {square: squares_after(square, rules) for square in landings}
        added = {(square, end) for square in ends for end in ends[square] - honest[square]}
        lost = {(square, end) for square in ends for end in honest[square] - ends[square]}
        if added <= signs and not any(landings[square][end] for square, end in lost):
            explained[fault.cause] = added | lost
    causes = []
    while explained and signs:
        best = max(explained, key=lambda cause: len(explained[cause] & signs))
        if not explained[best] & signs:
            break
        causes.append(best)
        signs = signs - explained[best]
    return causes
