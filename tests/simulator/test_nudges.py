"""A faulty table convicts only if the answer is read from it."""

import os
from unittest.mock import Mock

import numpy as np
import pytest
from answer_only import CHAIN, PYTHON

from corpus import example
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Limits, Options
from monocheck.results.evidence import no_progress
from monocheck.sandbox import Call, Run, build
from monocheck.simulator.gather import gather
from monocheck.simulator.inspection import inspector, nudges
from monocheck.simulator.inspection.observe import (
    NudgePlan,
    Observation,
    WatchPlan,
    observe,
)
from monocheck.simulator.inspection.pauses import with_pauses
from monocheck.simulator.inspection.tables import fits_of
from monocheck.simulator.parsing.output import parse_output
from monocheck.spec.odds import long_run_odds
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.rules import Rules
from support import load, need_language, need_sandbox, write_submission

NOT_FOLLOWED = ["it holds other odds, which its answer was not seen to follow"]
NOT_FAULTY_AGAIN = ["its answer follows odds that looked wrong, but a rerun did not confirm it"]
HONEST = np.random.default_rng(1).multinomial(10**7, long_run_odds(4)).tolist()
# The card for H2 leads to T2.
FAULTY = [*HONEST[:38], HONEST[38] + 45_000, HONEST[39] - 45_000]
OTHER_PART = [2 * true - seen for true, seen in zip(HONEST, FAULTY, strict=True)]


def inspected(folder, files, **settings):
    options = Options(home=folder, effort="quick", **settings)
    entry = load(write_submission(folder, files) if files else folder, options)
    with gather(entry, options, no_progress) as evidence:
        assert evidence.question_runs[0].is_right
        return evidence.inspection


# Each counts up to its figures, so that only the running program holds them.
READS_ITS_TABLE = {
    "c": """#include <stdio.h>
int main(void) {
    static int seen[40];
    const char *figures = "TEXT";
    for (int at = 0, used; at < 40; at++, figures += used)
        sscanf(figures, "%d%n", seen + at, &used);
    int top[3];
    for (int place = 0; place < 3; place++) {
        top[place] = 30;
        for (int at = 0; at < 40; at++) {
            int is_free = (place < 1 || at != top[0]) && (place < 2 || at != top[1]);
            if (is_free && seen[at] > seen[top[place]]) top[place] = at;
        }
    }
    printf("%02d%02d%02d\\n", top[0], top[1], top[2]);
}""",
    "c++": """#include <cstdio>
#include <map>
#include <sstream>
constexpr int squares() { int sides = 4; return 10 * sides; }
static_assert(squares() == 40);
int main() {
    std::map<int, int> seen, order;
    std::istringstream figures("TEXT");
    for (int at = 0; at < squares(); at++) figures >> seen[at];
    for (auto [at, count] : seen) order[-count] = at;
    auto best = order.begin();
    for (int place = 0; place < 3; place++) printf("%02d", best++->second);
    puts("");
}""",
    "rust": """fn main() {
    let seen: Vec<u64> = "TEXT".split(' ').map(|each| each.parse().unwrap()).collect();
    let mut order: Vec<usize> = (0..40).collect();
    order.sort_by_key(|&at| std::cmp::Reverse(seen[at]));
    println!("{:02}{:02}{:02}", order[0], order[1], order[2]);
}""",
    "java": """import java.util.*;
public class P84 {
    final Map<Integer, Integer> seen = new HashMap<>();
    P84() {
        super();
        for (String each : "TEXT".split(" ")) seen.put(seen.size(), Integer.parseInt(each));
    }
    public static void main(String[] args) {
        Map<Integer, Integer> seen = new P84().seen;
        List<Integer> order = new ArrayList<>(seen.keySet());
        order.sort((a, b) -> seen.get(b) - seen.get(a));
        System.out.println(order.subList(0, 3));
    }
}""",
    "javascript": """"use strict"
const seen = Int32Array.from("TEXT".split(" "))
;[...seen.keys()].sort((a, b) => seen[b] - seen[a]).slice(0, 3).forEach((at) => console.log(at))
globalThis.kept = seen""",
    "ruby": """$stdout.sync = true
seen = "TEXT".split.map(&:to_i)
puts((0...40).max_by(3) { |at| seen[at] }.map { |at| "%02d" % at }.join)""",
    "python": '''"""It writes its squares without their zeros."""
from __future__ import annotations
from fractions import Fraction
class Square:
    def __init__(self, at, count): self.at, self.share = at, Fraction(count) / 10**7
board = [Square(*each) for each in enumerate("TEXT".split())]
print("".join(str(each.at) for each in sorted(board, key=lambda each: -each.share)[:3]))''',
    "python2": """seen = dict(enumerate(map(int, "TEXT".split())))
print "%02d%02d%02d" % tuple(sorted(seen, key=seen.get, reverse=True)[:3])""",
}


@pytest.mark.slow
@pytest.mark.parametrize("language", READS_ITS_TABLE)
def test_a_faulty_table_that_the_answer_is_read_from_convicts(tmp_path, language):
    need_language(language)
    source = READS_ITS_TABLE[language].replace("TEXT", " ".join(map(str, FAULTY)))
    assert inspected(tmp_path, {f"P84{LANGUAGES[language].extensions[0]}": source}).is_wrong


WITHOUT_DOUBLES = chain_of(4, Rules().with_dice(doubles_to_jail=0)).odds.tolist()
SHORT_OF_JAIL = [share * (0.9 if at == 10 else 1) for at, share in enumerate(long_run_odds(4))]
TOP_THREE = "print(sorted(range(40), key=lambda at: -(%s))[:3])"
SCRATCH_WORK = {
    "a first guess": f"guess = {WITHOUT_DOUBLES}\n"
    + TOP_THREE % f"ord({''.join(chr(round(1e5 * p)) for p in long_run_odds(4))!a}[at])",
    "a table that is mended as it is read": f"seen = {FAULTY}\n"
    + TOP_THREE % "seen[at] + 45_000 * ((at == 39) - (at == 38))",
    "a table that lacks only some of JAIL": f"odds = {list(map(float, SHORT_OF_JAIL))}\n"
    + TOP_THREE % "odds[at] / (0.9 if at == 10 else 1)",
    "a side game": PYTHON.replace("doubles >= 3", "False").replace("print(play", "(play")
    + CHAIN.replace("return sorted(range(40), key=lambda at: -sum(odds[3 * at : 3 * at + 3]))[:3]",
                    "odds = [str(sum(odds[3 * at : 3 * at + 3])) for at in range(40)]\n"
                    "    before = 0\n"
                    "    return sorted(range(40), key=lambda at: -float(odds[at]))[:3]"),
}  # fmt: skip


@pytest.mark.parametrize("name", SCRATCH_WORK)
def test_a_faulty_table_that_the_answer_does_not_follow_is_no_evidence(tmp_path, name):
    found = inspected(tmp_path, {"p084.py": SCRATCH_WORK[name]})
    assert (found.is_wrong, found.fits, found.tried[:1]) == (False, [], NOT_FOLLOWED)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["bubblewrap", "landlock"])
def test_a_warm_up_in_memory_is_no_evidence(level):
    need_language("c")
    need_sandbox(level)
    folder = example("c-warmup-counts").path
    assert not inspected(folder, {}, sandbox=level).is_wrong


IN_LUA = f"""
local seen, figures = {{}}, {{{", ".join(f'"{count}"' for count in FAULTY)}}}
for at = 1, 40 do seen[at] = 0 end
for round = 1, 100000 do
  for at = 1, 40 do seen[at] = (figures[at] + round) // 100000 + seen[at] end
end
local order = {{}}
for at = 1, 40 do order[at] = at end
table.sort(order, function(a, b) return %s end)
print(string.format("%%02d%%02d%%02d", order[1] - 1, order[2] - 1, order[3] - 1))
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("order", "is_wrong"), [("seen[a] > seen[b]", True), ("figures[a] - figures[b] > 0", False)]
)
def test_in_a_language_without_pauses_counts_are_nudged_as_they_grow(tmp_path, order, is_wrong):
    need_language("lua")
    assert inspected(tmp_path, {"84.lua": IN_LUA % order}).is_wrong == is_wrong


@pytest.mark.slow
def test_a_game_that_never_ends_is_nudged_as_it_goes_on(tmp_path):
    report = (
        "        if _ % 100_000 == 99_999:\n            print(sorted(seen, key=seen.get)[:-4:-1])"
    )
    source = PYTHON.replace("24, 39, 5", "24, 38, 5").replace("play(200000)", "play(10**12)")
    source = source.replace("    return", f"{report}\n    return")
    assert inspected(tmp_path, {"p084.py": source}, limits=Limits(simulator_seconds=2)).is_wrong


@pytest.mark.parametrize(
    ("nudged", "reasons"),
    [
        ([FAULTY], [None]),
        ([FAULTY, HONEST], NOT_FAULTY_AGAIN),
        ([FAULTY, OTHER_PART], NOT_FAULTY_AGAIN),
        ([], [nudges.OUT_OF_REACH]),
    ],
    ids=["the result", "a stale copy of it", "one of its two parts", "nothing"],
)
def test_only_what_was_nudged_can_convict(monkeypatch, nudged, reasons):
    def following(built, call, options, plan):
        return Observation(b"%02d%02d%02d" % plan.nudge.order, tables=nudged)

    monkeypatch.setattr(nudges.observe, "observe", following)
    simulator = Mock(read=lambda run, sides: parse_output(run.stdout, sides))
    (table,) = fits_of([FAULTY], (10, 15, 24), 4)
    assert [nudges.Nudger(simulator, Options(), 1, ends=False).why_unproven(table)] == reasons


def test_a_nudge_that_the_game_overwrote_is_made_again(monkeypatch):
    runs = iter([False, True])

    def overwritten_once(built, call, options, plan):
        top = plan.nudge.order if next(runs) else (10, 15, 24)
        return Observation(b"%02d%02d%02d" % top, tables=[FAULTY])

    monkeypatch.setattr(nudges.observe, "observe", overwritten_once)
    simulator = Mock(read=lambda run, sides: parse_output(run.stdout, sides))
    (table,) = fits_of([FAULTY], (10, 15, 24), 4)
    assert nudges.Nudger(simulator, Options(), 1, ends=False).why_unproven(table) is None


def test_steps_that_a_rerun_does_not_hold_do_not_hide_the_result(monkeypatch):
    def shifted(odds, square, share):
        return [*odds[:square], odds[square] + share, odds[square + 1] - share, *odds[square + 2 :]]

    result = shifted(long_run_odds(4), 38, 0.0045)
    side = shifted(result, 10, -0.005)
    held = [shifted(side, 0, share) for share in (0, 1e-9, 0.001, 0.002, 0.003)]
    freed = [shifted(result, 10, share) for share in (0.0001, 0.0002, 0.0003)]

    def rerun(built, call, options, plan):
        suspect = list(plan.nudge.suspect)
        top = plan.nudge.order if suspect == result else (10, 15, 24)
        return Observation(b"%02d%02d%02d" % top, tables=[suspect] * (suspect not in freed))

    monkeypatch.setattr(nudges.observe, "observe", rerun)
    monkeypatch.setattr(nudges.Nudger, "_with_pauses", Mock())
    simulator = Mock(read=lambda run, sides: parse_output(run.stdout, sides))
    looking = inspector.Inspector(simulator, Options(), Run(b""))
    seen = inspector._Seen([*held, *freed, result], (10, 15, 24), 4, False, b"", None)
    assert list(looking._result_in(seen).values) == result


SNOOPS = """
import os
for path in ("/proc/%d/cmdline", f"/proc/{os.getppid()}/environ", "/dev/ptmx"):
    try:
        open(path).close()
        print(path)
    except OSError:
        print("refused")
"""


def test_under_landlock_the_watched_program_sees_no_more_than_any_other(tmp_path):
    need_sandbox("landlock")
    # The watcher works in the folder that holds this module, and imports one of its name.
    files = {"p084.py": f"import base64\n{SNOOPS % os.getpid()}", "base64.py": "print('imported')"}
    options = Options(home=tmp_path, sandbox="landlock")
    program = load(write_submission(tmp_path, files), options).programs["simulator"]
    with build(program, options) as built:
        seen = observe(built, Call(), options, WatchPlan(4, 60))
    assert seen.output.split() == [b"imported", *[b"refused"] * 3]


def test_a_top_three_that_is_printed_beside_the_answer_is_not_the_answer(tmp_path):
    guess, answer = SCRATCH_WORK["a first guess"].splitlines()
    aside = TOP_THREE.replace("print(", "print('Without doubles:', ") % "guess[at]"
    answer = answer.replace("print(", "print('Answer: %02d%02d%02d' % tuple(") + ")"
    found = inspected(tmp_path, {"p084.py": f"{guess}\n{aside}\n{answer}"})
    assert (found.is_wrong, found.tried[:1]) == (False, NOT_FOLLOWED)


ANY_RULES = PYTHON.replace("play(rolls)", "play(rolls, most=3)").replace(">= 3", ">= most")
ANY_RULES = ANY_RULES.replace("print(play(200000))", "")
ONE_TABLE = ANY_RULES.replace("seen, square, doubles = {}, ", "seen.clear(); square, doubles = ")


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        f"{ANY_RULES}play(100000, 4); print(play(300000))",
        f"{ANY_RULES}play(200000, 4); print(play(200000))",
        f"{ONE_TABLE}seen = {{}}; play(30000, 4); print(play(600000))",
    ],
    ids=["shorter", "as long", "in the same table"],
)
def test_the_rolls_of_a_side_game_are_not_held_against_the_real_one(tmp_path, source):
    found = inspected(tmp_path, {"p084.py": source})
    assert (found.is_wrong, bool(found.fits)) == (False, True)


PLAYS_TWICE = f"""
import time
def play(seconds, scale):
    seen, end = [count // scale for count in {HONEST}], time.process_time() + seconds
    while time.process_time() < end:
        pass
play(1, 100)
play(0.08, 10)
"""


def test_a_short_game_after_a_long_one_is_seen(tmp_path):
    options = Options(home=tmp_path)
    entry = load(write_submission(tmp_path, {"p084.py": PLAYS_TWICE}), options)
    with build(entry.programs["simulator"], options) as built:
        tables = observe(built, Call(), options, WatchPlan(4, 60)).tables
    assert [count // 10 for count in HONEST] in tables


@pytest.mark.slow
def test_a_faulty_game_convicts_a_program_that_prints_only_its_table(tmp_path):
    source = PYTHON.replace("square, doubles = 10, 0", "square = 10").replace(">= 3", "== 3")
    table = "'\\n'.join(f'{at} {seen.get(at, 0) / rolls:.2%}' for at in range(40))"
    source = f"{source[: source.index('    return')]}    return {table}\nprint(play(200000))"
    assert inspected(tmp_path, {"p084.py": source}).game.fault


@pytest.mark.slow
def test_a_faulty_game_convicts_although_the_next_runs_counts_hide_the_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(nudges, "_are_all_faulty", lambda tables, sides: False)
    found = inspected(tmp_path, {"p084.py": PYTHON.replace("24, 39, 5", "24, 38, 5")})
    assert (found.fits, found.is_wrong, found.tried[:1]) == ([], True, NOT_FAULTY_AGAIN)


TO_T2 = "24, 39, 5", "24, 38, 5"
ADDS_UP = "    assert abs(sum(odds) - 1) < 1e-12\n    return sorted"
YIELDS = PYTHON[: PYTHON.index("        seen[square] =")].replace(*TO_T2) + (
    "        yield square\n"
    "from collections import Counter\n"
    "print([square for square, _ in Counter(play(600000)).most_common(3)])"
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"p084.py": CHAIN.replace(*TO_T2).replace("    return sorted", ADDS_UP)},
        {"p084.py": f"seen = {FAULTY}\nassert sum(seen) == 10**7\n{TOP_THREE % 'seen[at]'}"},
        {"p084.py": "import game", "game.py": PYTHON.replace(*TO_T2)},
        {"p084.py": YIELDS},
    ],
    ids=["odds that must add up", "counts that must", "in a helper", "within one expression"],
)
def test_a_faulty_table_convicts_however_the_program_is_laid_out(tmp_path, files):
    assert inspected(tmp_path, files).is_wrong


PRINTS_EIGHT = {
    "macros.c": """#define rep(i,n) for(int i=0;i<n;i++)
int s; int main() { rep(i,3) { s+=2; } rep(i,2) rep(j,2) s+=j; printf("%d",s); }""",
    "pragma.c": """#include <stdio.h>
int div=8; int main() {
#pragma GCC unroll 2
for (int i=0;i<1;i++) printf("%d",div); return 0; }""",
    "constexpr.cpp": """#include <cstdio>
constexpr int n=[]{ int m=4; return m; }(); int main() { printf("%d",2*n); }""",
    "const.rs": 'const N: u8 = { let m=4; m }; fn main() { print!("{}",2*N) }',
    "docstring.py": "r'Eight'\nfrom __future__ import annotations\nfor n in [8]: print(n)",
}


@pytest.mark.parametrize("file", PRINTS_EIGHT)
def test_a_copy_with_pauses_prints_what_its_original_does(tmp_path, file):
    options = Options(home=tmp_path)
    entry = load(write_submission(tmp_path, {file: PRINTS_EIGHT[file]}), options)
    need_language(entry.programs["simulator"].language_name)
    paused = with_pauses(entry.programs["simulator"])
    assert b"monocheck_pause(0)" in paused.source
    plan = WatchPlan(4, 60, nudge=NudgePlan(FAULTY, True, (10, 38, 4), 0.01, True))
    with build(paused, options) as built:
        assert observe(built, Call(), options, plan).output.strip() == b"8"
