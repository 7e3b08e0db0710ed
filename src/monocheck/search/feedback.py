"""Feedbacks: each looks at every state that came back, and keeps the ones that matter to it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from monocheck.spec.compression import State
from monocheck.spec.compression.scoring import Output, is_bit_text, size_in_bits


class Sample(NamedTuple):
    state: State
    output: bytes
    source: str = ""  # the stage that proposed the state


class Feedback(Protocol):
    def add(self, samples: Sequence[Sample]) -> None: ...


class Spaced:
    """Every `step`th sample, of one source or of all, until it has `most`."""

    def __init__(self, most: int, step: int = 1, source: str | None = None) -> None:
        self._most, self._step, self._source = most, step, source
        self._seen = 0
        self.samples: list[Sample] = []

    def add(self, samples: Sequence[Sample]) -> None:
        due = [sample for sample in samples if self._source in (None, sample.source)]
        room = self._most - len(self.samples)
        self.samples += due[-self._seen % self._step :: self._step][:room]
        self._seen += len(due)


class Sizes:
    """Keeps the outputs that decide a codec's form and its worst case.

    One late output can turn bits into bytes, or make the newline count. So this keeps the longest
    output with and without a final newline, and works out sizes only when asked.
    """

    def __init__(self, declared: Output | None) -> None:
        self._declared = declared
        self._longest: dict[bool, Sample] = {}  # by whether it ends in a newline
        self.shortest: Sample | None = None
        self.not_bits: Sample | None = None  # the first output that holds more than 0 and 1

    def add(self, samples: Sequence[Sample]) -> None:
        for sample in samples:
            output = sample.output
            newline = output[-1:] == b"\n"
            longest = self._longest.get(newline)
            if longest is None or len(output) > len(longest.output):
                self._longest[newline] = sample
            if self.shortest is None or len(output) < len(self.shortest.output):
                self.shortest = sample
            if self.not_bits is None and not is_bit_text(output):
                self.not_bits = sample

    @property
    def form(self) -> Output:
        return "bytes" if self.not_bits else self._declared or "bits"

    @property
    def always_a_newline(self) -> bool:
        return False not in self._longest

    def bits(self, output: bytes) -> int:
        return size_in_bits(output, self.form, newline_is_free=self.always_a_newline)

    @property
    def largest(self) -> Sample:
        """The sample with the most bits, the earliest in a tie. One must have been added."""
        return max(self._longest.values(), key=lambda sample: self.bits(sample.output))

    @property
    def largest_bits(self) -> int:
        return self.bits(self.largest.output)

    @property
    def vary(self) -> bool:
        """Whether outputs of more than one length have been seen."""
        return self.shortest is not None and len(self.shortest.output) < len(self.largest.output)
