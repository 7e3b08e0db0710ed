"""Everything that the judge decides about one run."""

import os
import random
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from monocheck.config.languages import LANGUAGES, Language
from monocheck.spec.compression import DEFAULT_PROFILE, Profile

Effort = Literal["quick", "ci", "thorough"]
EFFORTS: tuple[Effort, ...] = get_args(Effort)

Resource = Literal["time", "memory"]

SandboxLevel = Literal["bubblewrap", "landlock", "limits"]
SANDBOX_LEVELS: tuple[SandboxLevel, ...] = get_args(SandboxLevel)  # strongest first

LONG_HUNT_SECONDS = 10  # beside a shorter hunt, a proof would take most of the time
_SHARE_OF_CI_CASES = {"quick": 1 / 16, "ci": 1, "thorough": 10}

_Seconds = Annotated[float, Meta(gt=0, le=86_400)]
_Amount = Annotated[int, Meta(gt=0, le=2**20)]


class Limits(Struct, frozen=True):
    """What one run may use. The seconds bound its CPU time and its wall time."""

    codec_seconds: _Seconds = 5
    simulator_seconds: _Seconds = 60
    build_seconds: _Seconds = 120
    memory_mib: _Amount = 1024
    output_kib: _Amount = 1024
    scratch_mib: _Amount = 64
    processes: _Amount = 64
    proof_seconds: _Seconds = 300


def _proves_by_default() -> bool | None:
    return False if os.environ.get("MONOCHECK_NO_PROVE") else None


class Options(Struct, frozen=True):
    seed: int = 0
    effort: Effort = "ci"
    profile: Profile = DEFAULT_PROFILE  # for entries whose manifest names none
    forced_profile: Profile | None = None  # for every entry
    jobs: int = 1  # the cores that one entry may use
    hunt_seconds: float | None = None  # search for the worst case by the clock, not by cases
    hunt_for: Resource | None = None  # in place of the size of the output
    inspect: bool = True  # look inside a simulator that prints no full table
    limits: Limits = Limits()
    sandbox: SandboxLevel | None = None  # None: the strongest that works here
    languages: dict[str, Language] = field(default_factory=LANGUAGES.copy)
    home: str = ".monocheck"  # where findings are kept
    entry_seconds: float | None = None  # for all the checks of one entry
    listed_witness: str | None = None  # of this entry, from the judge's known failures
    shared_inputs: tuple[str, ...] = ()  # saved findings of any codec, as far as its cases allow
    shared_witnesses: tuple[str, ...] = ()  # of this run's codecs, however many they are
    shared_only: bool = False  # a codec that has passed meets those and `listed_witness` alone
    prove: bool | None = field(default_factory=_proves_by_default)  # None: at `ci` and `thorough`
    require_proof: bool = False
    saves_worst_case: bool = False  # as a finding, which every later check and hunt starts from

    @property
    def is_hunt(self) -> bool:
        return self.hunt_seconds is not None

    @property
    def proves(self) -> bool:
        """Whether a codec's worst case is put to the prover."""
        if self.hunt_for or self.shared_only:
            return False
        if self.hunt_seconds is not None:
            return self.hunt_seconds >= LONG_HUNT_SECONDS if self.prove is None else self.prove
        return self.require_proof or (self.effort != "quick" if self.prove is None else self.prove)

    @property
    def requires_proof(self) -> bool:
        """Whether a codec fails without one. A hunt only looks for inputs."""
        return self.require_proof and self.proves and not self.is_hunt

    @property
    def is_proof_asked_for(self) -> bool:
        """Whether the judge asked for one, which is then worth more work than by default."""
        return self.proves and bool(self.prove or self.require_proof)

    @property
    def is_worst_case_asked_for(self) -> bool:
        """Whether the run is about the worst case, even that of a refuted claim."""
        return self.is_hunt or bool(self.prove)

    def cases(self, language: Language) -> int:
        """How many states a codec in this language meets."""
        return max(1, round(language.cases * _SHARE_OF_CI_CASES[self.effort]))


def fresh_seed(entropy: bytes | None = None) -> int:
    """One of too many to guess, since a decoder could store the states of a known seed."""
    return random.Random(entropy).getrandbits(48)
