"""Finding out how to run a simulator that has no manifest."""

import pytest

from monocheck.config.options import Options
from monocheck.errors import MissingLanguage
from monocheck.simulator.running.runner import open_simulator
from support import load, need_language, write_submission

OPTIONS = Options()


def first_run(folder, source, name="p84.py"):
    with open_simulator(load(write_submission(folder, {name: source}), OPTIONS), OPTIONS) as sim:
        result = sim.ask(4)
        return (result.parsed.answer.text if result.parsed else str(result.error)), sim


def test_an_argument_is_dropped_only_if_a_large_one_shows_it_to_be_a_count(tmp_path):
    source = "import sys\nn = int((sys.argv + [10**6])[1])\nprint(101524 if {} else 100702)"
    assert first_run(tmp_path, source.format("n > 5000"))[0] == "101524"
    assert first_run(tmp_path, source.format("len(sys.argv) == 1"))[0] == "100702"


@pytest.mark.parametrize("given", ["sys.argv[1]", "input()"])
def test_a_program_that_must_be_given_its_rolls_gets_a_million(tmp_path, given):
    source = f"import sys\nn = int({given})\nprint({{}} if n > 5000 else '051217')"
    assert first_run(tmp_path, source.format("101524"))[0] == "101524"
    assert first_run(tmp_path, source.format("100005"))[0] == "051217", "those are large dice"


def test_a_second_number_is_the_places_only_if_the_output_grows_with_it(tmp_path):
    source = "n, k = map(int, input().split())\nprint(*([10, 15, 24] + [*range(26, 40)] * 2)[:{}])"
    assert first_run(tmp_path, source.format("k"))[1].dice_input.stdin == "{sides} 3"
    assert "set `arguments` or `stdin`" in first_run(tmp_path, source.format("3"))[0]


def test_a_lone_parameter_is_tried_as_the_sides(tmp_path):
    said, simulator = first_run(tmp_path, "def monopoly_odds(n):\n    return 101520 + n")
    assert (said, simulator.call) == ("101524", "monopoly_odds({sides})")
    said, simulator = first_run(tmp_path, "def play(n):\n    return '05121' + str(n)")
    assert ("Nothing calls its functions" in said, simulator.call) == (True, None)


@pytest.mark.parametrize(
    ("language", "name", "source"),
    [
        ("python", "a.py", "import time\ntime.clock()\nprint(101524)"),
        ("python", "a.py", "from time import time, clock\nclock()\nprint(101524)"),
        ("python", "a.py", "import numpy as np\nprint(np.zeros(1, np.int)[0] + 101524)"),
        ("ruby", "a.rb", "puts 101524 if 1.class == Fixnum"),
        ("python2", "a.py", "print(reduce(max, [0, 101524]))"),
        ("python2", "a.py", "print([0, 101524][3 / 2])"),
    ],
)
def test_a_solution_for_an_older_interpreter_runs(tmp_path, language, name, source):
    need_language(language)
    said, simulator = first_run(tmp_path, source, name)
    assert (said, simulator.program.language_name) == ("101524", language)


def test_a_crash_under_both_pythons_is_told_as_python_3_gives_it(tmp_path):
    said, simulator = first_run(tmp_path, "raise KeyError('CC4')")
    assert ("KeyError: 'CC4'" in said, simulator.program.language_name) == (True, "python")


@pytest.mark.slow
def test_a_class_from_its_authors_library_is_missing_and_no_fault(tmp_path):
    need_language("java")
    with pytest.raises(MissingLanguage, match="needs Solution"):
        first_run(tmp_path, "public class P84 implements Solution {}", "P84.java")
