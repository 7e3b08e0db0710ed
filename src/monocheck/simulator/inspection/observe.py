"""One run of a simulator under the watcher, which is in `sandbox/guest/inspection/`."""

import json
import os
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from monocheck.config.options import Options
from monocheck.sandbox import Built, Call, Runner
from monocheck.sandbox.monitor import CROWDING
from monocheck.sandbox.toolchain import PYTHON, guest_library
from monocheck.simulator.inspection.pauses import PAUSES_AT_A_SITE
from monocheck.spec.board import SQUARES

# About 68,000 rolls: enough for every card to be drawn on every square dozens of times.
DRAWS = 150_000
_REPORT_KIB = 8 * 1024
_TRIES_WHEN_OUTRUN = 3
_RAND_HOOK = "inspection/rand.c"
_CODES = [square.code for square in SQUARES]
_Table = Annotated[list[float], msgspec.Meta(min_length=len(SQUARES), max_length=len(SQUARES))]


class NudgePlan(NamedTuple):
    suspect: Sequence[float]  # a table that an earlier run held
    is_sample: bool  # it holds random counts, which differ from run to run
    order: Sequence[int]  # the squares to put at its top
    lead: float  # the gap between those squares, as a multiple of the table's total
    has_pauses: bool  # without them, it is nudged as it grows
    is_for_the_first_game: bool = False  # only the first counts to be seen, whatever their number


class WatchPlan(NamedTuple):
    sides: int
    seconds: float  # of its CPU time, after which the program is stopped
    enough: int = 0  # rolls, after which it is stopped too; 0 for no such limit
    draws: int = 0  # random numbers to log
    lines_before_answer: int = -1  # memory is read at the print that follows them, if any
    nudge: NudgePlan | None = None  # with one, the tables reported are those that were nudged


class Observation(msgspec.Struct):
    output: bytes = b""
    was_cut_short: bool = False
    was_outrun: bool = False  # much of the run passed between two of the watcher's looks
    tables: list[_Table] = []
    followed: _Table | None = None  # the latest counts of the game that was logged
    draws: bytes = b""  # pairs of doubles: the square counted since the last draw, and a draw


def is_python(built: Built) -> bool:
    return built.program.language_name in ("python", "python2")


def can_observe(built: Built) -> bool:
    return is_python(built) or os.path.exists("/proc/self/mem")


def can_follow(built: Built) -> bool:
    has_hook = is_python(built) or built.program.language_name in ("javascript", "c", "c++")
    return has_hook and can_observe(built)


def observe(built: Built, call: Call, options: Options, plan: WatchPlan) -> Observation:
    """What the watcher saw in one run. Nothing, if the program broke a limit or the notes."""
    if not can_observe(built):
        return Observation()
    for _ in range(_TRIES_WHEN_OUTRUN):
        if not (seen := _observe_once(built, call, options, plan)).was_outrun:
            break
    return seen


def _observe_once(built: Built, call: Call, options: Options, plan: WatchPlan) -> Observation:
    instructions = plan._asdict() | {
        "nudge": plan.nudge and plan.nudge._asdict(),
        "pauses": PAUSES_AT_A_SITE * bool(plan.nudge and plan.nudge.has_pauses),
        "reads_memory": not is_python(built),
        "environment": _hooks(built, plan),
        "java_keys": _CODES * (built.program.language_name in ("java", "kotlin")),
        "crowding": CROWDING,
        "output_bytes": options.limits.output_kib * 1024,
    }
    # -P, since its working folder holds the entry's files.
    watcher = [
        PYTHON,
        "-P",
        *built.cell.python_command("inspection.watcher"),
        json.dumps(instructions),
    ]
    roomy = replace(options, limits=replace(options.limits, output_kib=_REPORT_KIB))
    with Runner(built, roomy, wrapper=watcher) as runner:
        (run,) = runner.run([call], seconds=CROWDING * plan.seconds + runner.seconds)
    if not run.breach and run.stderr.startswith(b"Traceback"):  # the program's own is discarded
        raise RuntimeError(f"the watcher crashed: {run.stderr.decode(errors='replace')}")
    try:
        return msgspec.json.decode(run.stdout, type=Observation)
    except msgspec.DecodeError:
        return Observation()


def _hooks(built: Built, plan: WatchPlan) -> dict[str, str]:
    """Environment variables for the program alone."""
    guest, name = built.places["{guest}"], built.program.language_name
    hooks = {}
    if is_python(built):
        hooks["PYTHONPATH"] = os.pathsep.join(
            (f"{guest}/inspection_site", built.environment["PYTHONPATH"])
        )
        hooks["MONOCHECK_GUEST"], hooks["MONOCHECK_PROGRAM"] = guest, built.places["{folder}"]
        hooks["MONOCHECK_SQUARES"] = " ".join(_CODES)
    elif name == "javascript" and (plan.draws or plan.nudge):
        hook = "pause" if plan.nudge else "random"
        hooks["NODE_OPTIONS"] = f'--require "{guest}/inspection/{hook}.cjs"'
    elif name == "ruby" and plan.nudge:
        hooks["RUBYLIB"], hooks["RUBYOPT"] = f"{guest}/inspection", "-rpause"
    elif name in ("c", "c++") and plan.draws and (shim := guest_library(_RAND_HOOK, "-ldl")):
        (built.cell.given / "guest" / "inspection" / "rand.so").write_bytes(shim)
        hooks["LD_PRELOAD"] = f"{guest}/inspection/rand.so"
    return hooks
