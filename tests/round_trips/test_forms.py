"""Codecs that are not two programs on stdin and stdout."""

import shlex

import pytest

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.entries.discovery import find_entry
from monocheck.errors import SubmissionError
from monocheck.results.model import EntryResult
from monocheck.results.ranking import standings
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.probe import attempt, probes
from monocheck.round_trips.round_trip import Codec
from support import (
    check_of,
    echo_codec,
    load,
    monocheck,
    need_language,
    run_check,
    write_submission,
)

TO_A_FILE = "open('state.bin', 'w').write(input())"
MODES = "import sys\nprint({%r: str.upper, %r: str.lower}[sys.argv[1]](input()))"


@pytest.fixture
def options(tmp_path):
    return Options(home=str(tmp_path / ".monocheck"))


@pytest.mark.parametrize(
    ("files", "way"),
    [
        ({"encoder_py": TO_A_FILE, "decoder_py": "print(open('state.bin').read())"}, "opens it"),
        ({"encoder_py": TO_A_FILE, "decoder_sh": 'cat "${1:?}"'}, "takes a path"),
        ({"decoder_py": "import sys\nprint(open(sys.argv[1]).read())"}, "takes a path"),
    ],
)
def test_a_decoder_may_read_a_file(tmp_path, options, files, way):
    with prepare_codec(load(echo_codec(tmp_path, **files), options), options) as prepared:
        assert prepared.how_it_ran.endswith(way)
        with Codec(prepared) as codec:
            assert [trip.ok for trip in codec.trips(probes())] == [True] * 3


def test_a_files_name_carries_nothing_to_the_decoder(tmp_path, options):
    entry = echo_codec(
        tmp_path,
        encoder_py="text = input()\nopen(text[:2], 'w').write(text[2:])",
        decoder_py="import sys\nprint(sys.argv[1] + open(sys.argv[1]).read())",
    )
    with prepare_codec(load(entry, options), options) as prepared, Codec(prepared) as codec:
        assert [trip.ok for trip in codec.trips(probes())] == [True, False]


@pytest.mark.parametrize(
    ("files", "scored"),
    [
        ({"monopoly.py": MODES % ("encode", "decode")}, "encode"),
        ({"a.py": MODES % ("--compress", "--decompress")}, "--compress"),
        (
            {
                "a.py": MODES % ("e", "d"),
                "submission.toml": "encoder.arguments = ['e']\ndecoder.arguments = ['d']",
            },
            "e",
        ),
        ({"Encode.py": "print(input().upper())", "decode.py": "print(input().lower())"}, ""),
    ],
)
def test_a_codec_may_be_one_program_or_have_other_names(tmp_path, options, files, scored):
    submission = load(write_submission(tmp_path, files), options)
    assert submission.programs["encoder"].size == len(next(iter(files.values())) + scored)
    with prepare_codec(submission, options) as prepared:
        assert prepared.decoder
        assert attempt(prepared).works


def test_modes_in_a_comment_make_no_codec(tmp_path):
    write_submission(tmp_path, {"p84.py": "print(101524)  # 'encode' 'decode'"})
    assert find_entry(tmp_path, LANGUAGES).kind == "simulator"


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"encoder_pl": "$_=uc", "decoder_py": "print(input().lower())"}, 'run_flags = "-p"'),
        ({"encoder_pl": "s/^/x/;print", "decoder_py": "print(input()[1:])"}, "lacks a flag"),
        ({"encoder_pl": "$_=uc", "decoder_pl": "$_=lc"}, "wrote nothing.*likely to need.* -p"),
        ({"decoder_py": "def f(text):\n    return text"}, "decoder printed nothing.*complete pro"),
    ],
)
def test_a_program_that_is_not_whole_is_named_with_its_flag(tmp_path, options, files, says):
    need_language("perl")
    with (
        pytest.raises(SubmissionError, match=f"(?s){says}"),
        prepare_codec(load(echo_codec(tmp_path, **files), options), options),
    ):
        pass


@pytest.mark.slow
def test_an_encoder_alone_is_unverified_and_fails_if_two_states_share_an_output(tmp_path):
    cut = "f = input().split(';')\nif f[2] == 'false': f[3] = str(int(f[3]) % 32768)\nprint(f)"
    write_submission(tmp_path / "whole", {"encoder.py": "import sys\nprint(sys.argv[1])"})
    write_submission(tmp_path / "cut", {"encoder.py": cut})
    write_submission(tmp_path / "modes", {"a.py": "import sys\nencode, decode = sys.argv[9]"})
    _, entries = run_check("whole", "cut", "modes", cwd=tmp_path)
    whole, failure = entries["whole"], check_of(entries["cut"], "codec.round-trip")
    assert (whole["verdict"], whole["unverified"]) == ("pass", True)
    assert whole["score"] == 2 * whole["worst_bits"] + 29
    assert check_of(whole, "codec.round-trip")["outcome"] == "warn"
    assert "two states have one output" in " ".join(failure["details"])
    assert monocheck(*shlex.split(failure["replay"])[1:], cwd=tmp_path).returncode == 1
    assert 'decoder.arguments = ["decode"]' in entries["modes"]["checks"][0]["details"]


def test_an_unverified_score_ranks_below_a_provisional_one():
    entries = [
        EntryResult(path=name, name=name, kind="codec", verdict="pass", score=score, **{name: True})
        for name, score in (("unverified", 900), ("provisional", 5000))
    ]
    assert [each.entry.name for each in standings(entries)] == ["provisional", "unverified"]
