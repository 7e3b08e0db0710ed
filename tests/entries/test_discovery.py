import pytest

from monocheck.config.languages import LANGUAGES
from monocheck.entries.discovery import find_entries
from monocheck.errors import UsageError
from support import echo_codec, write_submission


def found(*paths):
    return {entry.name: entry.kind for entry in find_entries(paths, LANGUAGES)}


def test_a_folder_of_submissions_gives_each_with_its_kind(tmp_path):
    echo_codec(tmp_path / "codec")
    echo_codec(tmp_path / "team" / "nested")
    write_submission(tmp_path / "named", {"simulator.c": "", "helper.py": ""})
    write_submission(tmp_path / "single", {"euler84.py": "", "README.md": ""})
    write_submission(tmp_path / "half", {"encoder.py": ""})
    write_submission(tmp_path / "no source", {"notes.txt": ""})
    write_submission(tmp_path, {"score.py": "# the judge's own"})
    assert found(tmp_path) == {
        "codec": "codec",
        "nested": "codec",
        "half": "codec",
        "named": "simulator",
        "single": "simulator",
        "no source": None,
    }


def test_a_file_stands_for_its_codec_or_is_a_simulator(tmp_path):
    codec = echo_codec(tmp_path / "codec")
    write_submission(tmp_path, {"p84.py": ""})
    assert found(codec / "decoder.py", codec, tmp_path / "p84.py") == {
        "codec": "codec",
        "p84.py": "simulator",
    }


def test_stray_folders_and_a_loop_of_links_are_no_entries(tmp_path):
    echo_codec(tmp_path / "team" / "codec")
    for stray in ("__pycache__", ".git", "__MACOSX"):
        write_submission(tmp_path / stray, {"encoder.py": ""})
    (tmp_path / "team" / "loop").symlink_to(tmp_path)
    assert found(tmp_path) == {"codec": "codec"}


def test_a_missing_or_empty_path_is_refused(tmp_path):
    with pytest.raises(UsageError, match="nowhere: no such file or folder"):
        found(tmp_path / "nowhere")
    with pytest.raises(UsageError, match="no submission here"):
        found(tmp_path)
