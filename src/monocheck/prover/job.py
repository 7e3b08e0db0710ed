"""What the prover is asked, and what it answers. Both cross the sandbox's wall as JSON."""

from typing import Literal

from msgspec import Struct

from monocheck.spec.compression.rules import Profile
from monocheck.spec.compression.scoring import Output

ProofLanguage = Literal["python", "ruby"]


class ProofJob(Struct, frozen=True, kw_only=True):
    language: ProofLanguage
    source: bytes
    profile: Profile
    form: Output
    newline_is_free: bool = True  # every output that was seen ended in one
    takes_argument: bool = False  # the state comes as an argument, not on stdin
    reached_bits: int = 0  # an output of this size was seen, so no lower bound is looked for
    reached_state: str | None = None  # its input
    sample: tuple[str, ...] = ()  # inputs to predict, beside those that the prover chooses
    effort: int = 1  # how much refining is allowed, in units of a few seconds of counted work
    most_work: int | None = None  # for running the shapes, in counted microseconds


class Part(Struct, frozen=True):
    """Where some of the bits go."""

    name: str
    bits: float  # in the costliest state that is known, as the prover counts them
    lines: tuple[int, ...] = ()  # of the encoder


class PredictedRun(Struct, frozen=True, array_like=True):
    """One way in which a run may end."""

    shortest: int  # output, in bytes
    longest: int
    known: tuple[tuple[int, bytes], ...] = ()  # parts of the output, each with its offset
    error_line: int | None = None  # set if it ends in an error


class Prediction(Struct, frozen=True, array_like=True):
    """The bound holds only if the real program, given this input, has one of these outcomes."""

    state: str
    outcomes: tuple[PredictedRun, ...]
    is_rare: bool = False  # it was solved for, or is the first to end in some error


class Proof(Struct, frozen=True, kw_only=True):
    bound_bits: int | None = None  # None: refused
    refusal: str | None = None  # what could not be modelled; follows "cannot model"
    refusal_line: int | None = None
    crash: str | None = None  # a traceback, if the refusal is by the prover's own fault
    witnesses: tuple[str, ...] = ()  # valid states that may reach the bound, the costliest first
    parts: tuple[Part, ...] = ()
    gap_lines: tuple[int, ...] = ()  # where the bound is above what the witness spends
    predictions: tuple[Prediction, ...] = ()
    untried_lines: tuple[int, ...] = ()  # with something that no predicted run does
