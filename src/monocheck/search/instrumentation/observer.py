"""Round trips through instrumented copies of a codec. They only guide: none decides a verdict."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from monocheck.config.options import Options
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.round_trips.probe import probes
from monocheck.round_trips.round_trip import PreparedCodec, texts_of
from monocheck.sandbox import Built, Call, Runner
from monocheck.search.instrumentation.instrument import OBSERVED_LANGUAGES, instrumented
from monocheck.search.instrumentation.native import with_output_limit
from monocheck.search.instrumentation.source_map import SourceMap
from monocheck.search.instrumentation.trace import RunTrace, split_trace
from monocheck.spec.compression import State
from monocheck.spec.compression.invariants import comes_back

ROLES = ("encoder", "decoder")

_ROOM_FOR_A_TRACE_KIB = 1024
_ORDINARY_BRANCHES = 20_000


class ObservedTrip(NamedTuple):
    state: State
    output: bytes
    came_back: bool
    traces: tuple[RunTrace, RunTrace]  # by role; empty for a program that is not observed

    @property
    def branches_taken(self) -> int:
        return sum(sum(trace.counts.values()) for trace in self.traces)

    @property
    def cost(self) -> float:
        """In ordinary observed runs. It is used in place of time, so that a seed fixes a search."""
        return max(1, self.branches_taken / _ORDINARY_BRANCHES)


class _Watched:
    """One program: its instrumented copy if that behaves as it does, or else itself."""

    def __init__(self, prepared: PreparedCodec, plain: Built, stack: ExitStack) -> None:
        is_encoder = plain is prepared.encoder
        self._prepared, self._stack = prepared, stack
        self._output_file = prepared.output_file if is_encoder else ""
        self._input_file = "" if is_encoder else prepared.input_file
        self._plain = self._runner(plain, prepared.options, self._output_file)
        self._copy: Runner | None = None
        self.source_map: SourceMap | None = None
        self.notes: list[str] = []  # why there is no copy

    def _runner(self, built: Built, options: Options, output_file: str = "") -> Runner:
        speed, input_file = self._prepared.speed_of(built), self._input_file
        runner = Runner(built, options, speed=speed, output_file=output_file, input_file=input_file)
        return self._stack.enter_context(runner)

    def instrument(self, calls: Sequence[Call]) -> None:
        plain, options = self._plain.built, self._prepared.options
        if plain.program.language_name not in OBSERVED_LANGUAGES:
            return
        options = with_output_limit(options, options.limits.output_kib + _ROOM_FOR_A_TRACE_KIB)
        left_out = f"the {plain.program.role} was not observed"
        try:
            built, found = self._stack.enter_context(instrumented(plain, options))
        except (SubmissionError, MissingLanguage) as cause:
            self.notes.append(
                f"{left_out}, since no instrumented copy could be made: {cause.message}"
            )
            return
        copy = self._runner(built, options)
        seen = [split_trace(run.stdout) for run in copy.run_fast(calls, seconds=copy.seconds)]
        due = [output for output, _ in self.run(calls)]
        is_alike = self._output_file or [output for output, _ in seen] == due
        if is_alike and all(trace is not None for _, trace in seen):
            self._copy, self.source_map = copy, found
            self._plain.close()
        else:
            self.notes.append(f"{left_out}: its instrumented copy does not behave as it does")

    def run(self, calls: Sequence[Call]) -> list[tuple[bytes, RunTrace]]:
        """Each call's output and trace, up to the first call that broke a limit."""
        seconds, outputs, seen = self._plain.seconds, None, None
        if self._copy is None or self._output_file:
            runs = self._plain.run_fast(calls, seconds=seconds)
            outputs = [run.stdout for run in runs if not run.breach]
        if self._copy:
            runs = self._copy.run_fast(calls, seconds=seconds)
            seen = [split_trace(run.stdout) for run in runs if not run.breach]
        traces = [RunTrace()] * len(calls) if seen is None else [t or RunTrace() for _, t in seen]
        outputs = [output for output, _ in seen or ()] if outputs is None else outputs
        return list(zip(outputs, traces, strict=False))


class Observer:
    """Runs states through the instrumented copies of a codec, which last as long as `stack`."""

    def __init__(self, prepared: PreparedCodec, stack: ExitStack) -> None:
        self._prepared = prepared
        self._encoder = _Watched(prepared, prepared.encoder, stack)
        self._decoder = prepared.decoder and _Watched(prepared, prepared.decoder, stack)
        calls = [prepared.encoder_call(text) for text in texts_of(probes())]
        self._encoder.instrument(calls)
        if self._decoder:
            outputs = [output for output, _ in self._encoder.run(calls)]
            self._decoder.instrument([prepared.decoder_call(output) for output in outputs])
        self.notes = self._encoder.notes + (self._decoder.notes if self._decoder else [])
        # By role. None for a program that is not observed.
        self.source_maps = (
            self._encoder.source_map,
            self._decoder.source_map if self._decoder else None,
        )

    def observe(self, states: Sequence[State]) -> list[ObservedTrip]:
        """A trip for each state, up to the first that broke a limit."""
        prepared, texts = self._prepared, texts_of(states)
        encoded = self._encoder.run([prepared.encoder_call(text) for text in texts])
        decoded = [(text, RunTrace()) for text in texts]  # an encoder alone loses nothing here
        if self._decoder:
            decoded = self._decoder.run([prepared.decoder_call(output) for output, _ in encoded])
        return [
            ObservedTrip(state, output, comes_back(text, printed), (first, second))
            for state, text, (output, first), (printed, second) in zip(
                states, texts, encoded, decoded, strict=False
            )
        ]
