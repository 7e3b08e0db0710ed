"""One codec's worst case is tried on every other."""

import hashlib
import shlex
import subprocess
import sys

import pytest

from monocheck.entries.discovery import Entry
from monocheck.results.findings import Findings
from monocheck.spec.compression import format_state, is_valid
from monocheck.strategies import uniform_states
from support import check_of, echo_codec, few_cases, monocheck, run_check

pytestmark = pytest.mark.slow

NEEDLE = format_state(next(uniform_states(seed=99)))
PADDING = 2_000
NEEDLE_BITS = 8 * (len(NEEDLE) + PADDING + 1)
LOW_CLAIM = "claimed_bits = 8000"  # true of every state but the needle


def padding_codec(folder, manifest="", needle=NEEDLE):
    """No search can find its largest output, which takes one whole state."""
    digest = hashlib.sha256(needle.encode()).hexdigest()
    encoder = (
        "import hashlib\ntext = input()\n"
        f"print(text + ' ' * {PADDING} * (hashlib.sha256(text.encode()).hexdigest() == {digest!r}))"
    )
    decoder = f"print(input().strip())  # {folder.name}"
    return echo_codec(folder, encoder_py=encoder, decoder_py=decoder, submission_toml=manifest)


def add_a_codec_that_finds_the_needle(project, name):
    """It starts from a finding of a kind that is not shared, so only its result tells others."""
    entry = Entry(padding_codec(project / "all" / name), "codec")
    Findings(str(project / ".monocheck"), entry).save_text("runs", NEEDLE)


@pytest.fixture
def declared(tmp_path):
    few_cases(tmp_path)
    padding_codec(tmp_path / "all" / "low", LOW_CLAIM)
    padding_codec(tmp_path / "all" / "true", f"claimed_bits = {NEEDLE_BITS}\nwitness = '{NEEDLE}'")


def test_a_declared_witness_refutes_a_claim_in_another_shard(tmp_path, declared):
    assert run_check("all", "--shard=1/2", "--no-share", cwd=tmp_path)[0].returncode == 0
    done, entries = run_check("all", "--shard=1/2", "--no-reuse", cwd=tmp_path)
    refuted = check_of(entries["low"], "codec.worst-case")
    assert (list(entries), refuted["outcome"], refuted["witness"]) == (["low"], "fail", NEEDLE)
    assert "trying" not in done.stderr
    assert monocheck(*shlex.split(refuted["replay"])[1:], cwd=tmp_path).returncode == 1


def test_the_plugin_shares_declared_witnesses(tmp_path, declared):
    command = [sys.executable, "-m", "pytest", "--monocheck=all", "--monocheck-effort=quick"]
    done = subprocess.run([*command, "-klow"], cwd=tmp_path, capture_output=True, text=True)
    assert f"refuted: this input takes {NEEDLE_BITS} bits" in done.stdout


@pytest.mark.parametrize(("finder", "jobs"), [("a-finder", 1), ("z-finder", 2)])
def test_a_found_witness_refutes_a_claim_and_raises_a_provisional_score(tmp_path, finder, jobs):
    few_cases(tmp_path)
    padding_codec(tmp_path / "all" / "low", LOW_CLAIM)
    padding_codec(tmp_path / "all" / "open")
    add_a_codec_that_finds_the_needle(tmp_path, finder)
    entries = run_check("all", cwd=tmp_path, jobs=jobs)[1]
    assert (entries["low"]["verdict"], entries["low"]["claim"]) == ("fail", "refuted")
    assert entries["open"]["score"] == 2 * NEEDLE_BITS + entries["open"]["encoder_bytes"]


def test_a_reused_pass_meets_a_newcomers_witness_and_is_checked_again_only_if_it_is_larger(
    tmp_path,
):
    few_cases(tmp_path)
    padding_codec(tmp_path / "all" / "low", LOW_CLAIM)
    padding_codec(tmp_path / "all" / "unmoved", needle="none")
    assert run_check("all", cwd=tmp_path)[0].returncode == 0
    add_a_codec_that_finds_the_needle(tmp_path, "finder")
    entries = run_check("all", cwd=tmp_path)[1]
    assert (entries["low"]["verdict"], entries["unmoved"]["reused"]) == ("fail", True)
    done, entries = run_check("all", cwd=tmp_path)
    assert ([each["reused"] for each in entries.values()], done.stderr) == ([True] * 3, "")


def test_a_witness_that_a_codecs_profile_rules_out_is_not_tried(tmp_path):
    few_cases(tmp_path)
    odd = format_state(next(s for s in uniform_states("literal", 1) if not is_valid(s, "standard")))
    padding_codec(tmp_path / "all" / "literal", f"profile = 'literal'\nwitness = '{odd}'", odd)
    padding_codec(tmp_path / "all" / "standard", LOW_CLAIM, odd)
    assert run_check("all", cwd=tmp_path)[0].returncode == 0


def test_every_witness_is_tried_however_few_cases_a_language_gets(tmp_path):
    few_cases(tmp_path)
    settings = tmp_path / "monocheck.toml"
    settings.write_text(settings.read_text().replace("320", "16"))  # one case, at quick
    states = sorted(format_state(next(uniform_states(seed=seed))) for seed in range(3))
    for number, state in enumerate(states):
        padding_codec(tmp_path / "all" / f"other-{number}", f"witness = '{state}'")
    padding_codec(tmp_path / "all" / "low", LOW_CLAIM, states[-1])
    assert run_check("all", "--shard=1/4", cwd=tmp_path)[1]["low"]["claim"] == "refuted"
