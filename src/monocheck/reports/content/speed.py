"""The figures of `monocheck bench` as tables, the fastest entry first."""

from collections.abc import Callable, Sequence

from monocheck.reports.content.tables import Board, TableColumn, board_of, labels
from monocheck.results.model import EntryResult, Timing
from monocheck.results.ranking import Leaderboard, standings

_MIB = 1 << 20


def _figure(
    role: str, read: Callable[[Timing], float | None], unit: float
) -> Callable[[EntryResult], float | None]:
    def value(entry: EntryResult) -> float | None:
        timing = (entry.bench or {}).get(role)
        found = read(timing) if timing else None
        return None if found is None else found / unit

    return value


def _work(role: str, heading: str, form: str) -> tuple[TableColumn, TableColumn]:
    return (
        TableColumn(f"{heading} ms", _figure(role, lambda t: t.work_seconds, 1e-3), form),
        TableColumn("IQR", _figure(role, lambda t: t.work_iqr_seconds, 1e-3), form),
    )


def _total(heading: str, read: Callable[[Timing], float | None]) -> TableColumn:
    """A column of the sum over an entry's programs, in milliseconds."""

    def value(entry: EntryResult) -> float | None:
        parts = [read(timing) for timing in (entry.bench or {}).values()]
        return 1e3 * sum(filter(None, parts)) if parts and None not in parts else None

    return TableColumn(heading, value, ",.1f")


def _peak(entry: EntryResult) -> int | None:
    return max((each.peak_bytes // _MIB for each in (entry.bench or {}).values()), default=None)


_FRESH = (
    _total("start-up", lambda timing: timing.start_up_seconds),
    _total("whole", lambda timing: timing.seconds),
    TableColumn("MiB", _peak, ",d"),
)
_TABLES = {
    "codec": (
        *_work("encoder", "encode", ",.3f"),
        *_work("decoder", "decode", ",.3f"),
        *_FRESH,
        TableColumn("mean bits", lambda entry: entry.mean_bits, ".1f"),
        TableColumn("worst bits", lambda entry: entry.worst_bits, "d"),
    ),
    "simulator": (
        *_work("simulator", "answer", ",.1f"),
        *_FRESH,
        TableColumn(
            "million rolls/s", _figure("simulator", lambda t: t.rolls_per_second, 1e6), ",.1f"
        ),
    ),
}


def _milliseconds(entry: EntryResult) -> tuple[float] | None:
    """The time to rank by: its work, or else its whole time, rounded as shown so that ties hold."""
    if entry.verdict != "pass" or not entry.bench:
        return None
    digits = 3 if entry.kind == "codec" else 1
    times = (t.seconds if t.work_seconds is None else t.work_seconds for t in entry.bench.values())
    return (round(sum(round(1e3 * seconds, digits) for seconds in times), digits),)


def speed_boards(entries: Sequence[EntryResult]) -> list[Board]:
    """A board for each kind of entry that has been timed."""
    names, found = labels(entries), []
    for kind, columns in _TABLES.items():
        own = [entry for entry in entries if entry.kind == kind]
        if any(entry.bench for entry in own):
            leaderboard = Leaderboard(
                f"Speed of {kind}s", None, None, standings(own, _milliseconds)
            )
            found.append(board_of(leaderboard, columns, names))
    return found


def speed_legend(entries: Sequence[EntryResult]) -> list[str]:
    if not any(entry.bench for entry in entries):
        return []
    return [
        "ms: the median work of a run, over that of an empty program; IQR: its interquartile range",
        "start-up, whole: the ms that empty programs and the entry's own take in fresh processes",
        "MiB: peak resident memory, which never reads under the launcher's own, about 9 MiB",
    ]
