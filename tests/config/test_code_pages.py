import pytest

from monocheck.config.code_pages import CODE_PAGES
from monocheck.config.languages import LANGUAGES, counted_size, for_its_tool
from monocheck.config.options import Options
from monocheck.config.settings import read_settings
from monocheck.errors import UsageError
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.probe import probes
from monocheck.round_trips.round_trip import Codec
from support import echo_codec, load, need_language, write_submission


@pytest.mark.parametrize("page", CODE_PAGES.values(), ids=CODE_PAGES)
def test_a_code_page_has_256_characters_with_the_letters_in_their_places(page):
    assert (len(page), len(set(page)), page.index("A"), page.index("z")) == (256, 256, 65, 122)


@pytest.mark.parametrize(
    ("language", "saved", "size", "given"),
    [
        ("jelly", "Ḥ¶\n€".encode(), 4, "Ḥ¶\n€".encode()),
        ("jelly", "Ḥ\r\n€".encode("utf-8-sig"), 3, "Ḥ\n€".encode()),
        ("jelly", b"\xaf\x0c", 2, "Ḥ€".encode()),
        ("vyxal", b"\x00d;", 3, "λd;".encode()),
        ("05ab1e", "ǝ☃".encode(), 5, "ǝ☃".encode()),
        ("golfscript", '"é"'.encode(), 3, b'"\xe9"'),
        ("python", '"é"'.encode(), 4, '"é"'.encode()),
    ],
)
def test_a_program_counts_in_its_code_page_however_it_is_saved(language, saved, size, given):
    row = LANGUAGES[language]
    assert (counted_size(saved, row), for_its_tool(saved, row)) == (size, given)


def test_a_judge_may_name_a_code_page_of_one_byte(tmp_path, monkeypatch):
    row = "[languages.apl]\nextensions = ['.apl']\nrun = 'cat {source}'\ncode_page = '%s'"
    monkeypatch.chdir(write_submission(tmp_path, {"monocheck.toml": row % "cp437"}))
    entry = echo_codec(tmp_path / "a", encoder_apl="≡√░")
    assert load(entry, read_settings().options()).programs["encoder"].size == 3
    for name in ("utf-8", "utf-16", "shift_jis", "rot13", "none"):
        write_submission(tmp_path, {"monocheck.toml": row % name})
        with pytest.raises(UsageError, match=r"languages\.apl\.code_page: unknown code page"):
            read_settings()


@pytest.mark.slow
def test_a_vyxal_post_runs_with_its_flag_and_counts_a_byte_a_character(tmp_path):
    need_language("vyxal")
    post = "# Vyxal `s`, 4 bytes\n\n    Ṙ⇧f\n\nDecoder:\n\n    Ṙ⇩\n"
    submission = load(write_submission(tmp_path, {"answer.md": post}), Options())
    assert submission.programs["encoder"].size == 4
    with prepare_codec(submission, Options()) as prepared, Codec(prepared) as codec:
        (trip,) = codec.trips(probes()[1:2])
    assert (trip.ok, trip.output) == (True, trip.text.upper()[::-1])
