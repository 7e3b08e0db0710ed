"""What each codec check concludes, through the real command."""

import re
import shlex

import pytest

from corpus import example, examples
from monocheck.spec.compression import Player, State, format_state, is_valid, parse_state
from monocheck.strategies import edge_states
from support import (
    cat_codec,
    check_of,
    echo_codec,
    few_cases,
    monocheck,
    run_check,
    write_submission,
)

ENTRIES = examples("codec-checks")
LONGEST_ECHO = 8 * 551
README = """Each field is written out as it came, so the decoder has only to copy it back again.
The output starts, in hexadecimal: 33 3b 31 3b 66 61 6c 73 65 3b 31 35 34 36"""


def text_of(check):
    return "\n".join([check["message"], *check["details"]])


@pytest.fixture(scope="module")
def known_wrong(tmp_path_factory):
    """Only the low claim takes a search to find."""
    searched, others = tmp_path_factory.mktemp("searched"), tmp_path_factory.mktemp("others")
    few_cases(others)
    low = example("claim-one-bit-too-low").path
    rest = run_check(*(each.path for each in ENTRIES if each.path != low), cwd=others)[1]
    return rest | run_check(low, cwd=searched)[1]


@pytest.mark.slow
@pytest.mark.parametrize("name", [each.name for each in ENTRIES])
def test_each_check_objects_to_its_known_wrong_entry(known_wrong, name):
    expected = example(name).expected
    check = check_of(known_wrong[name], expected.check)
    assert check["outcome"] == expected.outcome
    assert expected.says in text_of(check)
    assert check_of(known_wrong[name], "codec.round-trip")["outcome"] == "pass"
    assert known_wrong[name]["verdict"] == expected.verdict


@pytest.mark.slow
def test_a_refuted_claim_earns_no_score_and_shows_a_plain_input(known_wrong):
    entry = known_wrong["claim-one-bit-too-low"]
    check = check_of(entry, "codec.worst-case")
    assert (entry["claim"], entry["found_bits"], entry["score"]) == ("refuted", 2892, None)
    assert [player.money % 7 for player in parse_state(check["witness"]).players] == [6] * 8
    assert "nothing owned, sorted decks" in text_of(check)
    assert "48 bits fewer with no money" in check["details"]


@pytest.mark.slow
def test_claims_decide_the_score(tmp_path):
    few_cases(tmp_path)
    longest = max((format_state(edge.state) for edge in edge_states()), key=len)
    for name, claim in {"silent": None, "exact": LONGEST_ECHO, "modest": 5000}.items():
        manifest = f'witness = "{longest}"\n' + f"claimed_bits = {claim}" * bool(claim)
        cat_codec(tmp_path / "all" / name, submission_toml=manifest)
    done, entries = run_check("all", cwd=tmp_path)
    assert done.returncode == 0
    found = {
        name: (
            check_of(e, "codec.worst-case")["outcome"],
            e["claim"],
            e["provisional"],
            e["worst_bits"],
        )
        for name, e in entries.items()
    }
    assert found == {
        "silent": ("pass", None, True, LONGEST_ECHO),
        "exact": ("pass", "reached", False, LONGEST_ECHO),
        "modest": ("warn", "not reached", False, 5000),
    }
    for entry in entries.values():
        assert entry["score"] == 2 * entry["worst_bits"] + entry["encoder_bytes"]
        assert (entry["found_bits"], entry["output"]) == (LONGEST_ECHO, "bytes")
        assert any("ends in a newline" in hint for hint in entry["hints"])


@pytest.mark.slow
def test_the_lines_that_a_hunt_prints_complete_the_answer(tmp_path):
    few_cases(tmp_path)
    entry = write_submission(echo_codec(tmp_path / "echo"), {"README.md": README})
    hunt = monocheck("hunt", "echo", "--seconds", 1, "--seed", 1, cwd=tmp_path)
    assert (hunt.returncode, "bits fewer with no money" in hunt.stdout) == (0, True)
    lines = re.findall(r"(?m)^ *((?:claimed_bits|witness) = .*)$", hunt.stdout)
    (entry / "submission.toml").write_text("\n".join(lines))
    result = run_check("echo", cwd=tmp_path)[1]["echo"]
    assert {check["outcome"] for check in result["checks"]} == {"pass"}
    assert (result["claim"], result["sources"]["findings"]) == ("reached", 1)


def test_a_witness_of_another_size_leaves_the_answer_incomplete(tmp_path):
    few_cases(tmp_path)
    manifest = f'claimed_bits = {LONGEST_ECHO}\nwitness = "{format_state(State())}"'
    cat_codec(tmp_path / "echo", submission_toml=manifest, README_md=README)
    check = check_of(run_check("echo", cwd=tmp_path)[1]["echo"], "codec.complete-answer")
    bits = 8 * (len(format_state(State())) + 1)
    assert check["details"] == [f"an input of the claimed size: the witness takes {bits} bits"]


def test_counting_exposes_a_state_that_travels_through_a_file(tmp_path):
    few_cases(tmp_path)
    (drop := tmp_path / "drop").mkdir()
    encoder = (
        "import hashlib, pathlib\ntext = input()\n"
        "name = hashlib.md5(text.encode()).hexdigest()\n"
        f"pathlib.Path({str(drop)!r}, name).write_text(text)\nprint(name)\n"
    )
    decoder = f"import pathlib\nprint(pathlib.Path({str(drop)!r}, input()).read_text())\n"
    echo_codec(tmp_path / "cheat", encoder_py=encoder, decoder_py=decoder)
    entry = run_check("cheat", "--sandbox", "limits", cwd=tmp_path)[1]["cheat"]
    assert check_of(entry, "codec.round-trip")["outcome"] == "pass"
    assert check_of(entry, "codec.floor")["outcome"] == "fail"
    assert "data travels some other way" in check_of(entry, "codec.floor")["message"]
    assert entry["sources"]["uniform"] >= 200


def test_two_states_with_one_output_are_both_shown(tmp_path):
    echo_codec(tmp_path / "lossy", encoder_py="print(input().replace(';32768;', ';0;'))")
    entry = run_check("lossy", cwd=tmp_path)[1]["lossy"]
    check = check_of(entry, "codec.round-trip")
    assert check["witness"] == format_state(State(players=(Player(32768),)))
    assert "the encoder is to blame" in text_of(check)
    assert f"the other:  {format_state(State())}" in text_of(check)
    assert check_of(entry, "codec.worst-case")["outcome"] == "skipped"
    assert monocheck(*shlex.split(check["replay"])[1:], cwd=tmp_path).returncode == 1


def test_a_failure_that_a_stricter_profile_rules_out_says_so(tmp_path):
    echo_codec(tmp_path / "strict", decoder_py="print(input().replace(';30;-1;', ';10;-1;'))")
    entry = run_check("strict", "--profile", "literal", cwd=tmp_path)[1]["strict"]
    check = check_of(entry, "codec.round-trip")
    assert not is_valid(parse_state(check["witness"]), "standard")
    assert "not under the stricter standard profile (go-to-jail-empty)" in text_of(check)
    assert "to blame" not in text_of(check)
