"""Running the states that the prover chose, to see whether its model of the source is right."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from monocheck.codec.repeats import confirm
from monocheck.prover.job import PredictedRun, Prediction
from monocheck.sandbox import Run
from monocheck.search.feedback import Sample
from monocheck.search.loop import Search
from monocheck.spec.compression import State, is_valid, parse_state

PROOF = "proof"  # the source of the prover's states


class Miss(NamedTuple):
    state: str | None
    cause: str


def first_miss(search: Search, predictions: Sequence[Prediction]) -> Miss | None:
    """The states are cases like any other: one may raise `RoundTripFailed`."""
    parsed = {parse_state(each.state): each for each in predictions}
    due = {state: each for state, each in parsed.items() if is_valid(state, search.profile)}
    for state, fresh in _fresh_runs(search, due):
        if cause := departure(due[state].outcomes, fresh, is_fresh=True):
            return Miss(due[state].state, cause)
    return None


def _fresh_runs(search: Search, due: Mapping[State, Prediction]) -> Iterator[tuple[State, Run]]:
    """Of the rare states, where a warm run is likeliest to differ, and of those missed warm."""
    rare = [state for state in due if due[state].is_rare]
    usual = [state for state in due if not due[state].is_rare]
    warm_trips, fresh_trips = search.trips(PROOF, usual), search.trips(PROOF, rare, fresh=True)
    yield from zip(rare, (trip.encoded for trip in fresh_trips), strict=True)
    for state, warm in zip(usual, warm_trips, strict=True):
        if departure(due[state].outcomes, warm.encoded, is_fresh=False):
            confirm(search, Sample(state, warm.output))
            yield state, search.trips(PROOF, [state], fresh=True)[0].encoded


def departure(outcomes: Sequence[PredictedRun], run: Run, *, is_fresh: bool) -> str | None:
    """How the run differs from the last of the outcomes. None if it fits any of them."""
    causes = [_departure(outcome, run, is_fresh) for outcome in outcomes]
    return causes[-1] if all(causes) else None


def _departure(outcome: PredictedRun, run: Run, is_fresh: bool) -> str | None:
    output, line = run.stdout, outcome.error_line
    # The model passes over the errors of operations, which can only cut an output short.
    is_cut_short = run.status != 0 and len(output) < outcome.shortest
    if not (is_cut_short or outcome.shortest <= len(output) <= outcome.longest):
        sizes = " to ".join(map(str, sorted({outcome.shortest, outcome.longest})))
        return f"it predicted {sizes} bytes of output for an input that gives {len(output)}"
    if not all(text.startswith(output[at : at + len(text)]) for at, text in outcome.known):
        return "it predicted another output than an input gives"
    if line is None or is_cut_short:
        return None
    is_there = not is_fresh or re.search(rb"line %d\b|:%d:" % (line, line), run.stderr)
    if run.status == 0 or not is_there:
        return f"it predicted an error on line {line}, where a run does not end"
    return None
