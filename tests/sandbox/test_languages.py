"""Each stock row runs a program of two files, and tells a missing module from a fault."""

import os
import venv

import pytest

from monocheck.codec.analysis.library_source import requested_in_source
from monocheck.config.languages import (
    LANGUAGES,
    Language,
)
from monocheck.config.options import Options
from monocheck.config.settings import read_settings
from monocheck.errors import MissingLanguage
from monocheck.round_trips.prepare import prepare_codec
from monocheck.sandbox.toolchain import installation_of
from monocheck.simulator.running.runner import open_simulator
from support import echo_codec, few_cases, load, need_language, run_check, write_submission

# Each prints 101520 plus the sides, which it reads from stdin.
PROGRAMS = {
    "python": {"p84.py": "import h\nprint(h.BASE + int(input()))", "h.py": "BASE = 101520"},
    "c": {
        "main.c": '#include <stdio.h>\n#include "h.h"\n'
        'int main() { int n; scanf("%d", &n); printf("%d", base() + n); }',
        "h.h": "int base(void);",
        "h.c": "int base(void) { return 101520; }",
    },
    "java": {
        "Game.java": "class Game { public static void main(String[] a) {"
        " System.out.println(H.BASE + new java.util.Scanner(System.in).nextInt()); } }",
        "H.java": "class H { static int BASE = 101520; public static void main(String[] a) {} }",
    },
    "go": {
        "p84.go": 'package main\nimport "fmt"\n'
        "func main() { n := 0; fmt.Scan(&n); fmt.Println(b + n) }",
        "h.go": "package main\nconst b = 101520",
    },
    "haskell": {
        "p84.hs": "import H\nmain = readLn >>= print . (base +)",
        "H.hs": "module H where\nbase :: Int\nbase = 101520",
    },
    "csharp": {
        "p84.cs": "using System; class P { static void Main() {"
        " Console.WriteLine(H.Base + int.Parse(Console.ReadLine())); } }",
        "H.cs": "class H { public const int Base = 101520; }",
    },
    "kotlin": {"p84.kt": "fun main() { println(101520 + readLine()!!.toInt()) }"},
    "php": {
        "p84.php": "<?php require __DIR__ . '/h.php'; echo BASE + (int) fgets(STDIN);",
        "h.php": "<?php const BASE = 101520;",
    },
    "lua": {"p84.lua": "print(require('h') + io.read())", "h.lua": "return 101520"},
    "julia": {
        "p84.jl": 'include("h.jl")\nprintln(base + parse(Int, readline()))',
        "h.jl": "base = 101520",
    },
    "r": {
        "p84.R": 'source("h.R")\nprint(base + scan("stdin", quiet = TRUE))',
        "h.R": "base <- 101520",
    },
    "awk": {"p84.awk": "{ print 101520 + $1 }"},
}
WANTS_A_MODULE = {
    "python": "import absent.part",
    "c": "#include <absent/part.h>",
    "rust": "use absent::Rng;\nfn main() {}",
    "java": "import absent.Part;\nclass A {}",
    "javascript": "require('absent')",
    "perl": "use absent;",
    "ruby": "require 'absent'",
    "shell": "absent 4",
    "go": 'package main\nimport "absent"\nfunc main() {}',
    "haskell": "import Absent.Part\nmain = return ()",
    "csharp": "using Absent.Part;\nclass A { static void Main() {} }",
    "kotlin": "import absent.Part\nfun main() {}",
    "php": "<?php require 'absent.php';",
    "lua": "require 'absent'",
    "julia": "using Absent",
    "r": "library(absent)",
}
SLOW = {"rust", "java", "go", "haskell", "csharp", "kotlin", "julia", "r"}


def cases(table):
    return [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW)) for name in table]


def ask(path):
    with open_simulator(load(path, Options()), Options()) as simulator:
        return simulator.ask(4)


@pytest.mark.parametrize("language", cases(PROGRAMS))
def test_a_stock_row_runs_a_program_with_its_helper(tmp_path, language):
    need_language(language)
    files = PROGRAMS[language]
    if language == "java":  # both files have a main
        tmp_path = write_submission(tmp_path, files) / "Game.java"
    else:
        write_submission(tmp_path, files)
    result = ask(tmp_path)
    assert b"101524" in result.run.stdout, result.error


@pytest.mark.parametrize("language", cases(WANTS_A_MODULE))
def test_a_missing_module_is_named_as_this_machines_lack(tmp_path, language):
    need_language(language)
    write_submission(
        tmp_path, {f"p84{LANGUAGES[language].extensions[0]}": WANTS_A_MODULE[language]}
    )
    with pytest.raises(MissingLanguage, match=r"(?i)needs absent\S*, which is not installed"):
        ask(tmp_path)


@pytest.mark.parametrize("source", ["import monocheck", "__import__('hel' + 'per')"])
def test_monocheck_and_the_entrys_own_files_are_not_the_machines_lack(tmp_path, source):
    error = ask(write_submission(tmp_path, {"p84.py": source, "helper.py": ""})).error
    assert "exit status 1" in error.message


@pytest.mark.parametrize("role", ["encoder", "decoder"])
def test_a_codec_is_skipped_for_a_missing_module(tmp_path, role):
    # The corpus's group `broken` has the codec whose own folder holds the module.
    entry = load(echo_codec(tmp_path, **{f"{role}_py": "import bits"}), Options())
    with (
        pytest.raises(MissingLanguage, match=f"{role}.py: needs bits"),
        prepare_codec(entry, Options()),
    ):
        pass


@pytest.mark.parametrize(
    ("name", "row", "kept"),
    [
        ("go", "run = 'go run {source}'", set()),
        ("c", "run = 'tcc -run {source}'", set()),
        ("rust", "cases = 7", {"build", "locate"}),
        ("rust", "run = 'nice {program}'", {"build", "locate"}),
        ("rust", "build = 'gccrs -o {program} {source}'", set()),
        ("javascript", "run = 'node --jitless {source}'", {"locate"}),
        ("javascript", "run = 'bun {source}'", set()),
    ],
)
def test_a_judges_row_keeps_the_stock_commands_that_fit_it(tmp_path, monkeypatch, name, row, kept):
    monkeypatch.chdir(write_submission(tmp_path, {"monocheck.toml": f"[languages.{name}]\n{row}"}))
    merged, stock = read_settings().options().languages[name], LANGUAGES[name]
    same = {key for key in ("build", "locate") if getattr(merged, key) == getattr(stock, key) != ""}
    assert same == kept


def test_a_tool_in_a_virtual_environment_runs_with_its_own_python_and_packages(
    tmp_path, monkeypatch
):
    venv.create(home := tmp_path / "tool", symlinks=True)
    (write_submission(tmp_path / "far" / "bin", {}) / "python").touch()
    write_submission(next(home.glob("lib/*/site-packages")), {"numpy.py": "ANSWER = 101524"})
    script = f"#!{home}/bin/python\nimport numpy\nprint(numpy.ANSWER)"
    (write_submission(home / "bin", {"golf": script}) / "golf").chmod(0o755)
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{home / 'bin'}")
    options = Options(languages=LANGUAGES | {"golf": Language("golf {source}", (".golf",))})
    entry = load(write_submission(tmp_path / "all" / "odds", {"p84.golf": ""}), options)
    with open_simulator(entry, options) as simulator:
        assert simulator.ask(4).run.stdout == b"101524\n"
    (home / "bin" / "python").unlink()
    (home / "bin" / "python").symlink_to(tmp_path / "far" / "bin" / "python")
    assert str(tmp_path / "far") in installation_of(str(home / "bin" / "golf"))


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["hs", "c"])
def test_an_entrys_own_command_that_uses_no_build_gets_none(tmp_path, extension):
    files = {f"encoder_{extension}": "cat", "submission_toml": "encoder.run = 'bash {source}'"}
    few_cases(tmp_path)
    entries = run_check(echo_codec(tmp_path / "own", **files), cwd=tmp_path, effort="ci")[1]
    assert entries["own"]["verdict"] == "pass"


COMPRESSES = {
    "go": 'import (\n"fmt"\n"compress/flate"\n)',
    "haskell": "import Codec.Compression.Zlib",
    "csharp": "var s = new DeflateStream(o);",
    "kotlin": "import java.util.zip.Deflater",
    "php": "<?php echo gzdeflate($s);",
    "lua": "z = require 'zlib'",
    "julia": "using CodecZlib",
    "r": "memCompress(s)",
}


@pytest.mark.parametrize("language", COMPRESSES)
def test_a_compression_library_is_seen_in_each_less_common_language(tmp_path, language):
    name = f"encoder{LANGUAGES[language].extensions[0]}"
    entry = echo_codec(tmp_path, **{name: COMPRESSES[language]})
    assert requested_in_source(load(entry, Options()).programs["encoder"])
