import re

import pytest
from post_samples import POSTS, PY, PY_BACK, PY_LONG, fenced

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.entries.discovery import find_entries
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.posts.claims import read_claims
from monocheck.posts.hex_dump import read_dump, write_dump
from monocheck.posts.read import MAX_POST_BYTES
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.probe import attempt
from monocheck.spec.compression import EXAMPLE_TEXT, Player, State, format_state
from support import echo_codec, load, need_language, write_submission


def posted(folder, *parts, name="answer.md"):
    text = parts[0] if len(parts) == 1 else "\n\n".join(parts)
    return load(write_submission(folder, {name: text}), Options())


def as_read(submission):
    encoder, decoder = map(submission.programs.get, ("encoder", "decoder"))
    flags = encoder.commands.run_flags + encoder.commands.build_flags
    return (
        (encoder.source.decode(), encoder.language_name, flags),
        decoder and (decoder.source.decode(), decoder.language_name),
        submission.post.claims,
    )


@pytest.mark.parametrize("sample", POSTS.values(), ids=POSTS)
def test_a_post_gives_its_programs_and_its_claims(tmp_path, sample):
    assert as_read(posted(tmp_path, sample.text)) == sample[1:]


@pytest.mark.parametrize("sample", POSTS.values(), ids=POSTS)
def test_the_programs_of_a_post_run(tmp_path, sample):
    submission = posted(tmp_path, sample.text)
    for program in submission.programs.values():
        need_language(program.language_name)
    with prepare_codec(submission, Options(home=str(tmp_path / ".m"))) as prepared:
        assert attempt(prepared).works


def in_capitals(text):
    return re.sub(r"(?i)\b(python|ruby|\w+coder|bytes|bits|score)\b", lambda m: m[0].upper(), text)


@pytest.mark.parametrize("name", list(POSTS)[:9:2])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\n\n{text}\n\n",
        in_capitals,
    ],
    ids=["crlf", "bom", "powershell", "blank lines", "capitals"],
)
def test_a_post_as_people_save_it_reads_as_the_clean_one(tmp_path, name, save):
    assert as_read(posted(tmp_path, save(POSTS[name].text), name="Answer.MD")) == POSTS[name][1:]


@pytest.mark.parametrize(
    ("header", "claims"),
    [
        ("Ruby, 997", (997, None, None)),
        ("Ruby 2.7 (1,997)", (1997, None, None)),
        ("Ruby, 1020 -> 997", (997, None, None)),
        ("Ruby, 997 = 2*409 + 179", (997, 409, 179)),
        ("Ruby, 179 + 409x2 = 997 bytes", (997, 409, 179)),
        ("Ruby, 997 (179 bytes + 2 × 409 bits)", (997, 409, 179)),
        ("Ruby, 179 + 2*(52*8) = 1011", (1011, 416, 179)),
        ("Ruby, 179 bytes, 52 bytes output", (1011, 416, 179)),
        ("Ruby, 2 × 52 bytes + 179", (1011, 416, 179)),
        ("Ruby, 818 + 179 = 997", (997, None, None)),
        ("Ruby, 408.6 bits worst, 277 bits on average", (None, 409, None)),
        ("Ruby, 178 bytes + 1, decoder 900 bytes", (None, None, 179)),
        ("Python 2 - 179 bytes", (None, None, 179)),
        ("C++17, 2 * 408 bits + 8 bytes", (824, 408, 8)),
    ],
)
def test_the_figures_of_a_header(header, claims):
    assert read_claims(header, []) == claims


def test_a_state_under_worst_case_is_the_witness_unless_it_breaks_a_rule(tmp_path):
    text = POSTS["the format first, and the decoder before the encoder"].text
    assert format_state(posted(tmp_path, text).witness) == EXAMPLE_TEXT
    on_square_30 = format_state(State(players=(Player(position=30),)))
    assert posted(tmp_path, text.replace(EXAMPLE_TEXT, on_square_30)).witness is None


def test_a_manifest_beside_a_post_comes_first(tmp_path):
    write_submission(tmp_path, {"submission.toml": "claimed_bits = 5\nencoder.run_flags = '-n'"})
    manifest = posted(tmp_path, POSTS["TeX, and two languages in the header"].text).manifest
    assert (manifest.claimed_bits, manifest.encoder.run_flags) == (5, "-n")


def test_an_ambiguous_post_is_skipped_with_its_blocks_and_how_to_mark_them(tmp_path):
    with pytest.raises(MissingLanguage, match="lines 7 and 13 could each be the decoder") as caught:
        posted(tmp_path, "# Python 3, 900", fenced(PY), fenced(PY_BACK), fenced(PY_LONG))
    *blocks, advice = caught.value.details
    assert [line.split()[1] for line in blocks] == ["3,", "7:", "13:"]
    assert "<!-- decoder -->" in advice


def test_a_guess_that_does_not_work_fails_nobody(tmp_path):
    submission = posted(tmp_path, "# Python 3, 900", fenced(PY), fenced(PY_LONG))
    with (
        pytest.raises(MissingLanguage, match=r"(?s)that was a guess.*<!-- decoder -->"),
        prepare_codec(submission, Options()),
    ):
        pass


@pytest.mark.parametrize(
    ("text", "error", "says"),
    [
        ("# Python, 900\n\nprint(1)", SubmissionError, "has no code block"),
        (f"# Husk, 900\n{fenced(PY, 'python')}", MissingLanguage, "no language is known as Husk"),
        (f"# Perl 6, 900\n{fenced(PY)}", MissingLanguage, "no language is known as raku"),
        (f"# C, 900\n{fenced(PY)}\nDecoder\n{fenced('x', 'ocaml')}", MissingLanguage, "as ocaml"),
        (f"Mine:\n{fenced(PY)}", MissingLanguage, "names no language"),
        ("# C, 900\n" + fenced("0000000: 6d61  ma\n0000010: 69  i"), SubmissionError, "line 2: "),
        (f"# C, 9\n<!-- submission.toml\nx=1 -->\n{fenced(PY)}", SubmissionError, "unknown key"),
        ("#" * (MAX_POST_BYTES + 1), SubmissionError, "larger than the limit"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_post_that_cannot_be_read_says_why(tmp_path, text, error, says):
    with pytest.raises(error, match=rf"answer\.md: .*{says}"):
        posted(tmp_path, text)


@pytest.mark.parametrize(
    "dump",
    [
        write_dump(b"cafe 1234 \0\xff|| beef 00"),
        "0000000: 63 61 66 65 20 31 32 33 34 20 00 ff 7c 7c 20 62  cafe 1234 ..|| b\n"
        "0000010: 65 65 66 20 30 30                                eef 00",
        "$ hexdump -C a\n"
        "00000000  63 61 66 65 20 31 32 33  34 20 00 FF 7C 7C 20 62  |cafe 1234 ..|| b|\n"
        "00000010  65 65 66 20 30 30                                 |eef 00|\n00000016",
    ],
)
def test_a_dump_gives_its_bytes_and_not_the_characters_beside_them(dump):
    assert read_dump(dump) == b"cafe 1234 \0\xff|| beef 00"


def test_no_style_of_post_is_passed_over_in_a_folder_of_them(tmp_path):
    posts = {f"{at:02}.md": sample.text for at, sample in enumerate(POSTS.values())}
    notes = {
        "tips.md": f"# Tips for Python\n\nEncoder:\n\n{fenced(PY)}",
        "setup.md": f"# Python\n\nInstall it:\n\n{fenced('apt install python3')}",
    }
    found = find_entries([write_submission(tmp_path, posts | notes)], LANGUAGES)
    assert [entry.name for entry in found] == list(posts)


def test_posts_are_found_among_entries_and_notes_are_not(tmp_path):
    text = POSTS["HTML"].text
    echo_codec(tmp_path / "codec", answer_md=text)
    write_submission(tmp_path / "odds", {"p84.py": "", "answer.md": "101524", "a/answer.md": ""})
    write_submission(tmp_path / "named", {"answer.md": "", "README.md": text})
    write_submission(tmp_path / "several", {"a.md": text, "b.md": text, "notes.md": "# Notes"})
    write_submission(tmp_path, {"loose.md": text, "README.md": text, "rules.md": fenced("x")})
    found = {entry.name: entry.kind for entry in find_entries([tmp_path], LANGUAGES)}
    posts = dict.fromkeys(("named", "a.md", "b.md", "loose.md"), "codec")
    assert found == {"codec": "codec", "odds": "simulator", **posts}
    assert load(tmp_path / "codec", Options()).post is None
