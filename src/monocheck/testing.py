"""Checking a codec that is two functions, from a test of one's own."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from monocheck.codec.in_process import Functions, FunctionsUnderTest
from monocheck.config.options import EFFORTS, Effort, Options
from monocheck.conformance import test_codec
from monocheck.conformance.check import Check
from monocheck.conformance.properties import EXAMPLES, Falsifier
from monocheck.entries.manifest import Manifest
from monocheck.faults import TRACEBACKS
from monocheck.results.model import CheckResult
from monocheck.spec.compression import DEFAULT_PROFILE, PROFILES, Profile

__all__ = ["CodecReport", "check_codec"]


class CodecReport(NamedTuple):
    cases: int
    found_bits: int  # of the largest output
    witness: str  # the state that gave it
    mean_bits: float
    warnings: tuple[str, ...]


def check_codec(
    encode: Callable[[str], Any],
    decode: Callable[[Any], Any],
    *,
    profile: Profile = DEFAULT_PROFILE,
    claimed_bits: int | None = None,
    effort: Effort = "ci",
    seed: int = 0,
) -> CodecReport:
    """Raises `AssertionError`, with the smallest input found, at the first check that fails.

    `encode` takes a state's text and returns `bytes` or a `str`. `decode` takes that, and returns
    the text.
    """
    __tracebackhide__ = True
    for name, value, known in (("profile", profile, PROFILES), ("effort", effort, EFFORTS)):
        if value not in known:
            raise ValueError(f"{name} is {value!r}; choose from {', '.join(known)}")
    falsify, warnings = Falsifier(seed, EXAMPLES[effort]), []
    checks: dict[str, Callable[[Any, Check], None]] = {
        "codec.round-trip": partial(test_codec.test_every_state_comes_back, falsify=falsify),
        "codec.worst-case": partial(
            test_codec.test_no_output_is_larger_than_the_claim, falsify=falsify
        ),
        "codec.floor": test_codec.test_nothing_is_smaller_than_counting_allows,
        "codec.no-compression-library": test_codec.test_the_encoder_uses_no_compression_library,
        "codec.repeatable": test_codec.test_a_state_always_has_the_same_output,
    }
    with _temporary_home() as home:
        options = Options(seed=seed, effort=effort, profile=profile, home=home, prove=False)
        manifest = Manifest(claimed_bits=claimed_bits)
        codec = FunctionsUnderTest(Functions(encode, decode), manifest, options)
        for check_id, test in checks.items():
            result = _outcome(test, codec, Check(check_id))
            if result.outcome == "fail":
                raise AssertionError(_explanation(result))
            warnings += result.lines()[:1] * (result.outcome == "warn")
        evidence = codec.evidence
    warnings += ["; ".join(warning.lines()[:2]) for warning in evidence.warnings]
    found = evidence.measures
    assert found
    witness = found.largest.witness or ""
    return CodecReport(evidence.cases, found.bits, witness, found.mean_bits, tuple(warnings))


@contextmanager
def _temporary_home() -> Iterator[str]:
    """It is kept if a warning points to a traceback in it."""
    home = tempfile.mkdtemp(prefix="monocheck-")
    try:
        yield home
    finally:
        if not Path(home, TRACEBACKS).exists():
            shutil.rmtree(home)


def _outcome(test: Callable[[Any, Check], None], codec: object, check: Check) -> CheckResult:
    try:
        test(codec, check)
    except pytest.fail.Exception:
        if check.result is None:  # the functions' own call of `pytest.fail`
            raise
    assert check.result
    return check.result


def _explanation(result: CheckResult) -> str:
    lines = result.lines()[: 1 + len(result.details)]
    lines += [f"replay: decode(encode({result.witness!r}))"] if result.witness else []
    return "\n  ".join(lines).replace("ended with exit status 1", "raised an exception")
