"""The search catches each codec of the group `known-faults`, on one seed."""

from contextlib import contextmanager

import pytest

from corpus import examples
from monocheck.codec.explain.failure import explain
from monocheck.config.options import Options
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec
from monocheck.search.loop import Search
from monocheck.search.objectives import RoundTripFailed
from monocheck.spec.compression import is_valid, parse_state
from support import load, need_language

EXPECTED = {each.path: each.expected for each in examples("known-faults")}


@contextmanager
def wrong_codec(folder, home):
    options = Options(seed=1, home=str(home))
    submission = load(folder, options)
    need_language(submission.programs["encoder"].language_name)
    with prepare_codec(submission, options) as prepared, Codec(prepared) as codec:
        yield prepared, codec


# Shrinking takes longer than catching, and does not depend on the language.
SHRUNK = [folder for folder in EXPECTED if (folder / "encoder.py").exists()][::2]


def slow_unless_sampled(folder):
    return pytest.param(folder, id=folder.name, marks=[pytest.mark.slow] * (folder not in SHRUNK))


@pytest.mark.parametrize("folder", [slow_unless_sampled(folder) for folder in EXPECTED])
def test_a_wrong_codec_fails_on_its_witness_and_is_caught_without_it(folder, tmp_path):
    expected = EXPECTED[folder]
    with wrong_codec(folder, tmp_path) as (prepared, codec):
        (witnessed,) = codec.trips([parse_state(expected.witness)], fresh=True)
        search = Search(prepared, codec)
        with pytest.raises(RoundTripFailed) as failed:
            search.fuzz()
        trip = failed.value.trip
        if folder in SHRUNK:
            state = parse_state(explain(search, trip, failed.value.source).witness)
            (trip,) = codec.trips([state], fresh=True)
    assert (witnessed.ok, trip.ok, is_valid(trip.state)) == (False, False, True)
    assert eval(expected.trigger, {"state": trip.state, "output": trip.output})
