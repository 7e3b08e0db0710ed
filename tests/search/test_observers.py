"""What the instrumented copies of a codec report, in each language."""

from contextlib import ExitStack, contextmanager

import pytest

from monocheck.config.options import Options
from monocheck.reports.terminal.codec_notices import costliest_notices
from monocheck.results.evidence import no_progress
from monocheck.results.model import EntryResult
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec
from monocheck.search.instrumentation.comparisons import ComparisonSite, OperandReader
from monocheck.search.instrumentation.observer import Observer
from monocheck.search.instrumentation.source_map import SourceMap
from monocheck.search.instrumentation.trace import Relation, RunTrace, relation_of, split_trace
from monocheck.search.loop import Search
from monocheck.search.resources import hunt_resource
from monocheck.spec.compression import Player, State, format_state
from support import check_of, echo_codec, load, need_language, run_check

# Each echoes its input. Line 3 compares a derived number, and line 4 looks for a string.
ENCODERS = {
    ("python", "py"): """text = input()
if len(text) > 9: print(text)
if len(text) * 7 == 99991: print("!")
if "zq" in text: print("?")
""",
    ("javascript", "js"): """const text = require("fs").readFileSync(0, "utf8").trim()
if (text.length > 9) console.log(text)
if (text.length * 7 === 99991) console.log("!")
if (/zq/.test(text)) console.log("?")
""",
    ("ruby", "rb"): """text = gets.chomp
puts text if(text.size>9)
puts "!" if text.size*7==99991
puts "?" if text.include? "zq"
""",
    ("perl", "pl"): """while (<STDIN>) { chomp; $text = $_ }
$text =~ s/^/ /; $text =~ s/ //; print "$text\\n" if length($text) > 9;
print "!" if length($text) * 7 == 99991;
print "?" if index($text, "zq") >= 0;
""",
    ("c", "c"): """#include <string.h>
char text[999]; int main() { scanf("%s", text); puts(text); int size = strlen(text) * 7;
if (size == 99991) puts("!");
if (strstr(text, "zq")) puts("?"); }
""",
    ("c++", "cpp"): """#include <cstdio>
char text[999]; extern "C" char *strstr(char *, const char *); volatile int size; int main() {
size = 7 * (scanf("%s", text) * printf("%s", text)); if (size == 99991) puts("!");
if (strstr(text, "zq")) puts("?"); }
""",
    ("rust", "rs"): """fn main() { let mut text = String::new(); use std::hint::black_box;
std::io::stdin().read_line(&mut text).unwrap(); print!("{}", text);
if black_box(text.trim().len() * 7) == 99991 { println!("!"); }
if text.as_bytes().starts_with(black_box(&b"zq"[..])) { println!("?"); } }
""",
}
SLOW = ("c++", "rust")
MANIFEST = '[encoder]\nfiles = ["helper.py"]\n'


@contextmanager
def observing(folder):
    options = Options(home=str(folder / "home"))
    with prepare_codec(load(folder, options), options) as prepared, ExitStack() as stack:
        yield Observer(prepared, stack)


@pytest.mark.parametrize(
    ("language", "suffix"),
    [pytest.param(*key, marks=[pytest.mark.slow] * (key[0] in SLOW)) for key in ENCODERS],
)
def test_an_observed_run_shows_its_operands_and_its_branches(language, suffix, tmp_path):
    need_language(language)
    folder = echo_codec(tmp_path / "a", **{f"encoder_{suffix}": ENCODERS[language, suffix]})
    with observing(folder) as observer:
        (seen,) = observer.observe([State()])
        assert observer.observe([State()]) == [seen]
    assert seen.came_back
    trace, reader = seen.traces[0], OperandReader(observer.source_maps, "")
    pairs = [
        p for site in trace.sites for p in reader.pairs(seen, ComparisonSite(0, site)).values()
    ]
    assert {7 * len(format_state(State())), 99991} in [set(pair[:2]) for pair in pairs]
    assert any(int.from_bytes(b"zq") in pair[:2] for pair in pairs)
    coverage = observer.source_maps[0].coverage(set(trace.counts))
    assert coverage.run > 0
    if language not in SLOW:  # there a branch is a line
        assert {3, 4} <= {each.line for each in coverage.never_run}


def test_instrumented_python_does_what_it_did(tmp_path):
    encoder = '''"""A docstring."""
from __future__ import annotations
from helper import chars
class Text:
    def __init__(self, it: list[int]): self.it = it
    def __str__(self): return "".join(c for c in self.it if 0 <= ord(c) < 127 or not c)
table = {(1, 2): None}
while (line := table[1, 2] or input()) is not None and min(1, 2):
    break
open(1, "w").write(f"{Text(chars(line))!s}")
'''
    helper = "def chars(line):\n    return [] if line == 'never' else list(line)\n"
    with observing(
        echo_codec(tmp_path / "a", encoder_py=encoder, helper_py=helper, submission_toml=MANIFEST)
    ) as observer:
        (seen,) = observer.observe([State()])
    assert seen.came_back
    unrun = observer.source_maps[0].coverage(set(seen.traces[0].counts)).never_run
    assert ("helper.py", 2, "line == 'never'", "never true") in [
        (each.file, each.line, each.text, each.why) for each in unrun
    ]


def test_a_program_that_notices_its_instruments_is_run_as_it_is(tmp_path):
    encoder = "print(input() * (len(open(__file__).read()) < 99))\n"
    with observing(echo_codec(tmp_path / "a", encoder_py=encoder)) as observer:
        (seen,) = observer.observe([State()])
    assert seen.came_back
    assert [found is None for found in observer.source_maps] == [True, False]


@pytest.mark.parametrize("printed", [b"\n<trace>\n[1,2]", b"\n<trace>\n[x]\n</trace>\n", b"01"])
def test_a_damaged_trace_is_no_trace(printed):
    assert split_trace(printed) == (printed, None)


def test_a_trace_is_cut_out_of_the_output():
    output, trace = split_trace(b"ab\n<trace>\n[4,2]\n8 [1,2]\n16 [1\n</trace>\ncd")
    assert (output, trace) == (b"abcd", RunTrace({4: 2}, {8: b"[1,2]", 16: b"[1"}))
    assert [trace.operands(site) for site in (8, 16, 24)] == [[(1, 2)], [], []]


@pytest.mark.parametrize(
    ("expression", "needle", "relation"),
    [
        (r"^\xff\0{2}", "\xff\0\0", Relation.STARTS),
        (r"(?:ab)\.+$", "ab.", Relation.ENDS),
        (r"[x-z]{3,}\d", "xxx", Relation.CONTAINS),
    ],
)
def test_a_regular_expression_gives_a_string_to_look_for(expression, needle, relation):
    found = SourceMap()
    site = found.pattern(expression)
    assert (found.needles[site], relation_of(site)) == (needle, relation)
    assert found.pattern(r"\d+") is None


@pytest.mark.slow
def test_a_pass_lists_unrun_branches_and_warns_of_a_stray_read(tmp_path):
    need_language("c")
    decoder = """#include <stdio.h>
char text[999], seats[8]; volatile char sink;
int main() { scanf("%s", text); puts(text);
    sink = seats[text[0] - '0'];
    if (text[0] == '9')
        return puts("nine seats");
}
"""
    (tmp_path / "monocheck.toml").write_text("[languages.c]\ncases = 1300\n")
    done, entries = run_check(
        echo_codec(tmp_path / "a", decoder_c=decoder), cwd=tmp_path, effort="ci"
    )
    warning = check_of(entries["a"], "codec.round-trip")
    assert (entries["a"]["verdict"], warning["outcome"]) == ("pass", "warn")
    assert warning["details"][0].startswith("decoder.c:4: index 8 out of bounds")
    assert warning["witness"].startswith("8;")
    assert [each["line"] for each in entries["a"]["branches"]["decoder"]["never_run"]] == [6]
    assert 'decoder.c:6: never ran: return puts("nine seats");' in done.stdout


def test_a_hunt_for_memory_names_the_hungriest_input(tmp_path):
    decoder = "text = input()\nroom = b'x' * (40_000_000 * (text[0] == '7'))\nprint(text)"
    options, hungry = Options(home=str(tmp_path)), State(players=(Player(),) * 7)
    submission = load(echo_codec(tmp_path / "a", decoder_py=decoder), options)
    with prepare_codec(submission, options) as prepared, Codec(prepared) as codec:
        search = Search(prepared, codec)
        search.outputs("example", [hungry])
        found = hunt_resource(search, "memory", 0.01, no_progress)
    assert (found.role, found.witness[0]) == ("decoder", "7")
    assert found.amount > found.example_amount + 30_000_000
    (notice,) = costliest_notices(EntryResult(path="a", name="a", costliest=found))
    assert notice.headline.startswith("the most memory-hungry input found takes the decoder ")
