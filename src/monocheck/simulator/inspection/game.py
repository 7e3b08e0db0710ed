"""An observed game, checked roll by roll. The cards are not seen, only where they lead."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from monocheck.simulator.inspection.habits import keeps_the_rule_of_doubles, wrong_habits
from monocheck.simulator.inspection.landings import (
    Complaint,
    Landings,
    landings_of,
    missing_card,
    never_reached,
    squares_after,
    wrong_roll,
)
from monocheck.simulator.inspection.moves import SeenRoll
from monocheck.spec.odds.chain import outcomes
from monocheck.spec.odds.faults import RuleFault, rule_faults
from monocheck.spec.odds.invariants import ACCEPTED_RULES
from monocheck.spec.odds.movement import Token, advance
from monocheck.spec.odds.rules import Rules, Throw

_ROLLS_BEFORE = 10
_RARE_FAULT = 3  # how much likelier it must be, in log likelihood, to be named before a common one


class ObservedGame(NamedTuple):
    """The verdict on a logged game. With no `rules` and no `fault`, the log may be misread."""

    rolls: int
    rules: list[Rules]  # the accepted ones that every roll follows
    fault: Complaint | None = None


def judge_game(rolls: Sequence[SeenRoll]) -> ObservedGame:
    landings = landings_of(rolls)
    followed = {rules: _rolls_followed(rolls, rules) for rules in ACCEPTED_RULES}
    honest = [r for r, count in followed.items() if count == len(rolls) and _fits(landings, r)]
    # It may also mix the readings, and clear its doubles on only some of the ways to jail.
    if honest or (_fits(landings, Rules()) and keeps_the_rule_of_doubles(rolls)):
        return ObservedGame(len(rolls), honest)
    nearest = max(followed, key=followed.__getitem__)
    if not (cause := _cause(rolls, landings, followed[nearest])):
        return ObservedGame(len(rolls), [], wrong_habits(rolls, landings))
    message, story = (
        wrong_roll(rolls, followed[nearest])
        if followed[nearest] < len(rolls)
        else (missing_card(landings, *next(never_reached(landings, nearest.squares))), [])
    )
    return ObservedGame(len(rolls), [], (message, [*story, f"likely cause: {cause}"]))


def _cause(rolls: Sequence[SeenRoll], landings: Landings, wrong: int) -> str | None:
    """The cause of a catalogued fault that explains every roll, if there is one.

    The rolls just before number `wrong` are tried first, since they rule out most faults.
    """
    parts = (rolls[max(0, wrong - _ROLLS_BEFORE) : wrong + 1], rolls)
    fitting = [fault for fault in rule_faults() if _fits(landings, fault.change(Rules()))]
    for fault in sorted(fitting, key=lambda each: _surprise(landings, each)):
        for rules in map(fault.change, ACCEPTED_RULES):
            if all(_rolls_followed(part, rules) == len(part) for part in parts):
                return fault.cause
    return None


def _surprise(landings: Landings, fault: RuleFault) -> float:
    """The negative log likelihood of where the cards led."""
    rules = fault.change(Rules()).squares
    return (not fault.is_common) * _RARE_FAULT - sum(
        ends[end.square] * math.log(chance)
        for square, ends in landings.items()
        for end, chance in outcomes(Token(square), rules).items()
    )


def _fits(landings: Landings, rules: Rules) -> bool:
    return not any(never_reached(landings, rules.squares)) and all(
        ends.keys() <= squares_after(square, rules.squares) for square, ends in landings.items()
    )


def _after(roll: SeenRoll, doubles: frozenset[int], rules: Rules) -> list[Token]:
    reached = (
        advance(Token(roll.start, run), Throw.of(*roll.faces), rules.dice) for run in doubles
    )
    return [end for token in reached for end in outcomes(token, rules.squares)]


def _rolls_followed(rolls: Sequence[SeenRoll], rules: Rules) -> int:
    """How many rolls follow `rules`, before the first that does not.

    The count of doubles is not seen, so every value that it may have is tracked.
    """
    doubles = frozenset(range(rules.dice.doubles_to_jail + 1))
    steps: dict[tuple[SeenRoll, frozenset[int]], frozenset[int]] = {}
    for number, roll in enumerate(rolls):
        if (step := (roll, doubles)) not in steps:
            ends = _after(roll, doubles, rules)
            steps[step] = frozenset(end.doubles for end in ends if end.square == roll.end)
        if not (doubles := steps[step]):
            return number
    return len(rolls)
