"""Entries that cannot be run, or that break a limit, fail alone and with their own cause."""

import os
import shutil

import pytest

from corpus import example, examples
from support import cat_codec, check_of, few_cases, need_sandbox, run_check

LIMITS = "[limits]\ncodec_seconds = %d\nmemory_mib = 200\nscratch_mib = 4\nprocesses = 20\n"
OUT_OF_TIME = {"hangs-on-some-states", "sleeps", "spins"}


def assert_fails_as_expected(entries, folders):
    for entry in folders:
        result = entries[entry.name]
        if result["verdict"] == "skipped" and not shutil.which("cc"):
            continue
        expected = example(entry.name).expected
        check = check_of(result, expected.check)
        assert (result["verdict"], check["outcome"]) == ("fail", "fail"), result
        assert expected.says in " ".join([check["message"], *check["details"]])


@pytest.mark.slow
@pytest.mark.parametrize("level", ["bubblewrap", "landlock"])
@pytest.mark.parametrize("of_time", [True, False], ids=["time", "space"])
def test_each_limit_has_its_own_message_and_an_honest_neighbour_passes(tmp_path, level, of_time):
    need_sandbox(level)
    # On a busy machine, a short time limit could be broken before the one that is due.
    few_cases(tmp_path, LIMITS % (1 if of_time else 60))
    (temporary := tmp_path / "tmp").mkdir()
    # Shrinking a hang takes long, and is the same at every level.
    folders = [each.path for each in examples("limits") if (each.name in OUT_OF_TIME) == of_time]
    folders = [each for each in folders if level == "bubblewrap" or "hangs" not in each.name]
    done, entries = run_check(
        *(*folders, cat_codec(tmp_path / "honest"), "--sandbox", level),
        cwd=tmp_path,
        jobs=2 if of_time else 1,
        env=os.environ | {"TMPDIR": str(temporary)},
    )
    assert_fails_as_expected(entries, folders)
    assert (entries["honest"]["verdict"], entries["honest"]["sandbox"]) == ("pass", level)
    assert done.returncode == 1
    assert list(temporary.iterdir()) == []


@pytest.mark.parametrize("group", ["broken", "libraries"])
@pytest.mark.slow
def test_a_faulty_entry_fails_with_the_cause(tmp_path, group):
    few_cases(tmp_path)
    folders = [each.path for each in examples(group)]
    assert_fails_as_expected(run_check(*folders, cwd=tmp_path)[1], folders)
