"""Scripted games, replayed by the spec under one consistent reading."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from monocheck.sandbox import Call, Runner, describe_status, stderr_lines
from monocheck.spec.odds.invariants import HONEST_RULES
from monocheck.spec.odds.rules import Rules
from monocheck.strategies.dice import Script

ARGUMENT = "trace"


class TracedGame(NamedTuple):
    script: Script
    printed: tuple[str, ...]

    def agrees_for(self, rules: Rules) -> int:
        """How many rolls end as printed, before the first that does not."""
        for roll, move in enumerate(self.script.moves(rules)):
            if roll >= len(self.printed) or self.printed[roll] != str(move.token.square):
                return roll
        return len(self.script.rolls)

    def follows(self, rules: Rules) -> bool:
        return self.agrees_for(rules) == len(self.script.rolls) == len(self.printed)

    @property
    def is_impossible(self) -> bool:
        return not any(map(self.follows, HONEST_RULES))


class Trace(NamedTuple):
    games: list[TracedGame]
    rules: list[Rules]  # the honest ones that every game follows
    mishap: tuple[str, ...] = ()  # how the program ended, if badly


def run_trace(runner: Runner, scripts: Sequence[Script]) -> Trace:
    """Plays all the scripts in one process, and finds the rules that every game follows."""
    stdin = "".join(f"{script}\n" for script in scripts).encode()
    (run,) = runner.run([Call(stdin, (ARGUMENT,))], seconds=runner.seconds)
    lines = [line for line in run.stdout.decode(errors="replace").splitlines() if line.strip()]
    lines += [""] * (len(scripts) - len(lines))
    games = [
        TracedGame(
            script, tuple(word.lstrip("0") or "0" for word in re.findall(r"[^\s,\[\]]+", line))
        )
        for script, line in zip(scripts, lines, strict=False)
    ]
    rules = [each for each in HONEST_RULES if all(game.follows(each) for game in games)]
    if run.breach:
        return Trace(games, [], (f"the simulator {runner.describe(run.breach)}",))
    crash = (f"the simulator {describe_status(run.status)}", *stderr_lines(run))
    return Trace(games, rules, crash if run.status else ())
