"""A codec that is two Python functions, called in this process with no sandbox and no limits."""

import inspect
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from monocheck.codec.under_test import CodecUnderTest
from monocheck.config.file_names import Role
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.entries.discovery import Entry
from monocheck.entries.load import Program, Submission
from monocheck.entries.manifest import Commands, Manifest
from monocheck.results.evidence import no_progress
from monocheck.round_trips.round_trip import PreparedCodec
from monocheck.round_trips.slow_runs import SlowRuns
from monocheck.sandbox import Built, Call, Run, Runner
from monocheck.sandbox.runner import Speed
from monocheck.sandbox.sandbox import Cell
from monocheck.sandbox.view import View
from monocheck.spec.compression import EXAMPLE_TEXT, State, format_state, parse_state

_COMPRESSORS = {"zlib", "_bz2", "_lzma", "_zstd", "zstandard", "_brotli", "lz4", "snappy"}
_CHECKSUMS = {"crc32", "adler32"}
_FRAMES_SHOWN = 2


class Functions:
    """The pair, as functions of bytes. `decode` gets a `str` if that is what `encode` gave."""

    def __init__(self, encode: Callable[[str], Any], decode: Callable[[Any], Any]) -> None:
        self.given: dict[Role, Callable[[Any], Any]] = {"encoder": encode, "decoder": decode}
        self._is_text = False

    def encode(self, line: bytes) -> bytes:
        output = self.given["encoder"](line.decode().rstrip())
        self._is_text = isinstance(output, str)
        return _as_bytes(output, "encode")

    def decode(self, output: bytes) -> bytes:
        given = output.decode(errors="surrogatepass") if self._is_text else output
        text = self.given["decoder"](given)
        return _as_bytes(format_state(text) if isinstance(text, State) else text, "decode")


def _as_bytes(returned: object, name: str) -> bytes:
    if isinstance(returned, str):
        return returned.encode(errors="surrogatepass")
    if isinstance(returned, bytes | bytearray):
        return bytes(returned)
    raise TypeError(f"{name} must return str or bytes, not {type(returned).__name__}")


class _FunctionRunner(Runner):
    """A call stands for a fresh run, and an exception for a crash."""

    def __init__(self, built: Built, options: Options, function: Callable[[bytes], bytes]) -> None:
        super().__init__(built, options)
        self._function = function

    def start(self, speed: Speed) -> Any:
        """There is no sandbox to start."""

    def run(self, calls: Sequence[Call], *, seconds: float | None = None) -> list[Run]:
        return [self._call(call.stdin) for call in calls]

    def _call(self, given: bytes) -> Run:
        try:
            return Run(self._function(given))
        except (Exception, SystemExit) as error:
            frames = [
                f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__
            ]
            lines = [f"{f.filename}:{f.lineno}: {f.line}\n" for f in frames[-_FRAMES_SHOWN:]]
            said = "".join(lines + traceback.format_exception_only(error))
            return Run(b"", said.encode(errors="backslashreplace"), status=1)


@dataclass(frozen=True)
class _PreparedFunctions(PreparedCodec):
    functions: Functions = field(kw_only=True)
    can_be_observed = False

    def open_runner(self, built: Built) -> Runner:
        function = self.functions.encode if built is self.encoder else self.functions.decode
        return _FunctionRunner(built, self.options, function)


def _source_of(function: Callable[..., Any]) -> bytes:
    """Of its whole module, since the search wants every constant that it may use."""
    with suppress(OSError, TypeError):
        return Path(inspect.getfile(inspect.unwrap(function))).read_bytes()
    return b""


class FunctionsUnderTest(CodecUnderTest):
    def __init__(self, functions: Functions, manifest: Manifest, options: Options) -> None:
        self._functions, home = functions, Path(options.home)
        programs = {
            role: Program(
                role, home, "function", LANGUAGES["python"], _source_of(f), Commands(), {}
            )
            for role, f in functions.given.items()
        }
        submission = Submission(
            Entry(home, "codec"), manifest, programs, options.profile, None, b""
        )
        unused = Cell(home, "limits", View((), ()))
        encoder, decoder = (Built(program, unused, {}, "") for program in programs.values())
        prepared = _PreparedFunctions(submission, options, encoder, decoder, functions=functions)
        super().__init__(prepared, {parse_state(EXAMPLE_TEXT): "example"}, no_progress)

    def _slow_runs(self) -> SlowRuns:
        return SlowRuns()  # a call has no faster way

    def _libraries(self) -> list[str]:
        called: dict[str, None] = {}

        def watch(_: object, event: str, function: Any) -> None:
            if event == "c_call" and function.__name__ not in _CHECKSUMS:
                module = function.__module__ or type(function.__self__).__module__
                if module.partition(".")[0] in _COMPRESSORS:
                    called[f"it calls {module}.{function.__name__}"] = None

        profiler = sys.getprofile()
        if profiler is None:  # one that is running could not always be put back
            sys.setprofile(watch)
            try:
                with suppress(Exception, SystemExit):
                    self._functions.encode(EXAMPLE_TEXT.encode())
            finally:
                sys.setprofile(None)
        return list(called)
