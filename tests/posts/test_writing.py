import gzip
import html
import json

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from post_samples import BOTH, POSTS

from monocheck.commands.unpack import unpack
from monocheck.config.options import Options
from monocheck.errors import UsageError
from monocheck.reports.post import Measured, write_post
from monocheck.spec.compression import EXAMPLE_TEXT, score
from support import (
    IMPLEMENTATIONS,
    check_of,
    echo_codec,
    few_cases,
    load,
    monocheck,
    run_check,
    write_submission,
)

CODECS = sorted(file.parent for file in IMPLEMENTATIONS.glob("*/encoder.*"))
AWKWARD = {
    "bytes that are no text": {"encoder.pl": b"print'\0\xff\r\n'\n\n", "decoder.pl": "\tprint"},
    "fences, flags and a final newline": {
        "encoder.rb": "#\n```\n````\n",
        "decoder.py": "#",
        "submission.toml": "author = '--> x'\nencoder.run_flags = '-n'",
    },
    "files and commands of its own": {
        "encoder.tcl": "source t",
        "decoder.py": "import u",
        "t": "a\n",
        "u.py": "b",
        "submission.toml": "encoder = {run = 'tclsh {source}', files = ['t']}\n"
        "decoder.files = ['u.py']",
    },
    "one file": {"both.py": BOTH},
    "an encoder alone": {"encoder.py": "x\n", "README.md": "Decoder:\n\n    none yet"},
    "a code page": {"encoder.vy": "λ₁;\n", "decoder.py": "#"},
}


def facts(submission):
    encoder = submission.programs["encoder"]
    return (
        (encoder.source, encoder.size, submission.profile, submission.manifest.author),
        [(p.source.rstrip(), p.language, p.files) for p in submission.programs.values()],
        [p.commands.arguments for p in submission.programs.values()],
    )


@pytest.mark.parametrize("entry", [*CODECS, *AWKWARD], ids=lambda e: getattr(e, "name", e))
def test_a_post_reads_back_as_the_entry_that_it_was_written_from(tmp_path, entry):
    folder = write_submission(tmp_path / "a", AWKWARD[entry]) if entry in AWKWARD else entry
    submission = load(folder, Options())
    text = write_post(submission, Measured(500, "bytes", EXAMPLE_TEXT, 500, b"\0\1", 16))
    back = load(write_submission(tmp_path / "b", {"answer.md": text}), Options())
    assert facts(back) == facts(submission)
    size = submission.programs["encoder"].size
    assert back.post.claims == (score(500, size), 500, size)
    assert (back.manifest.claimed_bits, back.manifest.witness) == (500, EXAMPLE_TEXT)


@pytest.mark.slow
def test_post_then_check_gives_the_same_score_and_says_where_an_edited_one_differs(tmp_path):
    few_cases(tmp_path)
    entry = IMPLEMENTATIONS / "bit-packing"
    text = monocheck("post", entry, "--effort", "quick", "--jobs", 1, cwd=tmp_path).stdout
    ours = score(606, size := (entry / "encoder.py").stat().st_size)
    edited = text.replace(f"{ours} (", "2000 (").replace(f"{size} bytes", "788 bytes")
    write_submission(tmp_path / "posts", {"same.md": text, "edited.md": edited})
    _, entries = run_check("posts", cwd=tmp_path)
    assert {check["outcome"] for check in entries["same.md"]["checks"]} == {"pass"}
    assert (entries["same.md"]["score"], entries["edited.md"]["claimed_score"]) == (ours, 2000)
    differs = check_of(entries["edited.md"], "post.score")
    assert differs["outcome"] == "warn"
    assert differs["details"] == [
        "the worst case is 606 bits, as the post says",
        f"the encoder has {size - 1} bytes, but the post says 788",
    ]


def test_a_codec_that_fails_gets_no_post(tmp_path):
    done = monocheck("post", echo_codec(tmp_path / "a", encoder_py="pass"), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert "the encoder wrote nothing" in done.stderr


def unpacked(folder, data):
    write_submission(folder, {"reply.json": data})
    arguments = [str(folder / "reply.json"), str(folder / "out")]
    return CliRunner().invoke(unpack, arguments, catch_exceptions=False)


def test_a_reply_of_the_api_becomes_an_entry_for_each_answer(tmp_path):
    render = MarkdownIt("commonmark").enable("strikethrough").render
    samples = [sample for name, sample in POSTS.items() if "in the prose" not in name]
    bodies = [{"body": render(sample.text)} for sample in samples]
    bodies += [{"body_markdown": html.escape(s.text).replace("\n", "\r\n")} for s in samples]
    owner = {"display_name": "../&#201;. &quot;X&quot;"}
    items = [{"answer_id": at, "owner": owner, **body} for at, body in enumerate(bodies)]
    done = unpacked(
        tmp_path, gzip.compress(json.dumps({"items": items, "has_more": True}).encode())
    )
    assert "one page of several" in done.stderr
    for at, sample in enumerate(samples * 2):
        entry = load(tmp_path / "out" / f"{at}-é-x", Options())
        assert (entry.manifest.author, entry.post.claims) == ('../É. "X"', sample.claims)
        sources = [program.source.decode() for program in entry.programs.values()]
        assert sources == [part[0] for part in (sample.encoder, sample.decoder) if part]


def test_unpacking_again_keeps_an_edited_answer(tmp_path):
    write_submission(tmp_path / "out" / "7-old-name", {"answer.md": "edited"})
    unpacked(tmp_path, json.dumps({"items": [{"answers": [{"answer_id": 7, "body": "new"}]}]}))
    assert [file.read_text() for file in tmp_path.glob("out/*/*")] == ["edited"]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("<html>", "not a reply"),
        (b"\x1f\x8b\x08cut", "not a reply"),
        ('{"items": [{"answer_id": "x"}]}', r"not a reply.*items\[0\].answer_id"),
        ('{"items": []}', "holds no answer"),
        ('{"items": [{"answer_id": 1}]}', "(?s:answer 1 has no body.*filter=withbody)"),
        ('{"error_message": "too many requests"}', "the API refused: too many"),
    ],
)
def test_a_reply_without_answers_says_why(tmp_path, data, says):
    with pytest.raises(UsageError, match=rf"reply\.json: .*{says}"):
        unpacked(tmp_path, data)
