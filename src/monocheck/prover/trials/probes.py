"""Rare values of a term. A model that is wrong on one value alone is seen only if that is run."""

from collections.abc import Iterator

import numpy as np

from monocheck.prover.terms.term import Term, Value

_FEW_VALUES = 8


def telling_values(term: Term) -> Iterator[tuple[float, Value]]:
    """All of a few, or else the least and the greatest. Each after a guess at how common it is."""
    if term.operation != "lookup":
        if term.support.bit_count() == 1:  # else it may be far from the ends of its interval
            yield from ((1 / (term.high - term.low + 1), end) for end in (term.low, term.high))
        return
    codes, values = term.data.codes, term.data.values
    shares = np.bincount(codes.ravel()) / codes.size
    for at in range(len(values)) if len(values) <= _FEW_VALUES else (0, -1) * term.is_integer:
        yield shares[at], values[at]
