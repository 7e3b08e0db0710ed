"""A proof as a person reads it, the same in the terminal, in Markdown and on the page."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from monocheck.printable import printable
from monocheck.reports.content.text_table import TextTable, table_of
from monocheck.results.model import EntryResult


class ReadableProof(NamedTuple):
    """A bound in words and figures. Every string is safe to print."""

    headline: str
    table: TextTable  # where the bits go; its last row is the bound
    gap: str | None
    source: list[str]  # the lines that the rows name, numbered
    witness: str | None


def proof_label(entry: EntryResult) -> str | None:
    """The text of the `proof` column: what is known of the worst case beyond the `claim`."""
    if entry.worst_case_evidence == "bounded":
        return f"at most {entry.bound_bits}"
    return (
        entry.worst_case_evidence if entry.worst_case_evidence in ("proved", "modelled") else None
    )


def readable_proof(entry: EntryResult) -> ReadableProof | None:
    """The entry's bound, from its source or its declared costs. None if it has none."""
    record = entry.proof
    most = entry.model_bits if entry.bound_bits is None else entry.bound_bits
    if record is None or most is None:
        return None
    parts = record.parts
    columns = {
        "part": [*(printable(part.name) for part in parts), "at most"],
        "bits": [*(_bits(part.bits) for part in parts), str(most)],
        "lines": [*(_ranges(part.lines) for part in parts), ""],
    }
    width = max((len(str(each.line)) for each in record.source), default=0)
    source = [f"{each.line:{width}}  {printable(each.text)}" for each in record.source]
    doubts = {
        "Lines that account for the gap": record.gap_lines,
        "Lines that no state was found to run both ways": record.untried_lines,
    }
    return ReadableProof(
        _headline(entry),
        table_of(columns, numeric=["bits"]),
        " ".join(f"{lead}: {_ranges(lines)}." for lead, lines in doubts.items() if lines) or None,
        source if entry.bound_bits is not None else [],
        record.witness and printable(record.witness),
    )


def _headline(entry: EntryResult) -> str:
    state = f"no {entry.profile} state takes more than"
    if entry.bound_bits is None:
        start = (
            f"By the declared costs, which are tested but not proved, {state} {entry.model_bits}"
        )
    else:
        start = f"By the encoder's source, {state} {entry.bound_bits}"
    return f"{start} bits. The witness takes {entry.found_bits}."


def _bits(bits: float) -> str:
    return f"{bits:.2f}".removesuffix(".00")


def _ranges(lines: Sequence[int]) -> str:
    """Such as "3-5, 9"."""
    runs = groupby(enumerate(sorted(set(lines))), key=lambda pair: pair[1] - pair[0])
    spans = ([line for _, line in run] for _, run in runs)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)
