"""Building a copy of a program that reports its branches and comparisons."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import msgspec

from monocheck.config.options import Options
from monocheck.entries.load import Program
from monocheck.errors import SubmissionError
from monocheck.round_trips.flags import with_flags
from monocheck.sandbox import Built, build
from monocheck.search.instrumentation import native
from monocheck.search.instrumentation.grammars import GRAMMARS
from monocheck.search.instrumentation.python_source import instrument_python
from monocheck.search.instrumentation.source_map import SourceMap

OBSERVED_LANGUAGES = ("python", *GRAMMARS, *native.BUILD_FLAGS)

# Parsing happens outside the sandbox, so it is kept to files that parse in a moment.
_MOST_SOURCE_BYTES = 128 * 1024
# One input must always give one trace.
_FIXED_HASHES = {"PYTHONHASHSEED": "0", "PERL_HASH_SEED": "0"}


def with_build_flags(program: Program, flags: str) -> Program:
    flags = f"{program.commands.build_flags} {flags}"
    return replace(program, commands=msgspec.structs.replace(program.commands, build_flags=flags))


@contextmanager
def instrumented(plain: Built, options: Options) -> Iterator[tuple[Built, SourceMap]]:
    """For a program in one of `OBSERVED_LANGUAGES`. Raises `SubmissionError` if it cannot be."""
    program, found = plain.program, SourceMap()
    if flags := native.BUILD_FLAGS.get(program.language_name):
        program = with_build_flags(program, flags)
    else:
        program = _rewritten(plain, found)
    with build(program, options) as built:
        if flags:
            native.map_blocks(built, options, found)
        elif grammar := GRAMMARS.get(program.language_name):
            built = with_flags(built, grammar.flags)
        path = (f"{built.places['{guest}']}/tracers", built.environment["PYTHONPATH"])
        hooks = {**_FIXED_HASHES, "PYTHONPATH": os.pathsep.join(path)}
        yield replace(built, hooks=(*built.hooks, *hooks.items())), found


def _rewritten(plain: Built, found: SourceMap) -> Program:
    program, name = plain.program, plain.program.language_name
    rewrite: Callable[..., bytes] = instrument_python
    if name in GRAMMARS:
        # Imported here because it loads tree-sitter, which other programs never need.
        from monocheck.search.instrumentation.syntax_tree import instrument_tree

        rewrite = partial(instrument_tree, name)
    source = (plain.folder / plain.source_name).read_bytes()  # as the tools read it
    suffixes = (*program.language.extensions, ".pm")
    modules = {file: data for file, data in program.files.items() if file.endswith(suffixes)}
    if len(source) + sum(map(len, modules.values())) > _MOST_SOURCE_BYTES:
        raise SubmissionError(f"{program.path}: is too long to instrument")
    try:
        source = rewrite(source, program.path.name, found, is_main=True)
        modules = {
            file: rewrite(data, file, found, is_main=False) for file, data in modules.items()
        }
    except (SyntaxError, ValueError, MemoryError, RecursionError) as cause:
        raise SubmissionError(f"{program.path}: cannot be instrumented: {cause}") from None
    return replace(program, source=source, files=program.files | modules)
