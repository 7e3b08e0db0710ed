import base64
import random

import pytest

from monocheck.codec.analysis.completeness import shows_an_output
from monocheck.codec.analysis.hints import hints_for
from monocheck.config.options import Options
from monocheck.search.feedback import Sample, Sizes
from monocheck.spec.compression import EXAMPLE_TEXT, State
from support import echo_codec, load

RAW = [random.Random(seed).randbytes(50) for seed in range(40)]
BITS = [f"{int.from_bytes(data[:48]):0384b}".encode() for data in RAW]


def sizes_of(outputs, declared=None):
    sizes = Sizes(declared)
    sizes.add([Sample(State(), output) for output in outputs])
    return sizes


@pytest.fixture
def hints(tmp_path):
    def hints(outputs, source="pass", declared=None):
        submission = load(echo_codec(tmp_path, encoder_py=source), Options())
        return hints_for(submission, sizes_of(outputs, declared), outputs)

    return hints


@pytest.mark.parametrize(
    ("outputs", "form", "bits"),
    [
        ([b"01\n", b"011\n"], "bits", 3),
        ([b"01\n", b"011"], "bits", 10),
        ([b"", b"011"], "bits", 3),
        ([b"0111\n", b"2\n"], "bytes", 40),
    ],
)
def test_a_late_output_can_change_what_all_of_them_cost(outputs, form, bits):
    sizes = sizes_of(outputs)
    assert (sizes.form, sizes.bits(sizes.largest.output)) == (form, bits)


def test_a_tight_codec_hears_only_of_the_floor(hints):
    assert hints(RAW) == (
        "the worst case is 16 bits (32 points) above the standard floor of 384 bits",
    )
    (hint,) = hints([bits + b"\n" for bits in BITS])
    assert "is at the standard floor" in hint
    assert hints([data[:49] for data in RAW])[0].endswith("the least possible in whole bytes")


@pytest.mark.parametrize(
    ("outputs", "settings", "hint"),
    [
        ([data + b"\n" for data in RAW], {}, "ends in a newline, which costs 8 bits (16 points)"),
        ([BITS[0] + b"\n", *BITS[1:]], {}, "only some outputs end in a newline"),
        ([b"MC" + data for data in RAW], {}, "all start with 'MC', which costs 16 bits"),
        ([base64.b64encode(data[:48]) for data in RAW], {}, "using all saves about 128 bits"),
        (BITS, {"declared": "bytes"}, 'with output = "bits"'),
        (RAW, {"source": "pass\n"}, "ends in white space, which costs 1 point"),
        (RAW, {"source": "pass\r\npass\r\npass"}, "CRLF, which costs 2 points"),
    ],
)
def test_a_cheap_win_is_pointed_out(hints, outputs, settings, hint):
    win, _gap = hints(outputs, **settings)
    assert hint in win


@pytest.mark.parametrize(
    ("readme", "shows"),
    [
        (f"It gives {BITS[0].decode()}", True),
        (f"    {RAW[0].hex(' ')}", True),
        (f"It gives {RAW[0]!r}", True),
        (f"It gives {base64.b64encode(RAW[0]).decode()}", True),
        ("Output:\n```\n~!k%Zq)(*&^%$#@!x{}|<>?\n```", True),
        (f"The output is short.\n\n    {EXAMPLE_TEXT}\n", False),
        ("The output is made by `implementations/mine/encoder.py`.", False),
    ],
)
def test_an_output_example_is_recognised_in_any_usual_spelling(readme, shows):
    assert shows_an_output(readme) == shows
