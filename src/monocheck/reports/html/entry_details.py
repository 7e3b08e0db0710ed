"""Everything that the page says about one entry."""

from typing import NamedTuple

from monocheck.reports.content.commands import recheck_of, replay_of
from monocheck.reports.content.notices import case_sources, notices
from monocheck.reports.content.proof import ReadableProof, readable_proof
from monocheck.reports.content.tables import VERDICT
from monocheck.reports.html.diagnosis import likely_cause
from monocheck.reports.html.heat_map import HeatMap, heat_map
from monocheck.results.model import CheckResult, EntryResult, Results
from monocheck.spec.compression import State, StateError, format_state, parse_state

_OUTCOME_ORDER = ("fail", "warn", "pass", "skipped")


class ShownInput(NamedTuple):
    """The input that a reader most wants to see."""

    title: str
    text: str
    state: State | None = None  # None: the text is not a state
    replay: str | None = None
    is_under_its_check: bool = False  # the text and the command are given there


class EntryDetails(NamedTuple):
    entry: EntryResult
    label: str
    verdict: str
    headline: str
    facts: dict[str, object]
    rerun: str
    shown_input: ShownInput | None
    heat: HeatMap | None
    checks: list[CheckResult]  # failures first
    proof: ReadableProof | None


def details_of(entry: EntryResult, label: str, results: Results) -> EntryDetails:
    return EntryDetails(
        entry,
        label,
        VERDICT.text(entry),
        _headline(entry),
        _facts(entry),
        recheck_of(entry, results),
        _shown_input(entry, results),
        heat_map(entry),
        sorted(entry.checks, key=lambda check: _OUTCOME_ORDER.index(check.outcome)),
        readable_proof(entry),
    )


def _headline(entry: EntryResult) -> str:
    if cause := likely_cause(entry):
        return cause
    found = notices(entry)
    failures = [notice for notice in found if notice.tag in ("FAIL", "KNOWN")]
    headlines = [notice.headline for notice in failures[:1] or found[-1:]]
    if entry.verdict == "pass" and entry.score is not None:
        headlines.insert(0, f"score {entry.score}")
    elif entry.verdict == "pass" and entry.evidence:
        headlines.insert(0, f"evidence: {entry.evidence}")
    return "; ".join(headlines)


def _facts(entry: EntryResult) -> dict[str, object]:
    facts = {
        "path": entry.path,
        "author": entry.author,
        "language": entry.language,
        "largest output": None if entry.found_bits is None else f"{entry.found_bits} bits",
        "mean output": None if entry.mean_bits is None else f"{entry.mean_bits:.1f} bits",
        "cases": case_sources(entry) or (entry.cases and f"{entry.cases:,}"),
        "reading": entry.reading,
        "sandbox": entry.sandbox,
        "checked in": None if entry.seconds is None else f"{entry.seconds:.1f} s",
        "hash": entry.hash,
    }
    return {name: fact for name, fact in facts.items() if fact is not None}


def _shown_input(entry: EntryResult, results: Results) -> ShownInput | None:
    """A codec's failing input, or else the worst case, or else any that a check kept."""
    with_witness = [check for check in entry.checks if check.witness]
    if entry.kind != "codec" or not with_witness:
        return None
    check = max(with_witness, key=lambda c: (c.outcome == "fail", c.id == "codec.worst-case"))
    text = check.witness or ""
    if check.outcome == "fail":
        title = f"The input that fails {check.id}"
    else:
        title = "The worst case found" if check.id == "codec.worst-case" else f"From {check.id}"
    try:
        state = parse_state(text)
    except StateError:
        return ShownInput(title, text, is_under_its_check=bool(check.replay))
    replay = replay_of(format_state(state), entry, results)
    return ShownInput(title, text, state, replay, bool(check.replay))
