"""The corpus: which states have been tried, and the samples that the feedbacks have kept."""

from collections import Counter, deque
from collections.abc import Sequence

from monocheck.search.feedback import Feedback, Sample, Sizes, Spaced
from monocheck.search.seen import SeenStates
from monocheck.spec.compression.scoring import Output

UNIFORM = "uniform"


class Corpus:
    def __init__(self, declared: Output | None) -> None:
        self.sources: Counter[str] = Counter()  # the cases run, by where they came from
        self.sizes = Sizes(declared)
        self.uniform = Spaced(4_096, source=UNIFORM)  # for the counting bound and the mean size
        self.to_repeat = Spaced(200, step=50)  # to see whether the encoder repeats its outputs
        self.recent: deque[Sample] = deque(maxlen=1_024)  # for the stages to start from
        self.feedbacks: list[Feedback] = [self.sizes, self.uniform, self.to_repeat]
        self.is_new = SeenStates().is_new

    @property
    def cases(self) -> int:
        return self.sources.total()

    def add(self, samples: Sequence[Sample]) -> None:
        self.sources.update(sample.source for sample in samples)
        self.recent += samples
        for feedback in self.feedbacks:
            feedback.add(samples)
