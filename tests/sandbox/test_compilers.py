"""What golfers write builds with the stock commands, whichever compiler stands behind them."""

import shutil

import pytest
from msgspec.structs import replace

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.errors import SubmissionError
from monocheck.sandbox import Call, Runner, build
from monocheck.sandbox.java import main_class
from support import echo_codec, load, need_language, write_submission

MAIN = 'public static void main(String[]a){System.out.print("%s");}'
JAVA = {
    "a brace in a character": f"class Util{{static char open='{{';}} public class Main{{{MAIN}}}",
    "modifiers and a text block": 'class A{String s="""\n"{ public class B""";}'
    f"public @Deprecated final strictfp class Main{{{MAIN}}}",
    "main as a string, a field and another method": 'class A{String main="main";long n=1L<<40;'
    "double d=.1;int main(int n){return n;}Runnable r=()->{};}class B{void main(){}}"
    f"class C{{private static void main(String[]a){{}}}}interface D{{{MAIN}}}",
    "a main in a nested class too": f"class Z{{static class A{{{MAIN % 'no'}}}{MAIN}}}",
}
GOLFED = {
    "c": 'n,*p=1;f(){return;}main(){n="";puts("yes");}',
    "c++": "#include<cstdio>\nint main(){register int n=121;char s[]={n,101,115,0};printf(s);}",
}


def printed(folder, options, **files):
    entry = load(echo_codec(folder, **files), options)
    with build(entry.programs["encoder"], options) as built, Runner(built, options) as runner:
        return runner.run([Call()])[0].stdout.decode().strip()


@pytest.mark.slow
@pytest.mark.parametrize("name", JAVA)
def test_java_is_named_by_its_compiler_and_started_by_its_main_method(tmp_path, name):
    need_language("java")
    assert printed(tmp_path, Options(), encoder_java=JAVA[name] % "yes") == "yes"


@pytest.mark.slow
def test_java_that_only_speaks_of_main_has_no_main_method(tmp_path):
    need_language("java")
    with pytest.raises(SubmissionError, match="no class has a main method"):
        printed(tmp_path, Options(), encoder_java='class A{String s="main";}')


def test_a_damaged_class_file_is_no_main_class(tmp_path):
    damaged = {"A.class": b"\xca\xfe\xba\xbe\0\0\0=\xff\xff\1\0\4main", "B.class": b""}
    assert main_class(write_submission(tmp_path, damaged), "A.java", ()) is None


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("language", GOLFED)
def test_golfed_c_builds_with_gcc_and_with_a_clang_that_is_strict(tmp_path, language, compiler):
    names = {"c": {"gcc": "gcc", "clang": "clang"}, "c++": {"gcc": "g++", "clang": "clang++"}}
    name = names[language][compiler]
    newest_first = [*(f"{name}-{version}" for version in range(30, 15, -1)), name]
    tool = next(filter(shutil.which, newest_first), None) or pytest.skip(f"needs {name}")
    row = LANGUAGES[language]
    row = replace(row, build=f"{tool} {row.build.partition(' ')[2]}")
    files = {f"encoder{row.extensions[0]}": GOLFED[language]}
    assert printed(tmp_path, Options(languages=LANGUAGES | {language: row}), **files) == "yes"
