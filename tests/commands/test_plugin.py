import subprocess
import sys

import pytest

from support import cat_codec, echo_codec, few_cases

OWN_TEST = """
import sys

import pytest

def test_it(request):
    heavy = {"numpy", "scipy", "rich", "msgspec", "monocheck.config", "monocheck.spec"}
    assert "monocheck.conformance.plugin" in sys.modules
    assert not heavy & set(sys.modules)
    with pytest.raises(pytest.FixtureLookupError):
        request.getfixturevalue("check")
"""


def pytest_in(folder, *arguments):
    command = [sys.executable, "-B", "-m", "pytest", "-pno:cacheprovider", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_in_an_unrelated_project_it_collects_writes_and_imports_nothing(tmp_path):
    echo_codec(tmp_path / "implementations" / "theirs")
    (tmp_path / "test_own.py").write_text(OWN_TEST)
    before = sorted(tmp_path.rglob("*"))
    done = pytest_in(tmp_path, "-pno:hypothesispytest", "-pno:benchmark")
    assert " 1 passed in " in done.stdout, done.stdout
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.slow
def test_another_repository_checks_its_entries_with_one_option(tmp_path):
    few_cases(tmp_path, "effort = 'quick'\nknown_failures = ['broken']")
    cat_codec(tmp_path / "entries" / "honest")
    cat_codec(tmp_path / "entries" / "broken", decoder_sh="cut -c2-")
    done = pytest_in(tmp_path, "--monocheck", "entries", "-n2", "--dist=loadgroup")
    assert (done.returncode, "1 xfailed" in done.stdout) == (0, True), done.stdout
    cat_codec(tmp_path / "entries" / "broken")
    done = pytest_in(tmp_path, "--monocheck", "entries/broken")
    assert (done.returncode, "under known_failures" in done.stdout) == (1, True), done.stdout
    assert "monocheck: seed " in done.stdout


def test_a_bad_path_is_a_usage_error_without_a_traceback(tmp_path):
    done = pytest_in(tmp_path, "--monocheck", "nowhere")
    assert done.returncode == 4
    assert done.stderr.strip() == "ERROR: nowhere: no such file or folder"
