"""Instrumenting C, C++ and Rust, through their compilers' coverage and comparison hooks."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePath

import msgspec

from monocheck.config.languages import Language
from monocheck.config.options import Options
from monocheck.entries.manifest import Commands
from monocheck.sandbox import Built, Call, Runner
from monocheck.search.instrumentation.source_map import NEVER_RAN, Location, SourceMap

_WRAPPED = ("memcmp", "bcmp", "strcmp", "strncmp", "strstr", "strchr", "memmem", "getrandom")
_LINK = ("{guest}/tracers/tracer.c", *(f"-Wl,--wrap={name}" for name in _WRAPPED))
_HOOKS = f"-g1 -fno-builtin -fsanitize-coverage=trace-pc,trace-cmp -fPIE -pie {' '.join(_LINK)}"
_LLVM_HOOKS = ("level=3", "trace-pc", "trace-compares", "prune-blocks=0")

BUILD_FLAGS = {
    "c": f"-O0 {_HOOKS}",  # an optimiser would merge the branches that are to be listed
    "c++": f"-O1 {_HOOKS}",  # without one, all callers would share each template's comparisons
    "rust": " ".join(
        [
            "-Cdebuginfo=1 -Cpasses=sancov-module -Ccodegen-units=1",
            *(f"-Cllvm-args=-sanitizer-coverage-{hook}" for hook in _LLVM_HOOKS),
            *(f"-Clink-arg={word}" for word in (*_LINK, "-lc")),
        ]
    ),
}

# For each call of the hook: the address that it returns to, and the lines that it was inlined from.
_LIST_BLOCKS = (
    'objdump -d --no-show-raw-insn "$0" | grep -A1 "<__sanitizer_cov_trace_pc>$" '
    '| grep -v -e cov_trace_pc -e ^-- | cut -d: -f1 | addr2line -a -i -e "$0" '
    '| grep -e ^0x -e "^$1"'
)
_BLOCK = re.compile(r"^0x(\w+)\n(/.*):(\d+)", re.MULTILINE)
# A brace alone, or a Rust function's first line, is where a compiler puts its cleaning up.
_IS_CODE = re.compile(r"^(?!\s*(pub )?fn .*\{\s*$).*\w")
_SECONDS = 60


def with_output_limit(options: Options, kib: int) -> Options:
    limits = msgspec.structs.replace(options.limits, output_kib=kib)
    return msgspec.structs.replace(options, limits=limits)


def map_blocks(built: Built, options: Options, found: SourceMap) -> None:
    """Adds the program's blocks to `found`. Without binutils there are none, and so no coverage."""
    lister = Language(run=f"sh -c '{_LIST_BLOCKS}' {{program}} {{folder}}")
    program = replace(built.program, language=lister, language_name="custom", commands=Commands())
    with Runner(replace(built, program=program), with_output_limit(options, 16 * 1024)) as runner:
        (run,) = runner.run([Call()], seconds=_SECONDS)
    counters: defaultdict[tuple[Location, int], list[int]] = defaultdict(list)
    lines = source_lines(built)
    for address, path, number in _BLOCK.findall(run.stdout.decode(errors="replace")):
        location = lines.get((PurePath(path).name, int(number)))
        if location and _IS_CODE.search(location.text):
            # An optimiser copies code, so then a line counts as one branch.
            copy = int(address, 16) if built.program.language_name == "c" else 0
            counters[location, copy].append(int(address, 16))
    found.branches += [(at, NEVER_RAN, tuple(each)) for (at, _), each in counters.items()]


def source_lines(built: Built) -> dict[tuple[str, int], Location]:
    """Every source line, by its file's name in the sandbox and its number."""
    program = built.program
    files = [(PurePath(name).name, name, data) for name, data in program.files.items()]
    return {
        (inside, number): Location(name, number, line)
        for inside, name, data in [*files, (built.source_name, program.path.name, program.source)]
        for number, line in enumerate(data.decode(errors="replace").split("\n"), 1)
    }
