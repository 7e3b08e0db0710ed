"""Cheap ways to a lower score, and how far the floor is."""

from collections.abc import Iterator, Sequence
from math import ceil, log2

from monocheck.entries.load import Submission
from monocheck.printable import counted
from monocheck.round_trips.diff import quote_output
from monocheck.search.feedback import Sizes
from monocheck.spec.compression import floor_bits
from monocheck.spec.compression.counting_bound import floor_of
from monocheck.spec.compression.invariants import scored_bits
from monocheck.spec.compression.scoring import BITS_PER_BYTE, POINTS_PER_BIT

# So many bytes of output would show well over this many values, if they could take any.
_ENOUGH_BYTES, _FEW_VALUES = 1_000, 128


def hints_for(submission: Submission, sizes: Sizes, uniform: Sequence[bytes]) -> tuple[str, ...]:
    """`uniform` are the outputs of uniformly drawn states."""
    samples = [*uniform, *(each.output for each in (sizes.largest, sizes.shortest) if each)]
    return (
        *_output_hints(sizes, samples),
        *_source_hints(submission.programs["encoder"].source),
        _gap(submission, sizes),
    )


def _worth(bits: int) -> str:
    return f"{counted(bits, 'bit')} ({POINTS_PER_BIT * bits:,} points)"


def _output_hints(sizes: Sizes, samples: Sequence[bytes]) -> Iterator[str]:
    largest = sizes.largest.output
    if sizes.form == "bits":
        if largest.endswith(b"\n") and not sizes.always_a_newline:
            yield (
                f"only some outputs end in a newline, so it costs {_worth(BITS_PER_BYTE)}; "
                "one that is always there is free"
            )
        return
    if sizes.not_bits is None:
        yield 'every output is a text of 0 and 1: with output = "bits" it costs an eighth'
        return
    if sizes.always_a_newline:
        yield f"every output ends in a newline, which costs {_worth(BITS_PER_BYTE)}: leave it out"
        samples = [output[:-1] for output in samples]
    first, last = min(samples), max(samples)
    shared = next((at for at, byte in enumerate(first) if byte != last[at]), len(first))
    if start := first[:shared]:
        cost = _worth(BITS_PER_BYTE * len(start))
        yield f"the outputs all start with {quote_output(start, 16)}, which costs {cost}"
    joined = b"".join(samples)
    if len(joined) >= _ENOUGH_BYTES and 1 < (values := len(set(joined))) <= _FEW_VALUES:
        saving = BITS_PER_BYTE * len(largest) - ceil(len(largest) * log2(values))
        yield f"the outputs use {values} of 256 byte values: using all saves about {_worth(saving)}"


def _source_hints(source: bytes) -> Iterator[str]:
    if returns := source.count(b"\r\n"):
        yield f"the encoder's lines end in CRLF, which costs {counted(returns, 'point')} over LF"
    # In a long source one byte is not worth a line of advice.
    elif (blank := len(source) - len(source.rstrip())) and len(source) < _ENOUGH_BYTES:
        yield f"the encoder's source ends in white space, which costs {counted(blank, 'point')}"


def _gap(submission: Submission, sizes: Sizes) -> str:
    profile, claim = submission.profile, submission.manifest.claimed_bits
    worst = scored_bits(sizes.largest_bits, claim, profile)
    floor = floor_bits(profile)
    if worst <= floor:
        return f"the worst case is at the {profile} floor of {floor} bits: no codec does better"
    gap = f"the worst case is {_worth(worst - floor)} above the {profile} floor of {floor} bits"
    is_best_in_bytes = worst == floor_of(profile, sizes.form)
    return gap + (", and the least possible in whole bytes" if is_best_in_bytes else "")
