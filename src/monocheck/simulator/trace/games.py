"""All the scripted games that one simulator has played. They must all follow one reading."""

from collections.abc import Sequence
from itertools import islice

from monocheck.config.options import Options
from monocheck.entries.discovery import Entry
from monocheck.results.evidence import Finding, Replay
from monocheck.results.findings import Findings, replay_command
from monocheck.sandbox import Runner
from monocheck.simulator.cases import known_cases
from monocheck.simulator.trace.describe import describe_trace
from monocheck.simulator.trace.replay import Trace, run_trace
from monocheck.simulator.trace.shrink import shrink
from monocheck.spec.odds.invariants import HONEST_RULES
from monocheck.strategies import dice
from monocheck.strategies.dice import Script
from monocheck.time_limit import clock_stopped

_LONG_GAMES = {"quick": 2, "ci": 10, "thorough": 100}


class ScriptedGames:
    """`planned` are the scripts to play first: those saved, then those that try every rule."""

    def __init__(
        self, runner: Runner, entry: Entry, options: Options, replay: Replay | None = None
    ) -> None:
        self._runner, self._entry, self._replay = runner, entry, replay
        self._findings = Findings(options.home, entry)
        self.trace = Trace([], list(HONEST_RULES))
        given = replay and replay.case
        self.planned = given if isinstance(given, list) else self._plan(options)

    def _plan(self, options: Options) -> list[Script]:
        scripts = known_cases(self._entry, options)[1]
        chosen = [*dice.card_scripts(), *(dice.step_scripts() if options.effort != "quick" else ())]
        chosen += islice(dice.long_scripts(options.seed), _LONG_GAMES[options.effort])
        return scripts + list(dict.fromkeys(chosen))

    def play(self, scripts: Sequence[Script]) -> Trace:
        """Plays these in one process. The result covers the earlier games too."""
        games, rules, mishap = run_trace(self._runner, scripts)
        if self._replay:
            self._replay.show("stdin", [str(game.script) for game in games])
            self._replay.show("printed", [" ".join(game.printed) for game in games])
        common = [each for each in self.trace.rules if each in rules]
        self.trace = Trace(self.trace.games + games, common, mishap)
        return self.trace

    def explain(self) -> Finding:
        """The failure as a finding. Its scripts are shrunk and saved, unless this is a replay."""
        if self._replay:
            return Finding(*describe_trace(self.trace))
        with clock_stopped():
            smallest = shrink(self._runner, self.trace)
        witness = "\n".join(str(game.script) for game in smallest.games)
        message, details = describe_trace(smallest, self.trace.games)
        details = [*details, *self._findings.try_to_save("trace", witness)]
        return Finding(message, details, witness, replay_command(self._entry, witness))
