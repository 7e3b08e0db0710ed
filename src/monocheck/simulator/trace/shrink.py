"""The smallest scripts that still break the rules. Each round of candidates is one process."""

from collections.abc import Iterator
from itertools import combinations

from monocheck.sandbox import Runner
from monocheck.simulator.trace.replay import Trace, TracedGame, run_trace
from monocheck.spec.board import DECK_SIZE
from monocheck.spec.odds.answer import UNSHUFFLED
from monocheck.spec.odds.invariants import HONEST_RULES
from monocheck.spec.odds.rules import Rules
from monocheck.strategies.dice import CHANCE_SQUARES, CHEST_SQUARES, Script, on_top, routes

_ROUNDS = 12
_CUTS = 40  # places tried in each round, for each kind of cut
_STAY = DECK_SIZE - 1  # the last card of either deck moves nobody


def shrink(runner: Runner, failed: Trace) -> Trace:
    """A smaller trace that still fails when it is played alone, in a new process."""
    if any("limit" in line for line in failed.mishap[:1]):
        return failed  # each try could take the whole time limit
    impossible = [game for game in failed.games if game.is_impossible]
    if impossible:
        shortest = min(impossible, key=lambda game: _size(_until_wrong(game)))
        suspects = [_shrunk(runner, shortest)]
    else:
        suspects = _contradiction(failed.games)
    if suspects and not (alone := run_trace(runner, suspects)).rules:
        return alone
    return _halved(runner, failed)


def _size(script: Script) -> tuple[int, int]:
    decks = (script.chance, script.chest)
    return len(script.rolls), sum(a > b for deck in decks for a, b in combinations(deck, 2))


def _until_wrong(game: TracedGame) -> Script:
    right = max(map(game.agrees_for, HONEST_RULES))
    return game.script._replace(rolls=game.script.rolls[: right + 1])


def _shrunk(runner: Runner, game: TracedGame) -> Script:
    best = _until_wrong(game)
    for _ in range(_ROUNDS):
        candidates = [
            each for each in dict.fromkeys(_simpler(best, game)) if _size(each) < _size(best)
        ]
        tried = run_trace(runner, candidates).games if candidates else []
        failing = [each for each in tried if each.is_impossible]
        if not failing:
            break
        game = min(failing, key=lambda each: _size(_until_wrong(each)))
        best = _until_wrong(game)
    return best


def _simpler(script: Script, game: TracedGame) -> Iterator[Script]:
    rolls = script.rolls
    moves = list(script.moves(max(HONEST_RULES, key=game.agrees_for)))
    # The same last rolls, from the same square and cards, reached by the shortest way.
    for kept in range(1, min(len(rolls), _CUTS)):
        before = moves[:-kept]
        token = before[-1].token
        chance = _cycled(script.chance, sum(move.drew_chance for move in before))
        chest = _cycled(script.chest, sum(move.drew_chest for move in before))
        yield Script(
            routes()[token] + rolls[-kept:],
            on_top(_STAY, chance) if token.square in CHANCE_SQUARES else chance,
            on_top(_STAY, chest) if token.square in CHEST_SQUARES else chest,
        )
    for width in {1, 2, len(rolls) // 8, len(rolls) // 2} - {0}:
        for start in range(0, len(rolls) - width, max(1, len(rolls) // _CUTS)):
            yield script._replace(rolls=rolls[:start] + rolls[start + width :])
    for kept in range(DECK_SIZE):
        yield script._replace(chance=_sorted_after(kept, script.chance))
        yield script._replace(chest=_sorted_after(kept, script.chest))


def _cycled(deck: tuple[int, ...], draws: int) -> tuple[int, ...]:
    return deck[draws % DECK_SIZE :] + deck[: draws % DECK_SIZE]


def _sorted_after(kept: int, deck: tuple[int, ...]) -> tuple[int, ...]:
    return (*deck[:kept], *(card for card in UNSHUFFLED if card not in deck[:kept]))


def _contradiction(games: list[TracedGame]) -> list[Script]:
    """Two games that are each honest, but under no common reading."""
    shortest: dict[frozenset[Rules], Script] = {}
    for game in sorted(games, key=lambda game: _size(game.script)):
        shortest.setdefault(frozenset(filter(game.follows, HONEST_RULES)), game.script)
    pairs = ([shortest[a], shortest[b]] for a, b in combinations(shortest, 2) if not a & b)
    return next(pairs, [])


def _halved(runner: Runner, failed: Trace) -> Trace:
    """Drops half of the games while the rest still fail.

    This serves where a crash loses the output, or one game spoils the next.
    """
    while len(failed.games) > 2:
        scripts = [game.script for game in failed.games]
        middle = len(scripts) // 2
        halves = (run_trace(runner, half) for half in (scripts[: middle + 1], scripts[middle:]))
        if (smaller := next((half for half in halves if not half.rules), None)) is None:
            break
        failed = smaller
    return failed
