"""Files that define their solution and never run it."""

import pytest

from monocheck.config.options import Options
from monocheck.errors import SubmissionError
from monocheck.results.evidence import no_progress
from monocheck.simulator.gather import gather
from monocheck.simulator.running.calls import obvious_call
from monocheck.simulator.running.runner import open_simulator
from support import load, need_language, write_submission

OPTIONS = Options(effort="quick")
COMPUTE = {
    "python": ("p84.py", "def compute(sides, turns):\n    return 101520 + sides\n"),
    "javascript": ("p84.js", "const compute = async (sides, turns) => 101520 + sides // end"),
    "ruby": ("p84.rb", "def compute sides, turns\n  101520 + sides\nend\n__END__\nnotes"),
}


def entry(folder, name, source, call=None):
    manifest = {} if call is None else {"submission.toml": f"call = '''{call}'''"}
    return load(write_submission(folder, {name: source, **manifest}), OPTIONS)


@pytest.mark.parametrize(
    ("name", "source", "call"),
    [
        ("a.py", "def compute(n, m): pass\ndef solve(): return compute(4, 9)", "solve()"),
        ("a.py", "def roll(): pass\ndef play(n=4): roll()\ndef test_it(): pass", "play()"),
        ("a.py", "def p084(sides: int = 6, turns=max(1, 2)):\n  print 1", "p084({sides})"),
        ("a.py", "def roll(): pass\ndef compute(sides, turns): pass", None),
        ("a.py", "'''\ndef solve(): pass\n'''", None),
        ("a.py", "def solve(*, sides=4): pass", "solve()"),
        ("a.rb", "def solve(sides: 4)\nend", "solve()"),
        ("a.js", "function odds() {}\nmodule.exports = odds", "odds()"),
        ("a.rb", "def solve\n  1\nend", "solve()"),
        ("a.c", "def solve(): pass", None),
    ],
)
def test_a_call_is_obvious_only_if_nothing_has_to_be_guessed(tmp_path, name, source, call):
    assert obvious_call(entry(tmp_path, name, source).programs["simulator"]) == call


@pytest.mark.parametrize("language", COMPUTE)
def test_the_call_that_a_failure_suggests_works_for_any_dice(tmp_path, language):
    need_language(language)
    with open_simulator(entry(tmp_path, *COMPUTE[language]), OPTIONS) as simulator:
        assert 'call = "compute({sides}, 1000000)"' in str(simulator.ask(4).error)
    called = entry(tmp_path, *COMPUTE[language], "compute({sides}, 1000000)")
    with open_simulator(called, OPTIONS) as simulator:
        assert [simulator.ask(sides).run.stdout.strip() for sides in (4, 6)] == [
            b"101524",
            b"101526",
        ]


def test_an_answer_that_a_called_function_only_returns_is_still_written_in(tmp_path):
    submission = entry(tmp_path, "p84.py", "def solve():\n    return '101524'")
    with gather(submission, OPTIONS, no_progress) as evidence:
        assert "called solve()" in evidence.how_it_ran
        assert "written in the source" in evidence.hard_coded.message


def test_a_given_call_takes_the_place_of_the_main_block(tmp_path):
    source = "def f():\n    print(101524)\nif __name__ == '__main__':\n    raise SystemExit(2)"
    with open_simulator(entry(tmp_path, "p84.py", source, "f()"), OPTIONS) as simulator:
        assert simulator.ask(4).run.stdout == b"101524\n"


@pytest.mark.parametrize(
    ("name", "call", "problem"),
    [
        ("a.c", "f()", "is for Python"),
        ("a.py", " ", "one line"),
        ("a.py", "f(\n)", "one line"),
        ("a.py", "f(1,\xa02)", "invisible"),
    ],
)
def test_a_call_that_cannot_be_made_is_refused(tmp_path, name, call, problem):
    with (
        pytest.raises(SubmissionError, match=f"submission.toml: call: .*{problem}"),
        open_simulator(entry(tmp_path, name, "", call), OPTIONS),
    ):
        pass
