"""The search: the wrong codecs that it catches, the worst cases that it reaches, and its stages."""

from functools import cache
from statistics import median_high

from benchmarks.page import Table, left_out, names
from benchmarks.running import Plan
from benchmarks.tables.one_search import Searched, Task, search
from corpus import Group, example, examples
from monocheck.search.scheduler import STAGES

WRONG: tuple[Group, ...] = ("unseen-faults", "known-faults", "rare-faults", "output-faults")
HONEST: tuple[Group, ...] = ("derived-worst-cases", "hard-worst-cases")
# A stage that only helps others is never first, so it is also left out on the hardest codecs.
_FEWEST_TRIALS = 4


@cache
def _whole_searches(plan: Plan, groups: tuple[Group, ...]) -> tuple[dict[str, Searched], list[str]]:
    """By codec, and then the codecs whose language is missing. The tables share them."""
    codecs = [each.name for group in groups for each in plan.sample(examples(group))]
    found = dict(zip(codecs, plan.map(search, [Task(c, plan.seed) for c in codecs]), strict=True))
    return {c: run for c, run in found.items() if run}, [c for c in codecs if not found[c]]


def _by_group(runs: dict[str, Searched]) -> list[tuple[list[str], dict[str, Searched]]]:
    """With the first cells of each row. Those that are held out come first."""
    rows: dict[tuple[bool, str], dict[str, Searched]] = {}
    for codec, run in runs.items():
        expected = example(codec).expected
        rows.setdefault((expected.tuned, expected.group), {})[codec] = run
    return [
        ([f"`{group}`", "tuned" if is_tuned else "**held out**"], rows[is_tuned, group])
        for is_tuned, group in sorted(rows, key=lambda key: key[0])
    ]


def _successes(runs: dict[str, Searched]) -> list[object]:
    """How many there were, and the median and the most of their cases."""
    cases = [run.cases for run in runs.values() if run.found_by]
    return [
        f"{len(cases)} of {len(runs)}",
        *([median_high(cases), max(cases)] if cases else ["", ""]),
    ]


def wrong_codecs(plan: Plan) -> Table:
    runs, missing = _whole_searches(plan, WRONG)
    return Table(
        ["group", "", "caught", "median cases", "most cases", "missed"],
        [
            [*cells, *_successes(some), names(c for c, run in some.items() if not run.found_by)]
            for cells, some in _by_group(runs)
        ],
        f"One search of each of {len(runs)} codecs, with seed {plan.seed}.{left_out(missing)}",
    )


def worst_cases(plan: Plan) -> Table:
    runs, missing = _whole_searches(plan, HONEST)
    whole = {codec: run for codec, run in runs.items() if run.bits is not None}
    short = {codec: example(codec).expected.worst_bits - run.bits for codec, run in whole.items()}
    return Table(
        ["group", "", "reached", "median cases", "most cases", "missed, and by how many bits"],
        [
            [*cells, *_successes(some), ", ".join(f"`{c}` ({short[c]})" for c in some if short[c])]
            for cells, some in _by_group(whole)
        ],
        f"One hunt on each of {len(runs)} codecs, with seed {plan.seed}. "
        f"{len(runs) - len(whole)} of them lost a state.{left_out(missing)}",
        [f"{codec} lost a state" for codec in runs if codec not in whole]
        + [f"{codec} went past its worst case" for codec, bits in short.items() if bits < 0],
    )


def stages(plan: Plan) -> Table:
    runs = _whole_searches(plan, WRONG)[0] | _whole_searches(plan, HONEST)[0]
    # A hunt that misses runs all its cases, and the hard worst cases tell as much as both groups.
    spared = {each.name for each in examples("derived-worst-cases")}
    won = {codec: run for codec, run in runs.items() if run.found_by and codec not in spared}
    hardest = sorted(won, key=lambda codec: -won[codec].cases)
    firsts = {row.source: [c for c in won if won[c].found_by == row.source] for row in STAGES}
    tasks = [
        Task(codec, plan.seed, stage)
        for stage, own in firsts.items()
        for codec in [*dict.fromkeys(own + hardest)][: max(len(own), plan.count(_FEWEST_TRIALS))]
    ]
    again = dict(zip(tasks, plan.map(search, tasks), strict=True))
    rows = []
    for stage, own in firsts.items():
        tried = {task.codec: run for task, run in again.items() if task.without == stage}
        lost = [codec for codec, run in tried.items() if not (run and run.found_by)]
        rows.append([stage, len(own), len(tried), len(lost), names(lost)])
    return Table(
        ["stage", "first on", "left out on", "lost", "which"],
        rows,
        f"{len(tasks)} more searches, among {len(won)} codecs that the whole search caught or "
        f"reached, with seed {plan.seed}.",
    )
