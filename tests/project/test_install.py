import subprocess
import zipfile

import pytest

from support import IMPLEMENTATIONS, few_cases


def test_the_wheel_has_one_top_level_name_and_every_file(wheel, repository):
    names = [name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name]
    listed = subprocess.check_output(["git", "ls-files"], cwd=repository, text=True).splitlines()
    files = [name for name in listed if "/" in name and (repository / name).is_file()]
    due = [f"monocheck/{name.removeprefix('src/monocheck/')}" for name in files]
    assert sorted(names) == sorted(due)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_an_installed_monocheck_checks_outside_the_checkout(tmp_path, request, source):
    few_cases(tmp_path)
    # Neither a project's own modules nor its pytest settings may get in the way.
    for name in ("strategies.py", "conftest.py", "pytest.py"):
        (tmp_path / name).write_text("raise SystemExit('imported')")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --no-such-option")
    entries = [IMPLEMENTATIONS / "bit-packing", IMPLEMENTATIONS / "markov-chain"]
    done = subprocess.run(
        ["monocheck", "check", *entries, "--effort", "quick", "--jobs", "2"],
        cwd=tmp_path,
        env=request.getfixturevalue(source),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "2 passed" in done.stdout) == (0, True), done.stdout + done.stderr


@pytest.mark.slow
def test_a_clone_without_symbolic_links_installs_whole(tmp_path, from_a_clone_without_links):
    def run(*command):
        env = from_a_clone_without_links
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    few_cases(tmp_path)
    (tmp_path / "test_own.py").write_text("def test_it(): pass")
    assert " 1 passed" in run("python", "-m", "pytest")
    run("monocheck", "new", "starter")
    # The prover takes its own copy of the spec.
    assert "proved" in run("monocheck", "prove", IMPLEMENTATIONS / "bit-packing", "--jobs=1")
