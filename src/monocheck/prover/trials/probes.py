"""Rare values of a term. A model that is wrong on one value alone is seen only if that is run."""

from collections.abc import Iterator

import numpy as np

from monocheck.prover.terms.term import Term, Value

_FEW_VALUES = 8
_NEXT_TO_ZERO, _RARE = (-1, 0, 1), 1 / 64


def telling_values(term: Term) -> Iterator[tuple[float, Value]]:
    """All of a few. Of many, the rarest, the ends and those next to 0. Each after its share."""
    if term.operation != "lookup":
        if term.high - term.low < _FEW_VALUES:
            yield from ((1 / _FEW_VALUES, each) for each in range(term.low, term.high + 1))
        elif term.support.bit_count() == 1:  # else it may be far from the ends of its interval
            corners = {term.low, term.high, *(n for n in _NEXT_TO_ZERO if term.low < n < term.high)}
            yield from ((1 / (term.high - term.low + 1), each) for each in sorted(corners))
        return
    codes, values = term.data.codes, term.data.values
    shares = np.bincount(codes.ravel()) / codes.size
    places = np.argsort(shares, kind="stable")[:_FEW_VALUES].tolist()
    if len(values) > _FEW_VALUES:
        usual = np.median(shares)
        places = [at for at in places if shares[at] < usual / 2]
        if term.is_integer:
            near = [
                values.index(n) for n in _NEXT_TO_ZERO if term.low < n < term.high and n in values
            ]
            places += [0, -1, *(at for at in near if shares[at] < _RARE)]
    yield from ((shares[at], values[at]) for at in places)
