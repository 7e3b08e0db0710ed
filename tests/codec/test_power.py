"""One seed of `benchmarks/power.py`, on the known-wrong codecs."""

import tomllib

import pytest

from monocheck.harness.codec.blame import explain
from monocheck.harness.codec.prepare import prepare_codec
from monocheck.harness.codec.search import Search, TripFailed
from monocheck.harness.codec.trips import Codec
from monocheck.harness.evidence import no_progress
from monocheck.harness.options import Options
from monocheck.spec.compression import EXAMPLE_TEXT, is_valid, parse_state
from monocheck.strategies.order import Case
from support import WRONG, load, need_language

FOLDERS = sorted(path.parent for path in WRONG.glob("codecs/*/expected.toml"))


def modes(folder):
    """The search is quick in Python. In other languages, the quick run stops at the witness."""
    if (folder / "encoder.py").exists():
        return [pytest.param(folder, True, id=folder.name)]
    return [
        pytest.param(folder, False, id=f"{folder.name}, witness"),
        pytest.param(folder, True, id=folder.name, marks=pytest.mark.slow),
    ]


@pytest.mark.parametrize(("folder", "searches"), [m for folder in FOLDERS for m in modes(folder)])
def test_a_wrong_codec_fails_on_its_witness_and_is_caught_without_it(folder, searches, tmp_path):
    expected = tomllib.loads((folder / "expected.toml").read_text())
    options = Options(seed=1, home=str(tmp_path))
    submission = load(folder, options)
    need_language(submission.programs["encoder"].language_name)
    with prepare_codec(submission, options) as prepared, Codec(prepared) as codec:
        assert not codec.trips([parse_state(expected["witness"])], fresh=True)[0].ok
        if not searches:
            return

        search = Search(prepared, codec)
        with pytest.raises(TripFailed) as failed:
            search.explore([Case("example", parse_state(EXAMPLE_TEXT))], no_progress)
        state = explain(search, failed.value.trip, failed.value.source).state
        (trip,) = codec.trips([state], fresh=True)
    assert is_valid(state)
    assert not trip.ok
    assert eval(expected["trigger"], {"state": state, "output": trip.output})
