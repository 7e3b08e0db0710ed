"""Games so small that an encoder can be run on every state, and the prover compared with that."""

import io
import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import product
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from msgspec.structs import astuple

from monocheck.codec.bounding.predictions import departure
from monocheck.prover import prover
from monocheck.prover.fields import shapes
from monocheck.prover.job import ProofJob
from monocheck.prover.maximise.arrays import evaluate_all
from monocheck.prover.maximise.ranges import narrowed, pinned
from monocheck.prover.terms.term import UNKNOWN_SUPPORT, Term, below
from monocheck.prover.trials import comparing
from monocheck.sandbox import Run
from monocheck.spec.compression import count, unrank
from monocheck.spec.compression.fields import fields, spell
from monocheck.spec.compression.scoring import size_in_bits
from monocheck.spec.compression.state import Game

_SMALLEST = {
    "max_players": 1,
    "max_money": 0,
    "squares": 1,
    "jail": 0,
    "go_to_jail": 9,
    "max_jail_turns": -1,
    "properties": 0,
    "blocks": (),
    "hotel_level": 1,
    "deck_size": 2,
}
_SIZES = {
    "money": {"max_money": 11, "squares": 3},
    "players": {"max_players": 2, "max_money": 2},
    "jail": {"max_money": 3, "squares": 4, "jail": 1, "go_to_jail": 2, "max_jail_turns": 1},
    "streets": {"max_money": 1, "properties": 2, "blocks": ((0, 1),), "hotel_level": 2}
    | {"houses": 1, "hotels": 1},
    "owners": {"max_players": 2, "properties": 1, "blocks": ((0,),), "hotels": 1},
    "decks": {"max_money": 3, "deck_size": 3},
}
GAMES = {name: Game(**_SMALLEST | sizes) for name, sizes in _SIZES.items()}
# With about half the states, for where there are thousands of encoders.
_POORER = {"money": 5, "players": 1, "jail": 1, "streets": 0, "decks": 1}
POOR_GAMES = GAMES | {name: replace(GAMES[name], max_money=most) for name, most in _POORER.items()}
_SMALL_LIMITS = {"SMALL_TABLE": 16, "LARGE_TABLE": 256, "_BEAM": 2, "_BEAM_OF_BIG_NUMBERS": 2}
_SMALL_LIMITS |= {"_MOST_VALUES_IN_A_BEAM": 2, "_CELLS_AT_ONCE": 256, "_FEW_VARIABLES": 2}
_STATES_WITH_UNKNOWNS = 4  # of each shape: intervals are worked out one state at a time


class Trial(NamedTuple):
    maximum: int  # of the real runs
    bound: int | None
    refusal: str | None
    underrated: str | None  # a state whose real output is longer than the prover has it
    mispredicted: str | None  # a state on which a check would withdraw the bound, and why
    untried_lines: tuple[int, ...]
    crashes: int  # real runs that ended in an error

    @property
    def is_sound(self):
        if self.bound is None:
            return self.refusal not in (prover.DEPARTURE, comparing.DOES_NOT_RUN)
        return self.bound >= self.maximum and not (self.underrated or self.mispredicted)

    @property
    def outcome(self):
        if not self.is_sound:
            return "under the maximum"
        if self.bound is None:
            return "refused"
        return "exact" if self.bound == self.maximum else "above it"


@cache
def texts_of(game, profile):
    """By state. The spec's numbering lists them, so nothing is shared with the prover."""
    states = (unrank(number, profile, game) for number in range(count(profile, game)))
    return {state: "".join(f"{spell(value)};" for _, value in fields(state)) for state in states}


def really_run(code, text):
    """What it has written when it stops, and whether it stops in an error."""
    streams, written = (sys.stdin, sys.stdout, sys.argv), io.BytesIO()
    sys.argv = ["encoder.py", text]
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{text}\n".encode()), "utf-8")
    sys.stdout = io.TextIOWrapper(written, "utf-8", write_through=True)
    try:
        with suppress(SystemExit):
            exec(code, {"__name__": "__main__"})
        return written.getvalue(), False
    except Exception:
        return written.getvalue(), True
    finally:
        sys.stdin, sys.stdout, sys.argv = streams


_assignments = {}


def _assignments_of(variables):
    """By shape: its valid states, and a row of the variables' values for each."""
    asked = variables.game, variables.profile
    if asked not in _assignments:
        valid, found = texts_of(*asked), defaultdict(dict)
        for row in product(*(range(leaf.low, leaf.high + 1) for leaf in variables.every)):
            assignment = dict(zip(variables.every, row, strict=True))
            for shape in shapes(variables.profile, variables.game):
                if (state := variables.state(shape, assignment)) in valid:
                    found[shape][state] = row
        assert sum(map(len, found.values())) == len(valid)
        _assignments[asked] = {s: ([*by], np.array([*by.values()])) for s, by in found.items()}
    return _assignments[asked]


def _lengths(endings, variables):
    """Each state, or a few where a length is only known to lie in an interval, with its length."""
    for shape, (states, rows) in _assignments_of(variables).items():
        bits = [ending.bits for ending in endings if ending.shape == shape]
        terms, nodes = [each for each in bits if type(each) is Term], below(*bits)
        most = np.full(len(states), max((b for b in bits if type(b) is not Term), default=0))
        if any(term.support & UNKNOWN_SUPPORT for term in terms):
            for at in np.linspace(0, len(states) - 1, _STATES_WITH_UNKNOWNS, dtype=int):
                values = dict(zip(variables.every, rows[at].tolist(), strict=True))
                ranges = narrowed(nodes, pinned(values))
                yield states[at], max(most[at], *(ranges[term][1] for term in terms))
        else:
            values = evaluate_all(nodes, dict(zip(variables.every, rows.T, strict=True)))
            yield from zip(states, np.max([most, *map(values.get, terms)], axis=0), strict=True)


@contextmanager
def small_limits():
    """So that a cut-down state overflows the prover's tables and beams, as a real one does."""
    import_module(f"{prover.__package__}.python.program")
    modules = [each for name, each in sys.modules.items() if name.startswith(prover.__package__)]
    with ExitStack() as stack:
        for name, limit in _SMALL_LIMITS.items():
            users = [module for module in modules if hasattr(module, name)]
            assert users, name
            for module in users:
                stack.enter_context(patch.object(module, name, limit))
        yield


def try_encoder(source, game=GAMES["money"], profile="standard", form="bytes", share_seen=0):
    """A right maximum may hide a wrong value, so the length in each state is compared too.

    The prover is told the longest output of `share_seen` of the states, as after a search.
    """
    code, texts = compile(source, "encoder.py", "exec"), texts_of(game, profile)
    runs = {state: really_run(code, text) for state, text in texts.items()}
    return try_against(runs, "python", source, game, profile, form, share_seen)


def try_against(runs, language, source, game, profile, form, share_seen=0):
    """`runs` has, by state, the real output and whether the run ended in an error."""
    texts = texts_of(game, profile)
    is_free = all(
        output.endswith(b"\n") for output, has_crashed in runs.values() if output or not has_crashed
    )
    sizes = {
        state: size_in_bits(output, form, newline_is_free=is_free)
        for state, (output, _) in runs.items()
    }
    refine, seen = prover.refine, []

    def refine_and_look(endings, variables, *rest):
        seen.extend(_lengths(endings, variables))
        return refine(endings, variables, *rest)

    job = ProofJob(
        language=language,
        source=source.encode(),
        profile=profile,
        form=form,
        reached_bits=max([*sizes.values()][: int(len(sizes) * share_seen)], default=0),
        takes_argument="sys.argv[1]" in source,
    )
    with patch.object(prover, "refine", refine_and_look):
        proof = prover.prove(job, game)
    assert seen or proof.refusal
    underrated = next((texts[state] for state, bits in seen if bits < sizes.get(state, 0)), None)
    crashes = sum(has_crashed for _, has_crashed in runs.values())
    maximum = max(sizes.values(), default=0)
    missed = next(_misses(proof.predictions, {texts[state]: runs[state] for state in runs}), None)
    return Trial(
        maximum, proof.bound_bits, proof.refusal, underrated, missed, proof.untried_lines, crashes
    )


def _misses(predictions, runs):
    for text, outcomes, _ in map(astuple, predictions):
        output, has_crashed = runs[text]
        if cause := departure(outcomes, Run(output, status=has_crashed), is_fresh=False):
            yield f"{text}: {cause}"
