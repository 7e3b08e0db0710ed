"""The languages, one row each, with the stock commands that build and run a program."""

import shlex
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from monocheck.config.code_pages import characters_of, in_code_page, spelt_out


class Language(Struct, frozen=True):
    """In a command, `{source}` is the source file, `{program}` the file that the build writes,
    `{folder}` the folder of both, `{class}` a Java main class, and `{flags}` the entry's own flags.
    """

    run: str
    extensions: tuple[str, ...] = ()  # the first one is the stock name's
    build: str = ""
    install: str = ""  # what to install when a command is missing
    locate: str = ""  # prints the real tool's path, where a version manager's shim may stand
    cases: int = 1_000  # states per codec at the `ci` effort; see `Options.cases`
    code_page: str = ""  # each of its characters counts as one byte
    reads_code_page: bool = False  # its tool wants the program in the code page, not in UTF-8


def command_fault(command: str) -> str | None:
    """Why this text cannot be split into a command's words. An empty text stands for none."""
    try:
        words = shlex.split(command)
    except ValueError as cause:
        return str(cause)
    if "\0" in command:
        return "holds a NUL character"
    return "is blank" if command and not any(words[:1]) else None


_PYTHON_PATH = "-c 'import sys; print(sys.executable)'"

LANGUAGES = {
    "python": Language(
        extensions=(".py",), run="python3 {flags} {source}", install="Python 3", cases=16_000
    ),
    "python2": Language(
        extensions=(".py2",),
        run="python2 {flags} {source}",
        install="Python 2.7, as python2",
        # pyenv's shim refuses to start a version that is installed but not selected.
        locate=f"env PYENV_VERSION=2.7 python2 {_PYTHON_PATH}",
        cases=4_000,
    ),
    "c": Language(
        extensions=(".c",),
        # gnu11, so that every compiler takes the implicit ints and declarations of golfed C.
        # gcc 14 then needs -fpermissive too, and clang 16 -Wno-everything.
        build="cc -O2 -std=gnu11 -w -fpermissive -Wno-everything -pthread "
        "-o {program} {source} {flags} -lm",
        run="{program}",
        install="a C compiler (gcc or clang)",
        cases=8_000,
    ),
    "c++": Language(
        extensions=(".cpp", ".cc", ".cxx", ".c++"),
        build="c++ -O2 -std=gnu++20 -w -Wno-everything -pthread -o {program} {source} {flags}",
        run="{program}",
        install="a C++ compiler (g++ or clang++)",
        cases=6_000,
    ),
    "rust": Language(
        extensions=(".rs",),
        build="rustc -O --edition=2021 -Awarnings -o {program} {source} {flags}",
        run="{program}",
        install="Rust (rustc)",
        locate="rustup which rustc",
        cases=8_000,
    ),
    "java": Language(
        extensions=(".java",),
        build="javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 "
        "-encoding UTF-8 -nowarn -d {folder} {flags} {source}",
        run="java -Xms32m -XX:+UseSerialGC -XX:-UsePerfData {flags} -cp {folder} {class}",
        install="a JDK (javac and java)",
        cases=4_000,
    ),
    "javascript": Language(
        extensions=(".js", ".cjs", ".mjs"),
        run="node {flags} {source}",
        install="Node.js",
        locate="node -p process.execPath",
        cases=8_000,
    ),
    "perl": Language(
        extensions=(".pl",),
        run="perl {flags} {source}",
        install="Perl 5",
        locate="perl -e 'print $^X'",
        cases=4_000,
    ),
    "ruby": Language(
        extensions=(".rb",),
        run="ruby {flags} {source}",
        install="Ruby",
        locate="ruby --disable-gems -rrbconfig -e 'print RbConfig.ruby'",
        cases=4_000,
    ),
    "shell": Language(
        extensions=(".sh", ".bash"), run="bash {flags} {source}", install="bash", cases=3_000
    ),
    "go": Language(
        extensions=(".go",),
        build="go build -o {program} {flags} {source}",
        run="{program}",
        install="Go",
        cases=4_000,
    ),
    "haskell": Language(
        extensions=(".hs",),
        build="ghc -O -v0 -w -o {program} {source} {flags}",
        run="{program}",
        install="GHC",
        cases=4_000,
    ),
    "csharp": Language(
        extensions=(".cs",),
        build="mcs -optimize+ -warn:0 -r:System.Numerics -out:{program}.exe {flags} {source}",
        run="mono {flags} {program}.exe",
        install="Mono (mcs and mono)",
    ),
    "kotlin": Language(
        extensions=(".kt",),
        build="kotlinc -nowarn -include-runtime -d {program}.jar {flags} {source}",
        run="java -Xms32m -XX:+UseSerialGC -XX:-UsePerfData {flags} -jar {program}.jar",
        install="Kotlin (kotlinc) and a JDK",
    ),
    "php": Language(extensions=(".php",), run="php {flags} {source}", install="PHP"),
    "lua": Language(extensions=(".lua",), run="lua {flags} {source}", install="Lua 5"),
    "julia": Language(
        extensions=(".jl",),
        run="julia --startup-file=no {flags} {source}",
        install="Julia",
        locate="julia --startup-file=no -e 'print(joinpath(Sys.BINDIR, \"julia\"))'",
        cases=400,
    ),
    "r": Language(extensions=(".r",), run="Rscript {flags} {source}", install="R", cases=400),
    "awk": Language(extensions=(".awk",), run="awk {flags} -f {source}", install="awk"),
    "vyxal": Language(
        extensions=(".vy", ".vyxal"),
        run="vyxal {source} {flags}",
        install="Vyxal 2 (pipx install vyxal)",
        cases=100,
        code_page="vyxal",
    ),
    "jelly": Language(
        extensions=(".jelly",),
        run="jelly fu {source} {flags}",
        install="Jelly",
        cases=100,
        code_page="jelly",
    ),
    "05ab1e": Language(
        extensions=(".05ab1e", ".abe"),
        run="osabie {flags} {source}",
        install="05AB1E, as osabie",
        cases=200,
        code_page="05ab1e",
    ),
    "pyth": Language(
        extensions=(".pyth",),
        run="pyth {flags} {source}",
        install="Pyth, with pyth.py as pyth",
        cases=400,
        code_page="latin-1",
        reads_code_page=True,
    ),
    "golfscript": Language(
        extensions=(".gs",),
        run="golfscript {flags} {source}",
        install="GolfScript, with golfscript.rb as golfscript",
        cases=400,
        code_page="latin-1",
        reads_code_page=True,
    ),
    "cjam": Language(
        extensions=(".cjam",),
        run="cjam {flags} {source}",
        install="CJam, with a script cjam that runs its jar",
        cases=200,
        code_page="latin-1",
    ),
}
# These rows follow their languages' manuals, but have never been run.
UNTRIED_LANGUAGES = ("jelly", "05ab1e", "pyth", "golfscript", "cjam")


def counted_size(source: bytes, language: Language) -> int:
    """In the code page, if the language has one and it holds every character."""
    page = characters_of(language.code_page)
    return len((page and in_code_page(spelt_out(source, page), page)) or source)


def for_its_tool(source: bytes, language: Language) -> bytes:
    """A program may be saved in its code page or as UTF-8, but its tool reads only one."""
    if not (page := characters_of(language.code_page)):
        return source
    text = spelt_out(source, page)
    return (language.reads_code_page and in_code_page(text, page)) or text.encode()


def language_of(path: Path, languages: Mapping[str, Language]) -> str | None:
    """A row that the judge added or changed wins an extension from a stock one."""
    names = [name for name, row in languages.items() if path.suffix.lower() in row.extensions]
    return min(reversed(names), key=lambda name: is_stock(name, languages), default=None)


def is_stock(name: str, languages: Mapping[str, Language]) -> bool:
    return languages[name] == LANGUAGES.get(name)


def uses_a_build(run: str) -> bool:
    """A command such as `go run {source}` does not, so the stock build is left out for it."""
    return any(place in run for place in ("{program}", "{class}", "{folder}"))
