"""Distinct cases a second over a whole check, against a plain `subprocess.run` loop."""

import os
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.page import Table, left_out, machine
from benchmarks.running import Finished, Monocheck, Plan, children_seconds, new_entry
from corpus import example
from monocheck.config.options import Options
from monocheck.entries.discovery import find_entry
from monocheck.entries.load import load_submission
from monocheck.sandbox import build
from monocheck.spec.compression import format_state
from monocheck.spec.compression.invariants import comes_back
from monocheck.strategies.generators.swarm import swarm_states

_BIG_PERL = "perl, with bigint"
LANGUAGES = ("python", "javascript", "c", "java", "ruby", _BIG_PERL, "shell")
# A version manager's shim or build can take several times as long to start, and flatter the ratio.
SYSTEM_PYTHON = "/usr/bin/python3"
_PLAIN_SECONDS = 3


def _plain_rate(entry: Path, plan: Plan) -> float:
    """Round trips a second by the stock commands, with no sandbox, on the check's kind of state."""
    options = Options(sandbox="limits")  # so that the commands work from outside
    programs = load_submission(find_entry(entry, options.languages), options).programs
    states, trips, spent = swarm_states("standard", plan.seed), 0, 0.0
    with (
        build(programs["encoder"], options) as encoder,
        build(programs["decoder"], options) as decoder,
    ):
        commands = [built.command(built.program.language.run, "") for built in (encoder, decoder)]
        if encoder.program.language_name == "python" and os.path.exists(SYSTEM_PYTHON):
            commands = [(SYSTEM_PYTHON, *command[1:]) for command in commands]
        # Without monocheck's own hooks, which would slow the start of each plain run.
        env = {name: encoder.environment[name] for name in ("PATH", "LANG")}
        while spent < _PLAIN_SECONDS * plan.scale:
            text = format_state(next(states)).encode()
            data, start = text + b"\n", time.process_time() + children_seconds()
            for command in commands:
                data = subprocess.check_output(command, input=data, env=env)
            trips, spent = trips + 1, spent + time.process_time() + children_seconds() - start
            if not comes_back(text, data):
                raise RuntimeError(f"{entry} lost a state in the plain loop")
    return trips / spent


def _compare(language: str, plan: Plan) -> tuple[Finished, float | None]:
    """A check, and the plain loop's rate if it passed."""
    with tempfile.TemporaryDirectory() as folder:
        is_starter = language != _BIG_PERL
        entry = (
            new_entry(Path(folder, "it"), language) if is_starter else example("perl-bigint").path
        )
        effort = "ci" if plan.scale >= 1 else "quick"
        flags = [f"--seed={plan.seed}", f"--effort={effort}", "--no-prove"]
        check = Monocheck().run("check", entry, *flags)
        return check, _plain_rate(entry, plan) if check.verdict == "pass" else None


def measure(plan: Plan) -> Table:
    languages, rows, faults, missing = plan.sample(LANGUAGES), [], [], []
    compared = plan.map(partial(_compare, plan=plan), languages)
    for language, (check, plain) in zip(languages, compared, strict=True):
        if plain:
            cases, seconds = check.result["cases"], check.cpu_seconds
            rates = [round(cases / seconds), round(plain), f"{cases / seconds / plain:.1f} ×"]
            rows.append([language, cases, f"{seconds:.1f}", *rates])
        elif check.verdict == "skipped":
            missing.append(language)
        else:
            faults.append(f"{language}: {check.complaint}")
    python = f"`{SYSTEM_PYTHON}`" if os.path.exists(SYSTEM_PYTHON) else "monocheck's own Python"
    return Table(
        ["language", "cases", "CPU seconds", "monocheck, /s", "plain loop, /s", "ratio"],
        rows,
        f"One check of each, and {_PLAIN_SECONDS * plan.scale:g} s of the plain loop, which starts "
        f"{python} for Python. {machine()}{left_out(missing)}",
        faults,
    )
