"""The codecs of the group `derived-worst-cases`, through the real runner."""

import shutil

import pytest

from corpus import example, examples
from monocheck.config.options import Options
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec
from monocheck.search.feedback import Sample, Sizes
from monocheck.spec.compression import is_valid, parse_state
from support import check_of, load, need_language, run_check

EXPECTED = {each.name: each.expected for each in examples("derived-worst-cases")}


def language_of(name):
    suffix = next(example(name).path.glob("encoder.*")).suffix
    return next(key for key, row in Options().languages.items() if suffix in row.extensions)


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.slow
def test_the_derived_witness_comes_back_and_has_the_derived_size(name, tmp_path):
    need_language(language_of(name))
    witness, options = parse_state(EXPECTED[name].witness), Options(home=str(tmp_path))
    submission = load(example(name).path, options)
    with prepare_codec(submission, options) as built, Codec(built) as codec:
        (trip,) = codec.trips([witness], fresh=True)
    sizes = Sizes(None)
    sizes.add([Sample(witness, trip.output)])
    assert is_valid(witness)
    assert trip.ok
    assert sizes.bits(trip.output) == EXPECTED[name].worst_bits


@pytest.mark.parametrize("name", ["neighbour-deltas", "rounded-to-bytes"])
@pytest.mark.slow
def test_check_refutes_a_claim_that_is_one_bit_too_low(name, tmp_path):
    language, worst = language_of(name), EXPECTED[name].worst_bits
    need_language(language)
    shutil.copytree(example(name).path, tmp_path / name)
    (tmp_path / name / "submission.toml").write_text(f"claimed_bits = {worst - 1}\n")
    # The start of what the default effort runs.
    (tmp_path / "monocheck.toml").write_text(f"[languages.{language}]\ncases = 4000\n")
    done, entries = run_check(name, cwd=tmp_path, effort="ci")
    assert done.returncode == 1
    assert check_of(entries[name], "codec.round-trip")["outcome"] == "pass"
    assert check_of(entries[name], "codec.worst-case")["outcome"] == "fail"
    assert (entries[name]["claim"], entries[name]["found_bits"]) == ("refuted", worst)
