"""Every wrong simulator of the corpus must fail, and every honest one pass."""

from collections import Counter
from functools import partial

from benchmarks.page import Table, left_out, names
from benchmarks.running import Finished, Monocheck, Plan
from corpus import Example, Group, Verdict, examples

ROWS: tuple[tuple[Group, Verdict], ...] = (
    ("simulator-faults", "fail"),
    ("answer-only", "fail"),
    ("scratch-work", "fail"),
    ("readings", "pass"),
    ("answer-only", "pass"),
    ("scratch-work", "pass"),
)


def _check(entry: Example, seed: int) -> Finished:
    return Monocheck().run("check", entry.path, f"--seed={seed}", "--effort=ci")


def _is_as_due(entry: Example, run: Finished) -> bool:
    failed, due = {each["id"] for each in run.checks("fail")}, entry.expected
    return run.verdict == due.verdict and (not due.check or due.check in failed)


def _how(run: Finished) -> str:
    """The first check that it failed, or the evidence of its pass."""
    return run.checks("fail")[0]["id"] if run.verdict == "fail" else run.result["evidence"]


def measure(plan: Plan) -> Table:
    chosen = {(group, due): plan.sample(examples(group, verdict=due)) for group, due in ROWS}
    every = [entry for entries in chosen.values() for entry in entries]
    runs = dict(zip(every, plan.map(partial(_check, seed=plan.seed), every), strict=True))
    missing = [entry.name for entry in every if runs[entry].verdict == "skipped"]
    rows, faults = [], []
    for (group, due), entries in chosen.items():
        ran = [entry for entry in entries if entry.name not in missing]
        right = [entry for entry in ran if _is_as_due(entry, runs[entry])]
        others = [entry for entry in ran if entry not in right]
        ways = Counter(_how(runs[entry]) for entry in right).most_common()
        how = ", ".join(f"`{way}` {times}" for way, times in ways)
        share = f"{len(right)} of {len(ran)}"
        rows.append([f"`{group}`", due, share, how, names(entry.name for entry in others)])
        faults += [f"{e.name}: {runs[e].complaint}" for e in others if due == "pass"]
    return Table(
        ["group", "due", "as due", "first failing check, or evidence", "misjudged"],
        rows,
        f"One check of each of {len(every) - len(missing)} simulators, with seed {plan.seed}."
        f"{left_out(missing)}",
        faults,
    )
