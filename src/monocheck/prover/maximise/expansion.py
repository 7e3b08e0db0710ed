"""Shannon expansion on the comparisons by which an encoder picks a mode or a parameter.

What is written with the cheapest Rice width then becomes the least of the widths' costs.
"""

from monocheck.prover.maximise.problem import WorkBudget
from monocheck.prover.terms.arithmetic import as_int
from monocheck.prover.terms.logic import choose, compared, greater, lesser
from monocheck.prover.terms.substitution import substituted
from monocheck.prover.terms.sums import cancelled, weighted
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import Raised, Refusal, Term, Value, below, hazards, interval
from monocheck.spec.compression.scoring import BITS_PER_BYTE

_MOST_COMPARISONS = 40
_NODE_WORK = 20


class _TooManyCases(Exception):
    pass


def _comparisons(nodes: list[Term]) -> list[Term]:
    return [t for t in nodes if t.operation == "positive" and t.support.bit_count() > 1]


def _either_side(comparison: Term, if_so: Value, if_not: Value) -> Value:
    """The costs that were compared are taken out of the sides, where that lowers the interval."""
    holds = tabulate(bool, comparison)
    forms = []
    less, more = map(as_int, compared.get(comparison, (0, 0)))
    for scale in (1, BITS_PER_BYTE):
        for best, costs in (
            (lesser(less, more), (less, more)),
            (greater(less, more), (more, less)),
        ):
            pairs = zip((if_so, if_not), costs, strict=True)
            rests = (cancelled(weighted([(1, side), (-scale, cost)])) for side, cost in pairs)
            forms.append(weighted([(scale, best), (1, choose(holds, *rests))]))
    # On a tie the program's own minimum is kept, so that it cancels at the next comparison.
    forms.append(choose(holds, if_so, if_not))
    return min(forms, key=lambda form: interval(form)[1])


def expanded(root: Term, allowance: WorkBudget) -> Value:
    """An equal term with a lower interval, or None."""
    if not 0 < len(_comparisons(below(root))) <= _MOST_COMPARISONS:
        return None
    done: dict[Term, Value] = {}

    def expand(term: Value) -> Value:
        if type(term) is not Term or term in done:
            return done.get(term, term)
        nodes = below(term)
        if not (comparisons := _comparisons(nodes)):
            return term
        allowance.spend(_NODE_WORK * len(nodes))
        done[term] = term
        if len(done) > _MOST_COMPARISONS or allowance.is_spent:
            raise _TooManyCases
        sides = [expand(substituted(nodes, comparisons[-1], holds)) for holds in (1, 0)]
        done[term] = _either_side(comparisons[-1], *sides)
        return done[term]

    try:
        found = expand(root)
    except (_TooManyCases, Refusal, Raised):
        return None
    finally:
        hazards.clear()
    return found if type(found) is not Term or found.high < root.high else None
