"""Comments, the names of variables and white space change no verdict.

To keep this to a minute, only a seeded sample of the fixtures is checked from end to end. With
MONOCHECK_TEST_EVERY_FIXTURE set, all of them are.
"""

import os
import random
import shutil
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest
from disguises import commented, disguised, renamed, spaced

from corpus import example, examples
from monocheck.codec.analysis.library_source import requested_in_source
from monocheck.config.options import Options
from monocheck.entries.source_text import without_comments
from monocheck.simulator.inspection.dice import guesses
from monocheck.simulator.running.calls import obvious_call
from monocheck.simulator.running.dice_input import helpers_of, substituted
from support import check_of, few_cases, load, run_check, write_submission

CODECS = [each.path for each in examples("known-faults", "libraries", "derived-worst-cases")]
SIMULATORS = [each.path for each in examples("simulator-faults", "readings")]
# Their verdicts rest on finding something in the source, so they are always in the sample.
READ_CLOSELY = [
    example(name).path
    for name in ("answers-looked-up", "odds-written-in", "imports-zlib", "answer-asserted")
]


def sample_of(group, size):
    folders = [each.path for each in examples(group) if each.path not in READ_CLOSELY]
    is_all = os.environ.get("MONOCHECK_TEST_EVERY_FIXTURE")
    return folders if is_all else random.Random(84).sample(folders, size)


SAMPLE = [
    *READ_CLOSELY,
    *sample_of("simulator-faults", 2),
    *sample_of("readings", 2),
    *sample_of("known-faults", 1),
    *sample_of("derived-worst-cases", 1),
]


def disguised_copy(folder, parent):
    copy = shutil.copytree(folder, parent / folder.name)
    for program in load(copy, Options(home=parent)).programs.values():
        source = disguised(program.source.decode(), program.language_name)
        # The manifest names these pieces of the source, so they cannot change alone.
        if "substitute" in "".join(file.read_text() for file in copy.glob("submission.toml")):
            source = commented(program.source.decode(), program.language_name)
        (copy / program.path.name).write_text(source)
    return copy


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    """A fixture's entry. All that need the same effort are checked together, when first asked."""

    @cache
    def entries(is_searched):
        home = tmp_path_factory.mktemp("disguised")
        if not is_searched:
            few_cases(home)
        folders = [each for each in SAMPLE if needs_a_search(each) == is_searched]
        copies = [disguised_copy(folder, home) for folder in folders]
        return run_check(*copies, cwd=home, effort="ci" if is_searched else "quick")[1]

    return lambda folder: entries(needs_a_search(folder))[folder.name]


def needs_a_search(folder):
    return example(folder.name).expected.group == "known-faults"  # its fault may be rare


@pytest.mark.slow
@pytest.mark.parametrize("folder", SAMPLE, ids=lambda folder: folder.name)
def test_a_disguised_fixture_keeps_its_verdict(folder, checked):
    entry = checked(folder)
    if entry["verdict"] == "skipped" and "not installed" in entry["checks"][0]["message"]:
        pytest.skip(entry["checks"][0]["message"])
    assert check_of(entry, "submission.runs")["outcome"] == "pass"
    expected = example(folder.name).expected
    if expected.verdict == "pass":
        assert entry["verdict"] == "pass"
    else:
        assert check_of(entry, expected.check)["outcome"] == "fail"


def test_no_disguise_changes_the_libraries_that_any_encoder_asks_for(tmp_path):
    offenders = []
    for folder in CODECS:
        encoder = load(folder, Options(home=tmp_path)).programs["encoder"]
        asked = requested_in_source(encoder)
        source = disguised(encoder.source.decode(), encoder.language_name)
        assert requested_in_source(replace(encoder, source=source.encode())) == asked, folder.name
        offenders += [folder.name] * bool(asked)
    assert "imports-zlib" in offenders


def what_is_tried(program):
    """The call that would be added, and the code of the first copies with other dice."""
    text, language = program.source.decode(), program.language_name
    tried = islice(guesses(text, language, helpers_of(program).values()), 4)
    copies = (substituted(program, pieces, 7).source for pieces in tried)
    codes = ["".join(without_comments(copy, language).split()) for copy in copies]
    return obvious_call(program), codes


def test_no_comment_or_space_changes_what_is_tried_on_any_simulator(tmp_path):
    with_guesses = 0
    for folder in SIMULATORS:
        program = load(folder, Options(home=tmp_path)).programs["simulator"]
        text, language = program.source.decode(), program.language_name
        changed = commented(spaced(text, language), language).encode()
        tried = what_is_tried(program)
        assert what_is_tried(replace(program, source=changed)) == tried, folder.name
        with_guesses += bool(tried[1])
    assert with_guesses > 10, "the others take their sides as input"


def test_a_comment_does_not_hide_the_sides_in_a_helper(tmp_path):
    files = {"p84.py": "import dice  # has sides = 4\n", "dice.py": "sides = 4\n"}
    program = load(write_submission(tmp_path, files), Options(home=tmp_path)).programs["simulator"]
    assert substituted(program, ["sides = {sides}"], 6).files["dice.py"] == b"sides = 6\n"


@pytest.mark.parametrize("change", [commented, renamed, spaced])
@pytest.mark.parametrize(
    ("language", "source"), [("python", "total = max(1, 2)\n"), ("c", "int total = f(1, 2);\n")]
)
def test_each_disguise_changes_the_source(change, language, source):
    assert change(source, language).strip() != source.strip()


def test_a_table_in_a_comment_does_not_shield_the_literal_under_it(tmp_path):
    top = "{10: 7.02, 15: 3.61, 24: 3.29}"
    source = f"# {top}\nfor square, share in {top}.items():\n    print(square, share)\n"
    entry = run_check(write_submission(tmp_path / "e", {"simulator.py": source}), cwd=tmp_path)[1]
    assert "the odds are written" in check_of(entry["e"], "simulator.computed")["message"]
