"""Running C and C++ under AddressSanitizer and UndefinedBehaviorSanitizer."""

import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import PurePath

from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.printable import counted
from monocheck.results.evidence import Finding
from monocheck.round_trips.round_trip import PreparedCodec, texts_of
from monocheck.sandbox import Built, Runner, build
from monocheck.search.instrumentation.instrument import with_build_flags
from monocheck.search.instrumentation.native import source_lines
from monocheck.search.instrumentation.source_map import Location, cut
from monocheck.spec.compression import State, format_state
from monocheck.spec.compression.summary import describe_state

_LANGUAGES = ("c", "c++")
_FLAGS = "-O0 -g1 -fsanitize=address,undefined"
_OPTIONS = {"ASAN_OPTIONS": "detect_leaks=0:print_legend=0:malloc_context_size=0"}
_MOST_SHOWN = 5

_UNDEFINED = re.compile(r"^(\S+):(\d+):\d+: runtime error: (.*)", re.MULTILINE)
_BAD_ADDRESS = re.compile(r"ERROR: AddressSanitizer: ([\w-]+)")
_FRAME = re.compile(r"^ +#\d+ .* (\S+?):(\d+)", re.MULTILINE)


SanitizerReport = tuple[Location, str]  # where, and what in the sanitizer's words


def can_sanitize(prepared: PreparedCodec) -> bool:
    return any(p.language_name in _LANGUAGES for p in prepared.submission.programs.values())


class Sanitizers:
    """Runs sanitized copies of the programs that build with them, until `stack` is closed."""

    def __init__(self, prepared: PreparedCodec, stack: ExitStack) -> None:
        self._prepared = prepared
        self.notes: list[str] = []  # of the programs that are left out
        self._encoder = self._runner(prepared.encoder, stack)
        self._decoder = self._runner(prepared.decoder, stack)

    def _runner(self, plain: Built | None, stack: ExitStack) -> Runner | None:
        options = self._prepared.options
        if plain is None or plain.program.language_name not in _LANGUAGES:
            return None
        try:
            built = stack.enter_context(build(with_build_flags(plain.program, _FLAGS), options))
        except (SubmissionError, MissingLanguage):
            self.notes.append(f"the {plain.program.role} does not build with the sanitizers")
            return None
        built = replace(built, hooks=tuple(_OPTIONS.items()), maps_shadow_memory=True)
        file = "" if plain is self._prepared.encoder else self._prepared.input_file
        return stack.enter_context(Runner(built, options, input_file=file))

    def reports(self, cases: Sequence[tuple[State, bytes]]) -> list[list[SanitizerReport]]:
        """The reports for each state and its output, up to the first run that breaks a limit."""
        prepared = self._prepared
        encoding = [prepared.encoder_call(text) for text in texts_of(state for state, _ in cases)]
        decoding = [prepared.decoder_call(output) for _, output in cases]
        found: list[list[SanitizerReport]] = [[] for _ in cases]
        for runner, calls in ((self._encoder, encoding), (self._decoder, decoding)):
            if runner and found:
                runs = runner.run(calls[: len(found)], seconds=runner.seconds)
                found = [
                    earlier + _read(run.stderr.decode(errors="replace"), runner.built)
                    for earlier, run in zip(found, runs, strict=False)
                    if not run.breach
                ]
        return found


def _read(stderr: str, built: Built) -> list[SanitizerReport]:
    """The reports that point to the entry's own lines."""
    said = _UNDEFINED.findall(stderr)
    if bad := _BAD_ADDRESS.search(stderr):
        own = [at for at in _FRAME.findall(stderr, bad.end()) if "/program/" in at[0]]
        said += [(*frame, bad[1].replace("-", " ")) for frame in own[:1]]
    lines = source_lines(built) if said else {}
    return [
        (location, re.sub(r" ?\b0x[0-9a-f]{8,}", "", what))
        for path, number, what in said
        if (location := lines.get((PurePath(path).name, int(number))))
    ]


def describe_reports(reports: Mapping[Location, tuple[str, State]]) -> Finding | None:
    """A warning, worded to follow "but", or None if nothing was reported."""
    if not reports:
        return None
    details = []
    for location, (what, _) in islice(reports.items(), _MOST_SHOWN):
        details += [f"{location.file}:{location.line}: {cut(what)}", f"  {cut(location.text)}"]
    _, first = next(iter(reports.values()))
    details.append(f"first input: {describe_state(first)}")
    message = f"the sanitizers report undefined behaviour on {counted(len(reports), 'line')}"
    return Finding(message, details, format_state(first))
