"""HackerRank's form of the problem: `N K` on stdin, and the names of the top K squares out."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from monocheck.results.evidence import Finding
from monocheck.simulator.cases import dice_finding
from monocheck.simulator.running.dice_input import SimulatorRun, named_squares, stdin_for
from monocheck.simulator.running.runner import Simulator
from monocheck.simulator.statistics.margins import is_possible
from monocheck.simulator.statistics.sample_size import RunLength
from monocheck.spec.board import SQUARES
from monocheck.spec.odds.answer import PLACES
from monocheck.spec.odds.invariants import GAME_ROLLS, swaps, true_odds
from monocheck.spec.odds.rules import BOARD_SIZE, QUESTION_SIDES

# With fewer, a program gives the right top three for four sides only by luck.
_FEWEST_ROLLS = 10_000
_FEWEST_SIDES = 4  # the form has no smaller dice
# A tally of visits lacks G2J, so a program may be unable to list the whole board.
_ASKED = (BOARD_SIZE, BOARD_SIZE - 1)


class Places(NamedTuple):
    checked: int = 0  # how many places; 0 for a program that is not in this form
    wrong: Finding | None = None
    doubt: Finding | None = None


def check_places(simulator: Simulator, first: SimulatorRun, dice: Sequence[int]) -> Places:
    """Checks the order of all places, if the program names K squares when it is given K."""
    if (named := len(named_squares(first.run.stdout))) < PLACES:
        return Places()
    if simulator.dice_input.stdin.strip() not in ("{sides}", stdin_for(PLACES)):
        return Places()

    def ask(sides: int, places: int) -> tuple[int, ...]:
        given = simulator.dice_input._replace(stdin=stdin_for(places))
        return named_squares(simulator.ask_with(given, sides).run.stdout)

    finding = partial(dice_finding, simulator.submission.entry)
    rolls = simulator.submission.manifest.rolls
    if named != PLACES and len(ask(QUESTION_SIDES, PLACES)) != PLACES:
        return Places()
    for count in _ASKED:
        if len(top := ask(QUESTION_SIDES, count)) in (count, PLACES):
            break
    if len(top) != count:
        if simulator.dice_input.stdin.strip() != stdin_for(PLACES):
            return Places()
        said = f"given `{QUESTION_SIDES} {count}` it names {len(top)} squares"
        return Places(doubt=finding(QUESTION_SIDES, f"only its top three are checked: {said}"))
    doubt = None
    for sides in dict.fromkeys((QUESTION_SIDES, *(n for n in dice if n >= _FEWEST_SIDES))):
        top = top if sides == QUESTION_SIDES else ask(sides, count)
        given = f"given `{sides} {count}`"
        if len(top) != count:
            doubt = doubt or finding(sides, f"{given} it names {len(top)} squares")
        elif twice := [square for square in top if top.count(square) > 1]:
            return Places(count, finding(sides, f"{given} it names {SQUARES[twice[0]].code} twice"))
        elif not is_possible(top, sides, RunLength(rolls or _FEWEST_ROLLS, GAME_ROLLS)):
            why = "no reading, shuffle or noise accounts for its order"
            return Places(count, finding(sides, f"{given} {_worst_swap(top, sides)}", [why]))
        elif not rolls and not is_possible(top, sides, RunLength()):
            why = "only noise can account for its order: set `rolls`"
            doubt = doubt or finding(sides, f"{given} {_worst_swap(top, sides)}", [why])
    return Places(count, doubt=doubt)


def _worst_swap(top: Sequence[int], sides: int) -> str:
    odds = true_odds(sides)
    early, late = max(swaps(top, sides), key=lambda pair: odds[pair[1]] - odds[pair[0]])
    return (
        f"it puts {SQUARES[early].code} ({odds[early]:.2%}) in place {top.index(early) + 1}, "
        f"ahead of {SQUARES[late].code} ({odds[late]:.2%})"
    )
