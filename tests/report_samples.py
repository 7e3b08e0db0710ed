"""Results for the tests of everything that renders them."""

from monocheck.results.model import (
    BranchCoverage,
    CheckResult,
    EntryResult,
    Results,
    UnrunLine,
)
from monocheck.spec.compression import EXAMPLE_TEXT
from monocheck.spec.odds import DEFAULT_READING, long_run_odds

REPLAY = f"monocheck replay implementations/packed '{EXAMPLE_TEXT}'"
ROUND_TRIP_FAILURE = CheckResult(
    "codec.round-trip",
    "fail",
    "player 1's money comes back wrong",
    EXAMPLE_TEXT,
    ("sent 32768, decoded -32768  (the other 127 fields match)",),
    REPLAY,
)
HOSTILE = (
    "<img src=x onerror=\"document.title='owned'\"></script><script>document.title='owned'</script>"
    "\x1b[2J\x1b]0;x\x07\x00\u202e\n# [red]a[/red] | `b` ``` [c](http://d) ]]> {{ 7*7 }} &amp; @e"
)


def codec(name, bits=409, size=244, **fields):
    witness = CheckResult("codec.worst-case", "pass", f"{bits} bits, as claimed", EXAMPLE_TEXT)
    usual = {
        "path": f"implementations/{name}",
        "name": name,
        "kind": "codec",
        "verdict": "pass",
        "cases": 16_000,
        "worst_bits": bits,
        "found_bits": bits,
        "encoder_bytes": size,
        "score": 2 * bits + size,
        "provisional": False,
        "profile": "standard",
        "output": "bits",
        "claim": "reached",
        "checks": (witness,),
    }
    return EntryResult(**usual | fields)


def failing(name="packed", **fields):
    usual = {"verdict": "fail", "score": None, "claim": None, "checks": (ROUND_TRIP_FAILURE,)}
    return codec(name, **usual | fields)


def simulator(name, **fields):
    usual = {
        "path": f"implementations/{name}",
        "name": name,
        "kind": "simulator",
        "verdict": "pass",
        "evidence": "odds",
        "resolution": 0.05,
        "reading": str(DEFAULT_READING),
        "answer": "101524",
        "sides": 4,
        "odds": long_run_odds(4),
        "checks": (CheckResult("simulator.answer", "pass", "prints 101524"),),
    }
    return EntryResult(**usual | fields)


def miscounting():
    odds = list(long_run_odds(4))
    odds[38] += 0.0045
    odds[39] -= 0.0044
    cause = "likely cause: the Chance card 'go to H2' always goes to T2"
    check = CheckResult("simulator.odds", "fail", "the odds fit no honest reading", "4", (cause,))
    unknown = dict.fromkeys(("evidence", "resolution", "reading"))
    return simulator("miscounts", verdict="fail", odds=tuple(odds), checks=(check,), **unknown)


def skipped(name):
    cause = CheckResult("submission.runs", "skipped", "ruby is missing", details=("Install Ruby.",))
    path = f"implementations/{name}"
    return EntryResult(path=path, name=name, kind="simulator", verdict="skipped", checks=(cause,))


def results(*entries, **fields):
    usual = {"seed": 7, "effort": "ci", "sandbox": "bubblewrap", "versions": {"monocheck": "0.1.0"}}
    return Results(**usual | fields, submissions=entries)


def hostile_results():
    """Every string that a results file can hold is `HOSTILE`."""
    checks = tuple(
        CheckResult(HOSTILE, outcome, HOSTILE, HOSTILE, (HOSTILE,), HOSTILE)
        for outcome in ("fail", "warn", "pass", "skipped")
    )
    text = dict.fromkeys(("language", "author", "hash"), HOSTILE)
    text |= {"hints": (HOSTILE,), "sources": {HOSTILE: 1}, "checks": checks}
    branches = {HOSTILE: BranchCoverage(2, 1, (UnrunLine(HOSTILE, 1, HOSTILE, HOSTILE),))}
    return results(
        codec(HOSTILE, branches=branches, **text),
        simulator("s" + HOSTILE, reading=HOSTILE, answer=HOSTILE, verdict="fail", **text),
        versions={HOSTILE: HOSTILE},
        shard=HOSTILE,
    )
