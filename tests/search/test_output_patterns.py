from itertools import islice

import pytest

from monocheck.config.options import Options
from monocheck.search.corpus import Corpus
from monocheck.search.feedback import Sample
from monocheck.search.stage import StageContext
from monocheck.search.stages.output_patterns import OutputPatterns
from monocheck.strategies import uniform_states
from monocheck.strategies.dictionary.extract import extract_statements

STARTS = list(islice(uniform_states(seed=1), 200))


def balances(state):
    """Scrambled, so that no edge value gives a telling output."""
    return b"".join((p.money ^ 0x5A3C).to_bytes(2) for p in state.players if p)


def one_number(state):
    number = sum(state.chance[:4])
    for player in filter(None, state.players):
        number = number * 65_537 + player.money
    return number.to_bytes(20)


def bit_text(state):
    return "".join(f"{byte:08b}" for byte in balances(state)).encode() + b"\n"


@pytest.mark.parametrize(
    ("encode", "source", "is_met"),
    [
        (balances, "", lambda output: output.endswith(b"\0\0\0")),
        (balances, "", lambda output: output.startswith(b"\r\n")),
        (balances, "", lambda output: len(output) == 2),
        (one_number, "", lambda output: output.endswith(b"\0\0")),
        (bit_text, "", lambda output: output.startswith(b"0" * 24)),
        (
            balances,
            r'data.startswith(b"\x1f\x8b\x08")',
            lambda out: out.startswith(b"\x1f\x8b\x08"),
        ),
        (balances, r'if b"\xde\xad\xbe" in data:', lambda output: b"\xde\xad\xbe" in output),
    ],
    ids=["NULs", "CRLF", "shortest", "big number", "leading zeros", "own prefix", "own marker"],
)
def test_it_reaches_outputs_that_chance_does_not(encode, source, is_met):
    corpus, dictionary = Corpus(None), extract_statements([source.encode()])
    stage = OutputPatterns(StageContext("standard", Options(seed=1), corpus, dictionary))
    corpus.feedbacks.append(stage)
    corpus.add([Sample(state, encode(state)) for state in STARTS])
    assert not any(is_met(encode(state)) for state in STARTS)
    for _ in range(250):
        samples = [Sample(state, encode(state)) for state in stage.propose(16)]
        if any(is_met(sample.output) for sample in samples):
            return
        stage.learn(samples)
    pytest.fail("the goal was not met")
