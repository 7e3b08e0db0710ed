import pytest

from monocheck.config.languages import LANGUAGES
from monocheck.config.schema import read_toml
from monocheck.config.settings import Settings, read_settings
from monocheck.errors import UsageError
from support import echo_codec

SETTINGS = "profile = 'literal'\nstrict = true\n\n[limits]\ncodec_seconds = 2\n"
IN_PYPROJECT = "[tool.monocheck]\n" + SETTINGS.replace("[limits]", "[tool.monocheck.limits]")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("monocheck.toml", SETTINGS.encode()),
        ("pyproject.toml", IN_PYPROJECT.encode()),
        ("monocheck.toml", IN_PYPROJECT.encode()),
        ("Monocheck.TOML", SETTINGS.replace("\n", "\r\n").encode("utf-8-sig")),
        ("pyproject.toml", IN_PYPROJECT.replace("true", "TRUE").encode("utf-16")),
        ("monocheck.toml", SETTINGS.title().replace("_", "-").encode()),
    ],
    ids=["own", "pyproject", "moved", "crlf and bom", "powershell", "letter case"],
)
def test_settings_as_people_save_them_read_alike(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved)
    settings = read_settings()
    assert (settings.profile, settings.strict, settings.limits.codec_seconds) == (
        "literal",
        True,
        2,
    )


@pytest.mark.parametrize("flag", ["true", "True", "TRUE"])
def test_a_flag_is_read_in_any_letter_case_and_text_stays_as_written(tmp_path, flag):
    text = "FAST = True\nSIDES = {sides}\nx = [FALSE]"
    (file := tmp_path / "submission.toml").write_text(
        f"substitute = '''\n{text}'''\ntrace = {flag}  # True\nt = {{ a = 'é True', b = [{flag}] }}"
    )
    due = {"substitute": text, "trace": True, "t": {"a": "é True", "b": [True]}}
    assert read_toml(file, UsageError) == due


def test_paths_are_relative_to_the_settings_file_above(tmp_path, monkeypatch):
    (tmp_path / "monocheck.toml").write_text("paths = ['entries']")
    (tmp_path / "below").mkdir()
    monkeypatch.chdir("below")
    assert read_settings().paths == (str(tmp_path / "entries"),)


def test_settings_in_an_entry_are_ignored(tmp_path, monkeypatch):
    monkeypatch.chdir(echo_codec(tmp_path / "entry", monocheck_toml=SETTINGS))
    assert read_settings() == Settings()


def test_a_language_row_changes_only_the_keys_that_it_gives(tmp_path):
    rows = (
        "[languages.c]\ncases = 7\n[languages.awk]\nrun = 'awk -f {source}'\nextensions = ['AWK']"
    )
    (tmp_path / "monocheck.toml").write_text(rows)
    languages = read_settings().options().languages
    assert (languages["c"].cases, languages["c"].build) == (7, LANGUAGES["c"].build)
    assert languages["awk"].extensions == (".awk",)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("efort = 'ci'", "unknown key 'efort'; did you mean 'effort'"),
        ("inspect = True\nstrict = Truly", r"not valid TOML: Invalid value \(at line 2"),
        ("paths = [" + "True, " * 9_999 + "]", "not valid TOML"),
        ("[limits]\nmemory_mib = 0", "limits.memory_mib: expected `int` >= 1"),
        ("[languages.tcl]\nextensions = ['.tcl']", "languages.tcl: .*missing required field `run`"),
        ("[languages.c]\nbuild = 'cc \"'", "languages.c.build: No closing quotation"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_settings_are_refused_with_the_file_the_key_and_the_cause(tmp_path, text, error):
    (tmp_path / "monocheck.toml").write_text(text)
    with pytest.raises(UsageError, match=f"monocheck.toml: {error}"):
        read_settings()
