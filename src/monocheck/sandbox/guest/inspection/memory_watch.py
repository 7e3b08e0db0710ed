"""What the watcher does with a program's memory each time that it looks: read it, or nudge it."""
# mypy: allow-untyped-calls

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from .cpu_clock import cpu_seconds
from .memory import ChangedMemory, Memory, TableAddress
from .nudge import Nudge
from .tables import Tables, shape_for

_SCAN_GROWTH, _RESCAN_GROWTH = 2.5, 1.2
_FIRST_SCAN_SECONDS = 0.01


@contextmanager
def _stopped(pid: int) -> Iterator[None]:
    """Suspends the program, or a short run could be over before the scan is."""
    os.kill(pid, signal.SIGSTOP)
    yield
    os.kill(pid, signal.SIGCONT)


class TableWatch:
    """Scans at ever longer gaps until it finds counts that grow, and then reads only those."""

    def __init__(self, plan: dict[str, Any], notes: str) -> None:
        self._tables = Tables(shape_for(plan["sides"]), plan["enough"])
        self.has_enough, self.report = self._tables.has_enough, self._tables.report
        self._notes, self._rolls_logged = notes, plan["draws"] // 2
        self._codes = plan["java_keys"]
        self._places: dict[TableAddress, None] = {}
        self._next_scan, self._last_growth = _FIRST_SCAN_SECONDS, -1.0
        self._growing: TableAddress | None = None

    def look(self, pid: int, *, is_end: bool) -> None:
        # The hooks on `rand` and `Math.random` hold the program while this file is there.
        is_asked = os.path.exists(f"{self._notes}.waiting")
        seen, elapsed = Memory(pid, self._tables.shape), cpu_seconds(pid)
        self._read(seen, elapsed, is_end=is_end)
        patience = _FIRST_SCAN_SECONDS + elapsed / 10 * (not is_end)
        is_lost = elapsed - self._last_growth > patience
        if is_lost and (is_end or is_asked or elapsed > self._next_scan):
            with _stopped(pid):
                codes = self._codes if self._last_growth < 0 else None
                scan = seen.scan(is_end=is_end, codes=codes)
                self._places, self._growing = dict.fromkeys(scan.places), None
                for address, records in scan.records.items():
                    self._tables.note(address, records.values, is_end)
                self._next_scan = _SCAN_GROWTH * elapsed
                self._read(seen, elapsed, is_end=is_end)
        if is_asked:
            if place := self._growing:
                # Never through a link that the program has left there.
                with suppress(FileExistsError), open(f"{self._notes}.place", "x") as note:
                    print(place.address, place.stride, int(place.kind == "f8"), file=note)
                self._tables.follow(place, self._rolls_logged)
            self._growing = None
            os.remove(f"{self._notes}.waiting")

    def _read(self, seen: Memory, elapsed: float, *, is_end: bool) -> None:
        for place in self._places:
            if (values := seen.values(place)) and self._tables.note(place, values, is_end):
                # If it stops growing, another game may have begun.
                self._last_growth, self._next_scan = elapsed, _RESCAN_GROWTH * elapsed
                self._growing = self._growing if place.run_gap else place


class NudgeWatch:
    """Nudges the suspect wherever the program pauses, or else now and then during its game."""

    def __init__(self, plan: dict[str, Any]) -> None:
        self._shape, self._codes = shape_for(plan["sides"]), plan["java_keys"]
        self._nudge = Nudge(plan["nudge"], self._shape)
        self._pipe, self._next_scan = plan["environment"]["MONOCHECK_PIPE"], 0.0
        self._memory: Memory | None = None
        os.mkfifo(self._pipe)

    def has_enough(self) -> bool:
        return False  # the answer is still to come

    def report(self) -> dict[str, Any]:
        return {"tables": self._nudge.nudged}

    def look(self, pid: int, *, is_end: bool) -> None:
        if not self._nudge.has_pauses and (elapsed := cpu_seconds(pid)) > self._next_scan:
            self._next_scan = _RESCAN_GROWTH * elapsed
            with _stopped(pid):
                self._nudge_all(pid)
        try:
            held = os.open(self._pipe, os.O_WRONLY | os.O_NONBLOCK | os.O_NOFOLLOW)
        except OSError:
            return  # nobody is reading it
        self._nudge_all(pid)
        # A new pipe, or the pause that is ending could be taken for the next.
        os.mkfifo(f"{self._pipe}.next")
        os.replace(f"{self._pipe}.next", self._pipe)
        os.close(held)

    def _nudge_all(self, pid: int) -> None:
        self._memory = self._memory or ChangedMemory(pid, self._shape)
        seen, nudge = self._memory, self._nudge
        scan = seen.scan(is_end=nudge.has_pauses, codes=self._codes, with_copies=True)
        # Sums over the counts of doubles go first, since a part may pass for the whole.
        for place in sorted(scan.places, key=lambda place: not place.run_gap):
            if (values := seen.values(place)) and nudge.suits(values):
                seen.change(place, nudge.new_figures(values))
        for records in scan.records.values():
            if nudge.suits(records.values):
                seen.change_records(records, nudge.new_figures(records.values))
        nudge.end_look()
