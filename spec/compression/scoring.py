"""What an output costs, the least that a worst case can cost, and the score."""

from bisect import bisect_left
from typing import Literal

from monocheck.spec.compression.counting import count
from monocheck.spec.compression.rules import DEFAULT_PROFILE, Profile

Output = Literal["bits", "bytes"]
BITS_PER_BYTE = 8
POINTS_PER_BIT = 2


def is_bit_text(output: bytes) -> bool:
    """Whether this is only `0` and `1`, with at most a final newline."""
    return not output.removesuffix(b"\n").strip(b"01")


def size_in_bits(output: bytes, form: Output, *, newline_is_free: bool = False) -> int:
    """The size of one output. A bit text's final newline is free only if it is always there.

    Otherwise it carries information, and costs the byte that it is: at one bit, leaving it out of
    some outputs would get a codec under the floor.
    """
    if form == "bytes":
        return BITS_PER_BYTE * len(output)
    if not output.endswith(b"\n"):
        return len(output)
    return len(output) - 1 + (0 if newline_is_free else BITS_PER_BYTE)


def outputs_up_to(length: int, symbols: int) -> int:
    total: int = (symbols ** (length + 1) - 1) // (symbols - 1)
    return total


def _least_length(states: int, symbols: int) -> int:
    lengths = range(states.bit_length())
    return bisect_left(lengths, states, key=lambda length: outputs_up_to(length, symbols))


def floor_bits(profile: Profile = DEFAULT_PROFILE) -> int:
    """The least worst case of any lossless codec, whose outputs may differ in length."""
    return _least_length(count(profile), 2)


def floor_bytes(profile: Profile = DEFAULT_PROFILE) -> int:
    return _least_length(count(profile), 2**BITS_PER_BYTE)


def fixed_length_bits(profile: Profile = DEFAULT_PROFILE) -> int:
    return (count(profile) - 1).bit_length()


def score(worst_bits: int, encoder_bytes: int) -> int:
    return POINTS_PER_BIT * worst_bits + encoder_bytes
