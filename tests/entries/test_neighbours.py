"""Which file of a folder is the simulator, and which others it is given."""

import pytest

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.entries.discovery import find_entries
from monocheck.entries.load import load_submission
from monocheck.entries.neighbours import MAX_EXTRA_FILES, MAX_SOURCE_BYTES
from monocheck.errors import SubmissionError
from support import echo_codec, load, write_submission

MAIN = "int main() {}\n"
HELPER = "def roll():\n    return 1\n"


def simulator(path):
    return load(path, Options()).programs["simulator"]


@pytest.mark.parametrize(
    ("files", "given"),
    [
        ({"p084.py": "import os, helpers\n", "helpers.py": "import b\n", "b.py": ""}, 2),
        ({"p084.py": "print(1)\n", "eulerlib.py": HELPER, "p085.py": "print(2)\n"}, 0),
        ({"p084.py": HELPER, "test_p084.py": "import p084\nprint(1)\n"}, 0),
        ({"p084.py": "print(1)\n", "plot.py": "import p084\nprint(1)\n"}, 0),
        ({"p084.py": "print(1)\n", "p085.py": "import p084\nprint(1)\n"}, 0),
        ({"main.py": "import monopoly\nprint(1)\n", "monopoly.py": "shuffle(deck)\n"}, 1),
        ({"play.py": "import monopoly\nmonopoly.roll()\n", "monopoly.py": HELPER}, 1),
        ({"a.py": "from lib import (\n dice)\n", "lib/__init__.py": "", "lib/dice.py": ""}, 2),
        ({"a.py": "sys.path.append('lib')\nimport dice\n", "lib/dice.py": HELPER}, 1),
        ({"a.py": "open('board.txt')\nopen('log', 'w')\n", "board.txt": "", "log": ""}, 1),
        ({"main.cpp": f'#include "utils.h"\n{MAIN}', "utils.h": "", "utils.cpp": ""}, 2),
        ({"a.rs": "mod dice;\nfn main() {}", "dice.rs": ""}, 1),
        ({"Game.java": "Dice d; void main() {}", "Dice.java": "Game g;"}, 1),
        ({"a.js": "require('./dice')", "dice.js": ""}, 1),
        ({"a.rb": "require_relative 'dice'", "dice.rb": ""}, 1),
        ({"a.pl": "use My::Dice;", "My/Dice.pm": ""}, 1),
        ({"a.sh": '. "$(dirname "$0")/dice.sh"', "dice.sh": ""}, 1),
        ({"p84.go": "func main() {}", "run.sh": "go run p84.go"}, 0),
        ({"sim.py": "", "plot84.R": "plot(1)", "figures/draw.R": "x <- 1"}, 0),
        ({"simulator.py": "", "simulator.R": ""}, 0),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, dict) else "",
)
def test_a_folder_finds_its_program_and_what_that_needs(tmp_path, files, given):
    program, (main, *others) = simulator(write_submission(tmp_path, files)), files
    assert (program.path.name, sorted(program.files)) == (main, sorted(others[:given]))


def test_two_solutions_in_one_folder_are_refused_by_name(tmp_path):
    write_submission(tmp_path, {"p84.py": "import h\nprint(1)", "p84.c": MAIN, "h.py": HELPER})
    with pytest.raises(SubmissionError, match=r"which file is the simulator: p84\.c, p84\.py\n"):
        simulator(tmp_path)


def test_a_judges_script_does_not_swallow_the_entries_below_it(tmp_path):
    files = {"score.py": "import a.simulator", "a/simulator.py": "", "b/game.go": "func main() {}"}
    entries = find_entries([write_submission(tmp_path, files)], LANGUAGES)
    assert [entry.name for entry in entries] == ["a", "b"]


def test_a_lone_file_gets_only_what_it_really_includes(tmp_path):
    barred = ["results.json", "monocheck.toml", ".monocheck/a.h", "rival/simulator.c", "rival/a.h"]
    wanted = ["dice.h", *barred, "link.h", "../secret.h", str(tmp_path / "secret.h")]
    source = "".join(f'#include "{name}"\n' for name in wanted) + '/*\n#include "old.h"\n*/'
    others = dict.fromkeys([*barred, "dice.h", "dice.c", "old.h", "other.c", "../secret.h"], "")
    folder = write_submission(tmp_path / "all", {"p84.c": source, **others})
    (folder / "link.h").symlink_to(tmp_path / "secret.h")
    program = simulator(folder / "p84.c")
    assert (list(program.files), program.units) == (["dice.h", "dice.c"], ("dice.c",))


def test_a_lone_file_gets_a_helper_but_no_entry_that_is_checked_with_it(tmp_path):
    files = {"copy.py": "import helpers, other", "helpers.py": HELPER, "other.py": "print(1)"}
    write_submission(tmp_path, files)
    copy, *_ = find_entries([tmp_path / name for name in files], LANGUAGES)
    assert list(load_submission(copy, Options()).programs["simulator"].files) == ["helpers.py"]


def test_the_limits_on_extra_files_hold(tmp_path):
    names = [f"h{number}" for number in range(MAX_EXTRA_FILES + 1)]
    write_submission(tmp_path, {f"{name}.py": "" for name in names})
    write_submission(tmp_path, {"simulator.py": f"import {', '.join(names[1:])}"})
    assert len(simulator(tmp_path).files) == MAX_EXTRA_FILES
    write_submission(tmp_path, {"h1.py": "import h0"})
    with pytest.raises(SubmissionError, match="more than the limit of 64 other files"):
        simulator(tmp_path)
    write_submission(tmp_path, {"h1.py": "#" * (MAX_SOURCE_BYTES + 1)})
    with pytest.raises(SubmissionError, match=r"h1\.py: larger than the limit"):
        simulator(tmp_path)


def test_editing_a_helper_changes_the_entrys_hash(tmp_path):
    before = load(write_submission(tmp_path, {"p84.py": "import h", "h.py": "a"}), Options()).hash
    assert load(write_submission(tmp_path, {"h.py": "b"}), Options()).hash != before


def test_an_encoder_gets_nothing_that_it_does_not_list(tmp_path):
    entry = echo_codec(tmp_path, encoder_py="import table", table_py="")
    assert load(entry, Options()).programs["encoder"].files == {}
