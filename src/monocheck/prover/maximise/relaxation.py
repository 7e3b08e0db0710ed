"""A term with fewer ties between its variables. Its peak is easier to find, and no lower."""

from monocheck.prover.maximise.problem import Domains
from monocheck.prover.maximise.ranges import narrowed
from monocheck.prover.terms.tables import LARGE_TABLE
from monocheck.prover.terms.term import UNKNOWN_SUPPORT, Term, Value, below, intern, unknown


def without_pairs(root: Term, domains: Domains, ignored: int) -> tuple[Term, Domains] | None:
    """Wherever two variables first meet, as in a difference, any result is taken as possible.

    So a run of equal neighbours needs no memory of their value. `ignored` is the support of the
    variables that do not count. None if no two meet.
    """
    nodes, copies, freed = below(root), dict[Term, Value](), dict(domains)
    ranges = narrowed(nodes, domains)

    def variables(term: Term) -> int:
        return (term.support & ~ignored & ~UNKNOWN_SUPPORT).bit_count()

    for term in nodes:
        args = [arg for arg in term.args if type(arg) is Term]
        is_meeting = variables(term) == 2 and all(variables(arg) < 2 for arg in args)
        if is_meeting and term is not root and term.high - term.low < LARGE_TABLE:
            copies[term] = unknown(term.low, term.high)
            if ranges[term] != (term.low, term.high):
                freed[copies[term]] = tuple(range(ranges[term][0], ranges[term][1] + 1))
        elif any(arg in copies for arg in args):
            own = tuple(copies.get(arg, arg) for arg in term.args)
            copies[term] = intern(term.operation, own, term.data, term.low, term.high)
    return (copies[root], freed) if root in copies else None
