"""A failed trace, in words."""

from collections.abc import Iterator, Sequence
from itertools import product

from monocheck.simulator.trace.replay import Trace, TracedGame
from monocheck.spec.board import CHANCE_CARDS, CHEST_CARDS, DECK_SIZE
from monocheck.spec.odds.answer import square_label
from monocheck.spec.odds.faults import rule_faults
from monocheck.spec.odds.invariants import HONEST_RULES
from monocheck.spec.odds.movement import Token, advance
from monocheck.spec.odds.rules import Rules, Throw

_ROLLS_SHOWN = 10


def _rolls_in_words(game: TracedGame, rules: Rules) -> Iterator[str]:
    token, script, drawn = Token(), game.script, [0, 0]
    for number, (roll, move) in enumerate(zip(script.rolls, script.moves(rules), strict=True), 1):
        steps = [square_label(advance(token, Throw.of(*roll), rules.dice).square)]
        piles = ((script.chance, CHANCE_CARDS), (script.chest, CHEST_CARDS))
        for pile, drew in enumerate((move.drew_chance, move.drew_chest)):
            order, cards = piles[pile]
            steps += [f"draws '{cards[order[drawn[pile] % DECK_SIZE]].name}'"] * drew
            drawn[pile] += drew
        if steps[0] != square_label(move.token.square):
            steps.append(f"ends on {square_label(move.token.square)}")
        yield f"roll {number}: {roll[0]}+{roll[1]} to {', '.join(steps)}"
        token = move.token


def describe_trace(failed: Trace, others: Sequence[TracedGame] = ()) -> tuple[str, list[str]]:
    """A message and its details. `others` are more of the program's games, to find the cause."""
    games = failed.games
    rules = max(
        HONEST_RULES, key=lambda each: sum(game.follows(each) for game in (*games, *others))
    )
    wrong = next((game for game in games if game.is_impossible), None)
    if wrong:
        rules = max((rules, *HONEST_RULES), key=wrong.agrees_for)
    wrong = wrong or next((game for game in games if not game.follows(rules)), None)
    if wrong is None or (failed.mishap and not wrong.printed):
        return f"given scripts, {failed.mishap[0]}", list(failed.mishap[1:])
    roll, rolls = wrong.agrees_for(rules), len(wrong.script.rolls)
    details = list(_rolls_in_words(wrong, rules))[: roll + 1][-_ROLLS_SHOWN:]
    if roll >= min(rolls, len(wrong.printed)):
        message = f"it prints {len(wrong.printed)} squares for a script of {rolls} rolls"
    else:
        due = list(wrong.script.moves(rules))[roll].token.square
        message = f"roll {roll + 1} ends on {wrong.printed[roll][:20]}, not {square_label(due)}"
    if not wrong.is_impossible:
        message = f"no one reading fits every game: {message}"
        details.append(f"the other games follow: {', '.join(HONEST_RULES[rules].choices()[:2])}")
    elif len(games) > 1:
        details.append("it fails only among other games in the same process")
    cause = _cause([*games, *others]) if others else None
    return message, [*details, *failed.mishap, *([f"likely cause: {cause}"] if cause else [])]


def _cause(games: Sequence[TracedGame]) -> str | None:
    for fault, rules in product(rule_faults(), HONEST_RULES):
        changed = fault.change(rules)
        decks = (changed.squares.chance, changed.squares.chest)
        is_scriptable = all(len(deck[0][1]) == DECK_SIZE for deck in decks)
        if is_scriptable and all(game.follows(changed) for game in games):
            return fault.cause
    return None
