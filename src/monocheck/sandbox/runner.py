"""The runner: a batch of inputs in, outputs out, fresh or warm."""

import shlex
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from io import BytesIO
from pathlib import PurePath
from tokenize import detect_encoding
from typing import Literal, get_args

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.entries.load import Program
from monocheck.sandbox.build import Built
from monocheck.sandbox.fork_server import can_preload, with_fork_server
from monocheck.sandbox.runs import Breach, Call, Run, describe_breach
from monocheck.sandbox.sandbox import Job
from monocheck.sandbox.server import Server

# Fastest first: in one process again and again; in forks of a warm process; from nothing.
Speed = Literal["reuse", "fork", "fresh"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)

_WARM_COMMANDS: dict[str, dict[Speed, str]] = {
    "python": {
        "reuse": "python3 {flags} {warm_python} reuse {source}",
        "fork": "python3 {flags} {warm_python} fork {source}",
    },
    "javascript": {"reuse": "node {flags} {guest}/warm.cjs {source}"},
    "perl": {"fork": "perl -I{guest} -MWarm {flags} {source}"},
    "ruby": {"fork": "ruby {flags} -r{guest}/warm.rb {source}"},
    "java": {
        "reuse": "java -Xms32m -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 {flags} "
        "{guest}/Warm.java {folder} {class}"
    },
}
FORK_SERVER_LANGUAGES = ("c", "c++", "rust")

# A warm run that takes longer gains nothing from being warm, and may be a hang.
_WARM_SECONDS = 2.0
# A warm server is replaced after this many runs, which bounds whatever it leaks.
_WARM_RUNS = 8_000
# After this many runs that only a fresh process could complete, the speed drops a step.
_WARM_MISHAPS = 3


def hides_code_in_its_encoding(program: Program) -> bool:
    """`compile` and `python FILE` decode comments differently.

    In an encoding such as UTF-7, a comment can hold a statement which only one of them sees.
    """
    if program.language_name != "python":
        return False
    try:
        encoding, _ = detect_encoding(BytesIO(b"\n".join(program.source.splitlines())).readline)
        decoded = program.source.decode(encoding).encode("ascii", "ignore")
    except (SyntaxError, LookupError, UnicodeError):
        return False  # neither can read it
    return decoded != bytes(byte for byte in program.source if byte < 128)


def language_speeds(program: Program) -> list[Speed]:
    """The ways that its language has, fastest first. A command of one's own has only the last."""
    name = program.language_name
    if name not in LANGUAGES or program.language.run != LANGUAGES[name].run:
        return ["fresh"]
    if hides_code_in_its_encoding(program):
        return ["fresh"]
    if name in FORK_SERVER_LANGUAGES:
        return list(SPEEDS)
    return [*_WARM_COMMANDS.get(name, {}), "fresh"]


def speeds_of(built: Built, output_file: str = "") -> list[Speed]:
    """The ways that this program can be run, fastest first."""
    name, speeds = built.program.language_name, language_speeds(built.program)
    if name in FORK_SERVER_LANGUAGES:
        can_be_warm = len(speeds) > 1 and not output_file and can_preload(built)
    else:
        can_be_warm = name == "python" or not (output_file or built.program.files)
    return speeds if can_be_warm else ["fresh"]


class Runner(AbstractContextManager["Runner"]):
    """Sandboxes open when first needed, and close with the runner."""

    def __init__(
        self,
        built: Built,
        options: Options,
        *,
        speed: Speed = "fresh",
        output_file: str = "",
        input_file: str = "",
        wrapper: Sequence[str] = (),
    ) -> None:
        """`wrapper` is the watcher, whose last arguments are the program's own command."""
        self.built, self._limits = built, options.limits
        is_simulator = built.program.role == "simulator"
        self.seconds = (
            self._limits.simulator_seconds if is_simulator else self._limits.codec_seconds
        )
        speeds = speeds_of(built, output_file or input_file)
        self._speeds = speeds[speeds.index(speed) :]
        self._mishaps = 0
        self._servers: dict[Speed, Server] = {}
        names = {PurePath(name).parts[0] for name in built.program.files}
        self._job = Job(
            (
                *wrapper,
                *built.command(built.program.language.run, built.program.commands.run_flags),
            ),
            built.environment,
            self._limits,
            is_watcher=bool(wrapper),
            output_file=output_file,
            input_file=input_file,
            keeps_output=is_simulator,
            maps_shadow_memory=built.maps_shadow_memory,
            links={name: f"{built.places['{folder}']}/{name}" for name in names},
        )

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].stop()

    @property
    def speed(self) -> Speed:
        return self._speeds[0]

    def describe(self, breach: Breach) -> str:
        return describe_breach(breach, self._limits, self.seconds)

    def start(self, speed: Speed) -> Server:
        """The server for `speed`, started if need be. Call it early to start several at once."""
        server = self._servers.get(speed)
        if server and speed != "fresh" and server.served >= _WARM_RUNS:
            server.stop()
        if server is None or not server.alive:
            job = self._job if speed == "fresh" else self._warm_job(speed)
            server = self._servers[speed] = Server(self.built.cell, job)
        return server

    def _warm_job(self, speed: Speed) -> Job:
        program = self.built.program
        if program.language_name in FORK_SERVER_LANGUAGES:
            return with_fork_server(self._job, self.built, speed)
        python = shlex.join(self.built.cell.python_command("warm_python"))
        template = _WARM_COMMANDS[program.language_name][speed].replace("{warm_python}", python)
        argv = self.built.command(template, program.commands.run_flags)
        return replace(
            self._job, argv=argv, warm=True, takes_plan=program.language_name == "python"
        )

    def run(self, calls: Sequence[Call], *, seconds: float | None = None) -> list[Run]:
        """A fresh process for each call. The list ends with the first run that broke a limit.

        A time-out has to happen twice, unless `seconds` sets a shorter limit for exploring.
        """
        runs: list[Run] = []
        while len(runs) < len(calls):
            runs += self.start("fresh").run(calls[len(runs) :], seconds or self.seconds)
            if runs[-1].breach in ("cpu", "wall") and seconds is None:
                runs[-1:] = self.start("fresh").run([calls[len(runs) - 1]], self.seconds)
            if runs[-1].breach:
                break
        return runs

    def run_fast(self, calls: Sequence[Call], *, seconds: float | None = None) -> list[Run]:
        """Like `run`, but warm where it can be. The caller must check a sample against `run`."""
        runs: list[Run] = []
        while len(runs) < len(calls):
            if self.speed == "fresh":
                return runs + self.run(calls[len(runs) :], seconds=seconds)
            patience = min(seconds or self.seconds, _WARM_SECONDS)
            runs += self.start(self.speed).run(calls[len(runs) :], patience)
            if len(runs) < len(calls):
                runs += self.run([calls[len(runs)]], seconds=seconds)
                if runs[-1].breach:
                    break
                self._mishaps += 1
                if self._mishaps % _WARM_MISHAPS == 0:
                    del self._speeds[0]
        return runs
