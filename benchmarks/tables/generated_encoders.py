"""The prover on trial: no bound may be under the true maximum of a generated encoder."""

import signal
from collections import Counter
from contextlib import nullcontext
from functools import partial
from itertools import product

from benchmarks.page import Table
from benchmarks.running import Plan
from corpus.generated import grammar, ruby_grammar
from corpus.generated.cut_down import small_limits

_UNDER, _OWN_FAULT, _GIVEN_UP = "under the maximum", "the prover crashed", "given up"
_OUTCOMES = (_UNDER, "exact", "above it", "refused", _OWN_FAULT, _GIVEN_UP)
_ENCODERS = {"as they are": 1_500, "shrunk": 500}  # by the prover's tables
_GRAMMARS = {"Python": grammar, "Ruby": ruby_grammar}
_MOST_SECONDS = 3  # of CPU, for one encoder
_SEEDS_APART = 10**9  # so that no two samples share an encoder


class _TooSlow(BaseException):
    """Not an `Exception`, which the prover would take for its own fault."""


def _give_up(*_: object) -> None:
    raise _TooSlow


def _outcome(seed: int, language: str, is_shrunk: bool) -> str:
    encoder = _GRAMMARS[language].generate(seed)
    signal.signal(signal.SIGVTALRM, _give_up)
    with small_limits() if is_shrunk else nullcontext():
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, _MOST_SECONDS)
            trial = encoder.tried()
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except _TooSlow:
            return _GIVEN_UP
    return _OWN_FAULT if "own fault" in (trial.refusal or "") else trial.outcome


def measure(plan: Plan) -> Table:
    rows, faults, first = [], [], plan.seed * _SEEDS_APART
    for language, (tables, usual) in product(_GRAMMARS, _ENCODERS.items()):
        seeds = range(first, first := first + plan.count(usual))
        outcomes = plan.map(
            partial(_outcome, language=language, is_shrunk=tables == "shrunk"), seeds
        )
        counts = Counter(outcomes)
        rows.append([language, tables, len(seeds), *(counts[name] for name in _OUTCOMES)])
        faults += [
            f"{outcome}, with tables {tables}: {_GRAMMARS[language].__name__}.generate({seed})"
            for seed, outcome in zip(seeds, outcomes, strict=True)
            if outcome in (_UNDER, _OWN_FAULT)
        ]
    caption = f"With seed {plan.seed}. An encoder is given up after {_MOST_SECONDS} s of CPU time."
    return Table(["language", "the prover's tables", "encoders", *_OUTCOMES], rows, caption, faults)
