import pytest

from monocheck.config.options import Options
from monocheck.config.schema import MAX_TOML_BYTES
from monocheck.entries.load import MAX_SOURCE_BYTES
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.spec.compression import EXAMPLE_TEXT, Player, State, format_state
from support import ECHO, echo_codec, load

MANIFEST = f'output = "bits"\nclaimed_bits = 409\ntrace = true\nwitness = "{EXAMPLE_TEXT}"\n'
WRAPPED = EXAMPLE_TEXT.replace(";false", ";\nFALSE")[:-1]
AS_SAVED = {
    "crlf": MANIFEST.replace("\n", "\r\n").encode(),
    "bom": MANIFEST.encode("utf-8-sig"),
    "powershell": MANIFEST.replace("\n", "\r\n").encode("utf-16"),
    "True": MANIFEST.replace("= true", "= True").encode(),
    "letter case": MANIFEST.replace('output = "bits"', 'Output = "BITS"').encode(),
    "hyphen": MANIFEST.replace("claimed_bits", "claimed-bits").encode(),
    "quoted number": MANIFEST.replace("409", '"409"').encode(),
    "blank lines and spaces": MANIFEST.replace("\n", "  \n\n  ").encode(),
    "wrapped witness": MANIFEST.replace(f'"{EXAMPLE_TEXT}"', f'"""\n{WRAPPED}\n"""').encode(),
    "ansi comment": b"# caf\xe9\n" + MANIFEST.encode(),
}
ON_SQUARE_30 = format_state(State(players=(Player(position=30),)))


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_manifest_as_people_save_it_reads_as_the_clean_one(tmp_path, saved):
    submission = load(echo_codec(tmp_path, Submission_TOML=saved), Options())
    manifest = submission.manifest
    assert (manifest.output, manifest.claimed_bits, manifest.trace) == ("bits", 409, True)
    assert format_state(submission.witness) == EXAMPLE_TEXT


@pytest.mark.parametrize(
    ("manifest", "error"),
    [
        ("outptu = 'bits'", "unknown key 'outptu'; did you mean 'output'"),
        ("output = 'bit'", "output: unknown value 'bit'; did you mean 'bits'"),
        ("claimed_bits = -1", "claimed_bits: expected `int` >= 0"),
        ("claimed_bits = 'many'", "claimed_bits: expected `int"),
        ("output = bits", "not valid TOML.*line 1"),
        ("witness = '9;0'", "witness: field 1"),
        (f"witness = '{ON_SQUARE_30}'", "witness: not a valid standard state\ngo-to-jail-empty"),
        ("[limits]\ncodec_seconds = 99", "unknown key 'limits'"),
        ("language = 'pyton'", "language: unknown language 'pyton'; did you mean 'python'"),
        ("[encoder]\nfiles = ['decoder.py']", "encoder.files: the encoder may not see"),
        ("[encoder]\nfiles = ['../secret']", "encoder.files: '../secret' is not in the folder"),
        ('[encoder]\nrun_flags = "\\u0000"', "encoder.run_flags: "),
        ("[encoder]\nrun = ' '", "encoder.run: "),
        ("output_file = '../x'", "output_file: must be a plain file name"),
        ("#" * (MAX_TOML_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_manifest_is_refused_with_the_file_the_key_and_the_cause(tmp_path, manifest, error):
    with pytest.raises(SubmissionError, match=f"submission.toml: {error}"):
        load(echo_codec(tmp_path, submission_toml=manifest + "\n"), Options())


def test_encoder_bytes_count_all_that_the_entry_gives_the_encoder(tmp_path):
    manifest = "[encoder]\nrun_flags = '-S'\nfiles = ['t.py']\n[decoder]\nrun_flags = '-OO'"
    entry = echo_codec(tmp_path, submission_toml=manifest, t_py="x=1", README_md="unscored")
    assert load(entry, Options()).programs["encoder"].size == len(ECHO + "-S t.py" + "x=1")


@pytest.mark.parametrize(
    ("keys", "added"),
    [
        ("arguments = ['ab']", 2),
        ("arguments = ['a', 'b']", 3),
        ("arguments = ['']", 1),
        ("arguments = ['', '', '']", 5),
        ("run_flags = '-S'\narguments = ['a']", 4),
        ("files = ['a', 'b']", 3),
    ],
)
def test_no_word_and_no_gap_between_words_reaches_the_encoder_free(tmp_path, keys, added):
    entry = echo_codec(tmp_path, submission_toml=f"[encoder]\n{keys}", a="", b="")
    assert load(entry, Options()).programs["encoder"].size == len(ECHO) + added


@pytest.mark.parametrize(
    ("key", "command", "source_bytes"),
    [("run", "jelly f {source}", 3), ("run", "ruby {source}", 9), ("build", "cc {source}", 9)],
)
def test_a_code_page_counts_only_for_its_own_tool(tmp_path, key, command, source_bytes):
    entry = echo_codec(
        tmp_path,
        submission_toml=f"language = 'jelly'\n[encoder]\n{key} = '{command}'",
        encoder_jelly="ḢṪṖ",
    )
    assert load(entry, Options()).programs["encoder"].size == source_bytes + len(command)


def test_a_source_that_is_too_large_or_links_outside_is_refused(tmp_path):
    with pytest.raises(SubmissionError, match=r"decoder\.py: larger than the limit"):
        load(echo_codec(tmp_path / "big", decoder_py="#" * (MAX_SOURCE_BYTES + 1)), Options())
    (encoder := echo_codec(tmp_path / "link") / "encoder.py").unlink()
    encoder.symlink_to(tmp_path / "big" / "encoder.py")
    with pytest.raises(SubmissionError, match="leads outside"):
        load(encoder.parent, Options())


def test_an_unknown_extension_is_a_missing_language(tmp_path):
    with pytest.raises(MissingLanguage, match=r"no language is known for \.ml"):
        load(echo_codec(tmp_path, encoder_ml=""), Options())


def test_the_judges_profile_overrides_the_manifests(tmp_path):
    entry = echo_codec(tmp_path, submission_toml=f"profile = 'literal'\nwitness = '{ON_SQUARE_30}'")
    own, forced = (load(entry, Options(forced_profile=each)) for each in (None, "standard"))
    assert (own.profile, format_state(own.witness)) == ("literal", ON_SQUARE_30)
    assert (forced.profile, forced.witness) == ("standard", None)
