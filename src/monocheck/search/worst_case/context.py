"""What all the ascents of one climber share: the mutators, and what has been tried and learnt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from monocheck.faults import GuidanceFaults
from monocheck.search.bandit import Arm
from monocheck.search.seen import SeenStates
from monocheck.search.worst_case.fractional_size import SizeEstimator
from monocheck.spec.compression import Profile, State
from monocheck.strategies.mutators.catalogue import Catalogue, MutatorKind
from monocheck.strategies.mutators.draft import Edit
from monocheck.strategies.mutators.parts import StatePart
from monocheck.strategies.random import Draws

# Smaller batches waste less on a state about to be left; larger ones run faster.
BATCH = 48


@dataclass(slots=True)
class Candidate:
    state: State
    edits: tuple[Edit, ...] = ()
    part: StatePart | None = None  # the one part that the edits are for
    arm: Arm[MutatorKind] | None = None  # the mutator that drew the edit
    output: bytes = b""
    ran: bool = False


Batches = Iterator[list[Candidate]]  # whoever takes a batch fills in its outputs


class ClimbContext(Catalogue):
    def __init__(
        self, profile: Profile, seed: int, amounts: Sequence[int], faults: GuidanceFaults
    ) -> None:
        super().__init__(profile, Draws("climb", seed), amounts)
        self.estimator = SizeEstimator(faults)
        self.sensitive: set[StatePart] = set()  # the parts that have been seen to change the size
        self.is_new = SeenStates().is_new

    def candidate(
        self,
        state: State,
        edits: Sequence[Edit],
        part: StatePart | None = None,
        arm: Arm[MutatorKind] | None = None,
    ) -> list[Candidate]:
        """The edited state as a batch of one, or of none if it has been tried."""
        changed = self.edited(state, edits)
        is_new = changed != state and self.is_new(changed)
        return [Candidate(changed, tuple(edits), part, arm)] if is_new else []

    def redrawn(self, state: State, parts: Sequence[StatePart]) -> list[Candidate]:
        """Like `candidate`, with these parts drawn anew."""
        for part in parts:
            state = self.edited(state, self.redrawing(part, self.draft(state)))
        return [Candidate(state)] if self.is_new(state) else []
