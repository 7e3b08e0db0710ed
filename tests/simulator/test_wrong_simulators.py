"""Each entry of the group `simulator-faults` fails, for its own fault. All are seeded or exact."""

import shlex

import pytest

from corpus import examples
from support import check_of, monocheck, run_check

EXPECTED = {each.path: each.expected for each in examples("simulator-faults")}


def folders_for(*checks):
    return [folder for folder, expected in EXPECTED.items() if expected.check in checks]


def failures(folders, cwd):
    """For each that this machine can run: its entry, the check due to fail, and its due words."""
    done, entries = run_check(*folders, cwd=cwd)
    assert done.returncode == 1
    found = [
        (entry, check_of(entry, EXPECTED[folder].check), EXPECTED[folder].says)
        for folder in folders
        if (entry := entries[folder.name])["verdict"] != "skipped"
    ]
    assert [entry["name"] for entry, check, _ in found if check["outcome"] != "fail"] == []
    return found


def assert_replay_fails_alike(check, cwd):
    done = monocheck(*shlex.split(check["replay"])[1:], cwd=cwd)
    assert done.returncode == 1
    assert f"{check['id']}: {check['message']}" in done.stdout


def test_every_folder_names_a_check_that_is_tested_here():
    checks = [f"simulator.{each}" for each in ("odds", "trace", "answer", "other-dice", "computed")]
    assert folders_for(*checks) == list(EXPECTED)
    assert all(map(folders_for, checks))


@pytest.mark.slow
def test_a_wrong_rule_fails_on_its_odds_although_the_answer_is_right(tmp_path):
    folders = folders_for("simulator.odds")
    assert len(folders) >= 20
    assert not any((folder / "submission.toml").exists() for folder in folders)
    found = failures(folders, tmp_path)
    assert {entry["answer"] for entry, _, _ in found} == {"101524"}
    diagnosed = [
        check
        for _, check, says in found
        if any(line.startswith("likely cause") and says in line for line in check["details"])
    ]
    assert len(diagnosed) >= 0.8 * len(found)
    assert_replay_fails_alike(diagnosed[0], tmp_path)


@pytest.mark.slow
def test_a_bug_too_rare_for_the_odds_fails_on_a_short_script(tmp_path):
    for entry, check, _ in failures(folders_for("simulator.trace"), tmp_path):
        assert check_of(entry, "simulator.odds")["outcome"] == "pass"
        faces = check["witness"].split()[32:]
        assert 0 < len(faces) // 2 <= 10
        assert_replay_fails_alike(check, tmp_path)


@pytest.mark.parametrize("name", ["answer", "other-dice", "computed"])
def test_a_wrong_or_written_answer_fails_and_says_why(tmp_path, name):
    found = failures(folders_for(f"simulator.{name}"), tmp_path)
    for _, check, says in found:
        assert says in "\n".join([check["message"], *check["details"]])
    assert_replay_fails_alike(found[-1][1], tmp_path)
