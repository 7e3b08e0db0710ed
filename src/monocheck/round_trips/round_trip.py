"""Round trips through a codec: fast where possible, and always checked against fresh processes."""

import os
import random
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple, Self

from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.entries.manifest import Input
from monocheck.faults import JudgingException
from monocheck.round_trips.output_table import OutputTable
from monocheck.sandbox import Built, Call, Run, Runner
from monocheck.sandbox.runner import FORK_SERVER_LANGUAGES, SPEEDS, Speed, speeds_of
from monocheck.spec.compression import State, format_state, parse_state
from monocheck.spec.compression.invariants import comes_back

# Warm passes are run again fresh at random gaps, which start short and grow to about the last
# figure: leaked state shows early, and one fresh trip costs as much as a hundred warm ones.
_FIRST_GAP, _GAP_GROWTH, _LAST_GAP = 8, 4, 1_500
# A compiled program is quick to start, and may read memory that it never set.
_LAST_COMPILED_GAP = 200
# Fresh runs that must all agree before an encoder counts as repeatable, and its warm run as wrong.
_REPEATS = 8

# With "file" the decoder opens the encoder's file by its name. With "path" it is told the name.
DecoderInput = Literal[Input, "file", "path"]


@dataclass(frozen=True)
class PreparedCodec:
    """A built codec, and how its input and output travel."""

    submission: Submission
    options: Options
    encoder: Built
    decoder: Built | None  # None: the entry is an encoder alone
    encoder_input: Input = "stdin"
    decoder_input: DecoderInput = "stdin"
    output_file: str = ""
    input_file: str = ""  # the decoder's. One name serves every state, so it can hide no data
    slowdown: int = 0  # how many of the faster ways to run it have differed from a fresh run
    can_be_observed: ClassVar[bool] = True  # through an instrumented copy

    def speed_of(self, built: Built) -> Speed:
        speeds = speeds_of(built, self.output_file if built is self.encoder else self.input_file)
        return speeds[min(self.slowdown, len(speeds) - 1)]

    def open_runner(self, built: Built) -> Runner:
        speed = self.speed_of(built)
        if built is self.encoder:
            return Runner(built, self.options, speed=speed, output_file=self.output_file)
        return Runner(built, self.options, speed=speed, input_file=self.input_file)

    def slower(self) -> Self:
        """The same codec, run one step slower. For use after `WarmRunsDiffer`."""
        return replace(self, slowdown=self.slowdown + 1)

    def encoder_call(self, text: bytes) -> Call:
        own = self.encoder.program.commands.arguments
        if self.encoder_input == "stdin":
            return Call(text + b"\n", own)
        return Call(args=(*own, text.decode()))

    def decoder_call(self, output: bytes) -> Call:
        own = self.decoder.program.commands.arguments if self.decoder else ()
        if self.decoder_input == "argument":
            # An argument ends at a NUL, as it would from any shell.
            return Call(args=(*own, os.fsdecode(output.partition(b"\0")[0])))
        return Call(output, (*own, self.input_file) if self.decoder_input == "path" else own)

    @property
    def how_it_ran(self) -> str:
        way = "on stdin" if self.encoder_input == "stdin" else "as an argument"
        decoder = {"file": "; the decoder opens it", "path": "; the decoder takes a path"}
        return (
            f"{self.submission.origin}takes the state {way}, writes to "
            f"{'a file' if self.output_file else 'stdout'}{decoder.get(self.decoder_input, '')}"
        )


class RoundTrip(NamedTuple):
    text: bytes
    encoded: Run
    decoded: Run | None  # None: the encoder broke a limit
    ok: bool
    fresh: bool

    @property
    def state(self) -> State:
        return parse_state(self.text.decode())

    @property
    def output(self) -> bytes:
        return self.encoded.stdout

    @property
    def broke_a_limit(self) -> bool:
        return self.decoded is None or self.decoded.breach is not None

    @property
    def printed(self) -> bytes:
        """What the decoder printed. A run that broke a limit counts as silent."""
        return self.decoded.stdout if self.decoded and not self.broke_a_limit else b""


def texts_of(states: Iterable[State]) -> list[bytes]:
    return [format_state(state).encode() for state in states]


class WarmRunsDiffer(JudgingException):
    """A warm run did not behave as a fresh one does, so nothing that was run warm counts."""

    def __init__(self, lost: RoundTrip | None = None) -> None:
        """`lost` is the one of the two that failed, if either did: that may have been chance."""
        super().__init__(lost)
        self.lost = lost


def _slower(one: Speed, other: Speed) -> Speed:
    return max(one, other, key=SPEEDS.index)


class Codec(AbstractContextManager["Codec"]):
    """The encoder and the decoder, in sandboxes of their own."""

    def __init__(self, prepared: PreparedCodec) -> None:
        self._prepared = prepared
        self._encoder = prepared.open_runner(prepared.encoder)
        self._decoder = prepared.decoder and prepared.open_runner(prepared.decoder)
        self._runners = [runner for runner in (self._encoder, self._decoder) if runner]
        self._table = OutputTable(self._fresh_output)
        # Not the run's seed: a decoder must not be able to tell the order or the sample.
        self._random = random.Random()
        self._gap, self._until_sample = _FIRST_GAP, 1
        is_compiled = any(
            each.built.program.language_name in FORK_SERVER_LANGUAGES for each in self._runners
        )
        self._last_gap = _LAST_COMPILED_GAP if is_compiled else _LAST_GAP
        self._is_random = False
        self._speeds_elsewhere: dict[str, Speed] = {}

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        try:
            self._encoder.close()
        finally:
            if self._decoder:
                self._decoder.close()

    def trips(self, states: Sequence[State], *, fresh: bool = False) -> list[RoundTrip]:
        """The trips up to and including the first failure, which fresh processes have confirmed."""
        return self.trips_of_texts(texts_of(states), fresh=fresh)

    def trips_of_texts(self, texts: Sequence[bytes], *, fresh: bool = False) -> list[RoundTrip]:
        fresh = fresh or self._runs_only_fresh
        trips = self._run(texts, fresh)
        if fresh or not trips:
            return trips
        while self._until_sample <= len(trips):
            sampled = self._until_sample - 1
            self._until_sample += self._random.randint(1, 2 * self._gap)
            self._gap = min(self._gap * _GAP_GROWTH, self._last_gap)
            if trips[sampled].ok:
                self._cross_check(trips[sampled])
        self._until_sample -= len(trips)
        if not trips[-1].ok:
            trips[-1] = self._confirm_failure(trips[-1])
        return trips

    def explore(
        self, states: Sequence[State], seconds: float | None = None, *, fresh: bool = False
    ) -> list[RoundTrip]:
        """Like `trips`, but warm ones are unconfirmed: the caller must run what it reports again.

        `seconds` lowers the time limit, for a codec that hangs.
        """
        return self._run(texts_of(states), fresh or self._runs_only_fresh, seconds)

    @property
    def speeds(self) -> dict[str, Speed]:
        """By role: the slowest way that it has had to be run, here or in a worker."""
        here = {runner.built.program.role: runner.speed for runner in self._runners}
        return {
            role: _slower(speed, self._speeds_elsewhere.get(role, speed))
            for role, speed in here.items()
        }

    def note_speeds(self, of_a_worker: Mapping[str, Speed]) -> None:
        self._speeds_elsewhere = {
            role: _slower(speed, of_a_worker[role]) for role, speed in self.speeds.items()
        }

    @property
    def _runs_only_fresh(self) -> bool:
        return all(runner.speed == "fresh" for runner in self._runners)

    def _fresh_output(self, text: bytes) -> bytes:
        return self._encoder.run([self._prepared.encoder_call(text)])[0].stdout

    def _cross_check(self, warm: RoundTrip) -> None:
        (fresh,) = self._run([warm.text], True)
        if not fresh.ok or (fresh.output != warm.output and not self._varies(fresh)):
            raise WarmRunsDiffer(None if fresh.ok else fresh)

    def _varies(self, fresh: RoundTrip) -> bool:
        """Whether the encoder's output differs between fresh runs too."""
        for _ in range(0 if self._is_random else _REPEATS):
            if self._fresh_output(fresh.text) != fresh.output:
                self._is_random = True
                break
        return self._is_random

    def _confirm_failure(self, warm: RoundTrip) -> RoundTrip:
        if warm.broke_a_limit:
            return warm._replace(fresh=True)  # only a fresh run reports a breach
        (fresh,) = self._run([warm.text], True)
        if not fresh.ok:
            return fresh
        # A random encoder may fail only now and then, so it gets more tries.
        if self._varies(fresh):
            for _ in range(_REPEATS):
                if not (fresh := self._run([warm.text] * _REPEATS, True)[-1]).ok:
                    return fresh
        raise WarmRunsDiffer(warm)

    def _run(
        self, texts: Sequence[bytes], fresh: bool, seconds: float | None = None
    ) -> list[RoundTrip]:
        for runner in self._runners:
            runner.start("fresh" if fresh else runner.speed)
        encode = self._encoder.run if fresh else self._encoder.run_fast
        encoded = encode([self._prepared.encoder_call(text) for text in texts], seconds=seconds)
        decoded = self._decode(encoded, fresh, seconds)
        trips = []
        for at, run in enumerate(encoded):
            is_looked_up = not (self._decoder or run.breach)
            back = self._table.decode(texts[at], run) if is_looked_up else decoded.get(at)
            ok = back is not None and not back.breach and comes_back(texts[at], back.stdout)
            trips.append(RoundTrip(texts[at], run, back, ok, fresh))
            if not ok:
                break
        return trips

    def _decode(self, encoded: list[Run], fresh: bool, seconds: float | None) -> dict[int, Run]:
        if not self._decoder:
            return {}
        decode = self._decoder.run if fresh else self._decoder.run_fast
        decoded: dict[int, Run] = {}
        pending = [at for at, run in enumerate(encoded) if not run.breach]
        self._random.shuffle(pending)
        while pending:
            runs = decode(
                [self._prepared.decoder_call(encoded[at].stdout) for at in pending], seconds=seconds
            )
            decoded.update(zip(pending, runs, strict=False))
            if not runs[-1].breach:
                break
            # Which failure comes first must not depend on the shuffle, and each hang costs
            # seconds: take the earlier cases in order, so that at most one more is met.
            pending = sorted(at for at in pending[len(runs) :] if at < pending[len(runs) - 1])
        return decoded
