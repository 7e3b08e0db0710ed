import base64
from random import Random

import pytest

from monocheck.search.worst_case.fractional_size import SizeEstimator, length, level


def padded(bits, filler="0"):
    bits += filler * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8)


def number(bits):
    return int(bits, 2).to_bytes(-(-len(bits) // 8))


def in_base_94(bits):
    value, text = int(bits, 2), bytearray()
    while value:
        value, digit = divmod(value, 94)
        text.append(33 + digit)
    return bytes(text)


PACKINGS = {
    "padded with zeros": padded,
    "padded with ones": lambda bits: padded(bits, "1"),
    "low bit first": lambda bits: number(bits[::-1])[::-1],
    "one number": number,
    "after a magic number": lambda bits: b"MON1" + number(bits) + b"\n",
    "decimal": lambda bits: b"%d\n" % int(bits, 2),
    "base 94": in_base_94,
    "base 64": lambda bits: base64.b64encode(padded(bits)) + b"\n",
}


def trained(pack):
    """An estimator that has seen small edits in a stream, and a source of such streams."""
    random, estimator = Random(1), SizeEstimator()

    def output(size):
        return pack(f"1011001011010110{random.getrandbits(size):0{size}b}0110100101101001")

    for _ in range(600):
        size = random.randrange(300, 400)
        before, after = output(size), output(size + random.randint(1, 3))
        estimator.note(before)
        estimator.note(after)
        estimator.compare(before, after)
    return estimator, output


@pytest.mark.parametrize("packing", PACKINGS)
def test_one_more_bit_is_higher_however_the_bits_are_packed(packing):
    estimator, output = trained(PACKINGS[packing])
    outputs = [output(size) for size in range(320, 350)]
    for each in outputs:
        estimator.note(each)
    heights = [estimator.height(each, estimator.believed()) for each in outputs]
    assert heights == sorted(set(heights))


def test_no_estimate_is_believed_of_a_plain_text_of_bits():
    estimator, _ = trained(str.encode)
    assert estimator.believed() is level


def test_a_newline_after_bits_counts_as_a_byte():
    assert length(b"0101\n") == length(b"0" * 12)
    assert length(b"text\n") == length(b"texts")
