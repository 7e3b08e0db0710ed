"""One ascent: try a batch of neighbours, step to the best, and combine the other gains with it."""

from collections.abc import Collection, Iterable
from itertools import chain

from monocheck.search.bandit import Arm, pick_arms
from monocheck.search.worst_case.context import BATCH, Batches, Candidate, ClimbContext
from monocheck.search.worst_case.fractional_size import Estimate, Height
from monocheck.strategies.mutators.catalogue import MutatorKind
from monocheck.strategies.mutators.columns import in_similar_slots
from monocheck.strategies.mutators.draft import Edit
from monocheck.strategies.mutators.parts import PARTS, PartEdits, StatePart, table_changes

# An edit that failed is worth another try one time in so many, as the state around it changes.
_RETRY = 8
_REMEMBERED_EDITS = 20_000
# How many gains, and how many edits that changed nothing, are carried into the next batch.
_CARRIED = 12
# The share of its record that a mutator keeps each batch: early gains say little about late ones.
_FADE = 0.9
# A mutator that always gains is tried this much more often than one that never does.
_REWARD = 30
# A mutator that loses only a bit or a byte suits the code, so that counts as this much of a gain.
_NEAR_MISS = 0.15
# The share of their tries that parts keep when they seem to have nothing more to give.
_SOLVED_SHARE = 0.1
# Parts whose costs depend on all the others, so that they are never solved.
_NEVER_SOLVED: frozenset[StatePart] = frozenset(("seats", "cards"))


class Ascent:
    def __init__(
        self, context: ClimbContext, start: Candidate, parts: Collection[StatePart] = PARTS
    ) -> None:
        self.at = start
        self.estimate: Estimate | None = None  # by default, the estimator's choice
        # The parts whose costliest values have been worked out, and the edits that give them.
        self.solved: dict[StatePart, list[tuple[Edit, ...]]] = {}
        self._context = context
        self._parts = parts
        self._tried: set[Edit] = set()
        self._offers: list[PartEdits] = []
        self._reviewed = -1  # the output's length at the last review
        self._gains: list[Candidate] = []  # of the last batch, the best first
        self._ties: list[Candidate] = []
        self._arms = [Arm(kind) for kind in context.kinds]

    def height(self, candidate: Candidate) -> Height:
        estimator = self._context.estimator
        return estimator.height(candidate.output, self.estimate or estimator.believed())

    def unsolved(self) -> list[StatePart]:
        """The independent parts that may have more to give."""
        return [part for part in self._parts if self._is_unsolved(part)]

    def _is_unsolved(self, part: StatePart) -> bool:
        is_open = part not in self.solved and part not in _NEVER_SOLVED
        return is_open and part in self._context.sensitive

    def offer(self, plans: Iterable[PartEdits]) -> None:
        """Have these tried in the next batch."""
        self._offers += [plan for plan in plans if plan[0] in self._parts]

    def climb(self, patience: int, most: int = 1_000) -> Batches:
        """Batches, until `patience` in a row have brought no gain or there have been `most`."""
        idle = 0
        for _ in range(most):
            if not self._gains and self._reviewed != len(self.at.output):
                self._review()
            batch = self._combinations()
            for part, edits in self._offers:
                batch += self._context.candidate(self.at.state, edits, part)
            self._offers = []
            batch += self._neighbours(-len(batch) % BATCH if batch else BATCH)
            yield batch
            self._step([candidate for candidate in batch if candidate.ran])
            idle = 0 if self._gains else idle + 1
            if idle >= patience:
                return

    def _review(self) -> None:
        """When stuck, retry the seats and the solved parts: other gains may have changed them."""
        self._reviewed = len(self.at.output)
        self.offer(table_changes(self._context.draft(self.at.state)))
        self.offer((part, edits) for part, answers in self.solved.items() for edits in answers)

    def _combinations(self) -> list[Candidate]:
        """The last batch's gains, applied together. Sizes are mostly sums, so gains add up."""
        context, state, gains = self._context, self.at.state, self._gains
        best_of_each_part = list({gain.part: gain for gain in reversed(gains)}.values())
        best_of_each_part.sort(key=self.height, reverse=True)
        groups = [best_of_each_part, gains[:_CARRIED], gains[:5], gains[:2]]
        groups += [self._ties[:_CARRIED], self._ties[:4]]
        batch = []
        for group in filter(None, groups):
            # The best goes last, so that it wins where two overlap.
            batch += context.candidate(state, [edit for each in group[::-1] for edit in each.edits])
        for gain in chain(best_of_each_part, gains[1:4]):
            batch += context.candidate(state, gain.edits, gain.part)
        for gain in gains[:3]:
            for wider in in_similar_slots(gain.edits[0])[:3] if gain.part else ():
                if wider not in self._tried:
                    self._tried.add(wider)
                    batch += context.candidate(state, [wider], gain.part)
        return batch

    def _weight(self, arm: Arm[MutatorKind]) -> float:
        part = arm.mutator.part
        if part not in self._parts:
            return 0
        # Another estimate may show gains in parts that the cost models took for solved.
        is_promising = self.estimate or part in _NEVER_SOLVED or self._is_unsolved(part)
        share = 1 if is_promising else _SOLVED_SHARE
        return arm.mutator.weight * share * (1 + _REWARD * arm.reward / (arm.tries + 3))

    def _neighbours(self, count: int) -> list[Candidate]:
        context, draws = self._context, self._context.draws
        draft, arms = context.draft(self.at.state), pick_arms(draws, self._arms, self._weight)
        batch: list[Candidate] = []
        if len(self._tried) > _REMEMBERED_EDITS:
            self._tried.clear()
        for _ in range(count * _RETRY):
            if len(batch) >= count:
                break
            arm = next(arms)
            edit = arm.mutator.draw(draft)
            if edit not in self._tried or draws.chance(1 / _RETRY):
                self._tried.add(edit)
                batch += context.candidate(self.at.state, [edit], arm.mutator.part, arm)
        return batch

    def _step(self, batch: list[Candidate]) -> None:
        """Move to the best of the batch, if it is no worse."""
        context, estimator = self._context, self._context.estimator
        for candidate in batch:
            if candidate.part:
                estimator.compare(self.at.output, candidate.output)
        here, estimate = self.height(self.at), self.estimate or estimator.believed()
        ranked = [(estimator.height(candidate.output, estimate), candidate) for candidate in batch]
        ranked.sort(key=lambda pair: pair[0], reverse=True)

        for arm in self._arms:
            arm.fade(_FADE)
        for height, candidate in ranked:
            if candidate.part and height != here:
                context.sensitive.add(candidate.part)
            if candidate.arm:
                candidate.arm.credit((height > here) + _NEAR_MISS * (height[0] == here[0] - 1))

        self._gains = [candidate for height, candidate in ranked if height > here]
        self._gains[1:] = [candidate for candidate in self._gains[1:] if candidate.part]
        self._ties = [
            candidate for height, candidate in ranked if height == here and candidate.part
        ]
        if ranked and ranked[0][0] >= here:
            self.at = ranked[0][1]
