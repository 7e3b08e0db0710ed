"""Which cases a codec meets."""

import os
import subprocess
import sys
from collections import Counter
from itertools import islice

import pytest
from msgspec.structs import replace

from monocheck.codec.under_test import open_codec
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Limits, Options
from monocheck.errors import SandboxError
from monocheck.results.findings import Findings
from monocheck.round_trips import workers
from monocheck.round_trips.prepare import prepare_codec
from monocheck.round_trips.round_trip import Codec
from monocheck.search.corpus import Corpus
from monocheck.search.feedback import Sample
from monocheck.search.loop import Search
from monocheck.search.scheduler import STAGES, Scheduler, StageRow
from monocheck.search.stage import Stage, StageContext
from monocheck.search.stages import stream
from monocheck.spec.compression import Player, State, format_state, parse_state
from monocheck.strategies import uniform_states
from monocheck.strategies.generators.swarm import swarm_states
from support import IMPLEMENTATIONS, echo_codec, load

# The others wait for more cases than these tests run.
LATER = {"annealing", "new branches", "comparisons", "sanitizers"}
FIRST_STAGES = {row.source for row in STAGES} - LATER


def gather(submission, options, *progress):
    with open_codec(submission, options, *progress) as codec:
        return codec.evidence


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gathers on a codec, and gives the evidence with every case that came back, in order."""
    added, add = [], Corpus.add
    monkeypatch.setattr(Corpus, "add", lambda self, new: added.extend(new) or add(self, new))

    def run(path, cases=800, **settings):
        added.clear()
        languages = {"python": replace(LANGUAGES["python"], cases=cases)}
        options = Options(home=str(tmp_path / "home"), languages=languages, **settings)
        return gather(load(path, options), options), list(added)

    return run


@pytest.mark.slow
def test_workers_and_effort_change_nothing_but_where_the_cases_stop(run, monkeypatch):
    codec = IMPLEMENTATIONS / "mixed-radix"
    alone, cases = run(codec, seed=5)
    assert alone.cases == len({case.state for case in cases}) == 2 + 800
    assert set(alone.sources) == {"witness", "example", *FIRST_STAGES}
    assert run(codec, seed=5, cases=500)[1] == cases[: 2 + 500]
    assert run(codec, seed=6, cases=100)[1] != cases[: 2 + 100]

    monkeypatch.setattr(workers, "_SECONDS_PER_WORKER", 1e-6)
    batches, run_here = [], workers.Workers._run_here
    monkeypatch.setattr(workers.Workers, "_run_here", lambda *a: batches.append(1) or run_here(*a))
    assert run(codec, seed=5, jobs=3) == (alone, cases)
    assert len(batches) == 3, "the rest went to the pool"


def test_a_codec_meets_a_generators_states_in_their_order(run, tmp_path):
    cases = run(echo_codec(tmp_path / "echo"), cases=500, seed=5)[1]
    others = {case.state for case in cases if case.source != "swarm"}
    met = [case.state for case in cases if case.source == "swarm"]
    due = dict.fromkeys(s for s in islice(swarm_states("standard", 5), 800) if s not in others)
    assert len(met) > 50
    assert met == list(due)[: len(met)]


class Counting(Stage):
    def __init__(self, position):
        self.states = (State(players=(Player(money, 0, position),)) for money in range(9_999))

    def propose(self, most):
        return list(islice(self.states, most))


def test_stages_share_the_cases_by_their_weights():
    rows = [
        StageRow("light", lambda _: Counting(1), (1, 1, 1), 1),
        StageRow("heavy", lambda _: Counting(2), (5, 5, 5), 1),
        StageRow("in batches", lambda _: Counting(3), (2, 2, 2), 1, batch=48),
    ]
    scheduler = Scheduler(StageContext("standard", Options(), Corpus(None), []), rows)
    batches = (scheduler.next_batch(is_hunt=False) for _ in range(30))
    sizes = Counter((each.source, len(each.states)) for batch in batches for each in batch)
    assert sizes == {("light", 8): 30, ("heavy", 40): 30, ("in batches", 48): 10}


def test_only_the_climb_to_a_bound_takes_the_weights_of_a_hunt(tmp_path):
    rows = [
        StageRow("check", lambda _: Counting(1), (1, 1, 1), 0),
        StageRow("hunt", lambda _: Counting(2), (0, 0, 0), 1),
    ]
    languages = {"python": replace(LANGUAGES["python"], cases=160)}
    options = Options(home=str(tmp_path / "home"), languages=languages, effort="quick")
    submission = load(echo_codec(tmp_path / "echo"), options)
    with prepare_codec(submission, options) as prepared, Codec(prepared) as codec:
        search = Search(prepared, codec, rows)
        search.climb_to(10**6)
        search.fuzz()
    assert search.corpus.sources == {"hunt": 160, "check": 10}


def test_a_spaced_feedback_keeps_its_step_across_batches():
    corpus, samples = Corpus(None), [Sample(State(), b"%d" % at) for at in range(130)]
    for start in range(0, 130, 7):
        corpus.add(samples[start : start + 7])
    assert [each.output for each in corpus.to_repeat.samples] == [b"0", b"50", b"100"]


SCHEDULED = """
import sys, zlib
from monocheck.search import corpus, feedback, scheduler, stage
from monocheck.config.options import Options
from monocheck.spec.compression import format_state
from monocheck.strategies.dictionary.extract import extract_statements

seen, options = corpus.Corpus(None), Options(seed=int(sys.argv[1]))
dictionary = extract_statements([b"if money == 777 and seat == 3:"])
plan, digest = scheduler.Scheduler(stage.StageContext("standard", options, seen, dictionary)), 0
while seen.cases < 1_000:
    for source, proposer, states in plan.next_batch(is_hunt=False):
        samples = [feedback.Sample(s, format_state(s).encode(), source) for s in states]
        seen.add(samples)
        proposer.learn(samples)
        digest = zlib.crc32(repr(samples).encode(), digest)
print(digest, len(seen.sources))
"""


def test_the_cases_depend_on_the_seed_and_on_nothing_else():
    def cases(seed, **environment):
        command = [sys.executable, "-c", SCHEDULED, str(seed)]
        return subprocess.check_output(command, env=os.environ | environment).split()

    first = cases(1, PYTHONHASHSEED="1")
    assert first == cases(1, PYTHONHASHSEED="2", CI="true") != cases(2)
    assert int(first[1]) == len(FIRST_STAGES)


def test_a_failure_once_seen_is_tried_first_and_cannot_pass_by_luck(run, tmp_path):
    """No source can find this fault: it needs one whole state."""
    needle = next(uniform_states(seed=99))
    hidden = f"{format_state(needle)[::-1]!r}[::-1]"
    decoder = f"text = input()\nprint(text[:-9] if text == {hidden} else text)"
    codec = echo_codec(tmp_path / "needle", decoder_py=decoder)
    evidence = run(codec, cases=100)[0]
    assert evidence.failure is None

    findings = Findings(str(tmp_path / "home"), evidence.submission.entry)
    findings.save("round-trip", needle)
    findings.save("round-trip", State(players=(Player(position=30),)))  # of a looser profile
    failure = run(codec, cases=100, seed=2)[0].failure
    assert failure.witness == format_state(needle)
    assert failure.details[-1] == "first seen in case 1, from: findings"


@pytest.mark.slow
def test_a_hang_is_shrunk_and_then_confirmed_under_the_full_limit(run, tmp_path):
    encoder = "text = input()\nwhile ';65535;' in text:\n    pass\nprint(text)"
    codec = echo_codec(tmp_path / "hangs", encoder_py=encoder)
    failure = run(codec, limits=Limits(codec_seconds=0.6))[0].failure
    assert "time limit of 0.6 s" in failure.message
    assert parse_state(failure.witness) == State(players=(Player(65535),))


def test_an_interrupted_hunt_keeps_its_best_input(tmp_path):
    options = Options(home=str(tmp_path / "home"), hunt_seconds=600)
    submission = load(echo_codec(tmp_path / "echo"), options)
    notes = []

    def progress(share, note):
        notes.append(note)
        if len(notes) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        gather(submission, options, progress)
    (best,) = Findings(options.home, submission.entry).states()
    assert notes[-1].endswith(f", largest {8 * (len(format_state(best)) + 1)} bits")


def test_an_entry_is_never_blamed_for_an_invalid_state(run, tmp_path, monkeypatch):
    off_the_board = State(players=(Player(position=41),))
    monkeypatch.setattr(stream, "dictionary_states", lambda *_: iter([off_the_board]))
    codec = echo_codec(tmp_path / "honest", decoder_py="print(input().replace(';41;-1;', ';1;'))")
    with pytest.raises(SandboxError, match="monocheck made an invalid state"):
        run(codec)
