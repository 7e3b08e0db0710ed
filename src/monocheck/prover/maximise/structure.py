"""What the shape of an expression says about its greatest value."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from monocheck.prover.maximise.problem import Limit
from monocheck.prover.terms.sums import node
from monocheck.prover.terms.term import (
    BY_SERIAL,
    UNKNOWN_SUPPORT,
    Term,
    Value,
    below,
    interval,
    memoised,
)


def _sign(value: Value) -> int:
    low, high = interval(value)
    return 1 if low >= 0 else -1 if high <= 0 else 0


def slopes(term: Term) -> Sequence[int]:
    """By arg: 1 if the term never falls as that rises, -1 if it never rises, and else 0."""
    match term.operation:
        case "lookup":
            return tuple(term.data.slopes)
        case "sum":
            return [1 if factor > 0 else -1 for factor in term.data[1]]
        case "product":
            return _sign(term.args[1]), _sign(term.args[0])
        case "quotient":
            return 1, -_sign(term.args[0])
        case "choice":
            return 0, 1, 1
        case "min" | "max" | "positive" | "digits":
            return [1] * len(term.args)
    return [0] * len(term.args)


def directions(root: Term, nodes: Sequence[Term]) -> dict[Term, int]:
    """The root's slope in each of the nodes, which come each after its args, and in their args."""
    found = {root: 1}
    for term in reversed(nodes):
        for arg, slope in zip(term.args, slopes(term), strict=True):
            if type(arg) is Term:
                along = slope * found.setdefault(term, 0)
                found[arg] = along if found.get(arg, along) == along else 0
    return found


def dominator(root: Term) -> tuple[Term, list[Term]] | None:
    """The first node that every path from the root to a variable meets, and those above it."""
    heap, seen, above = [(-root.serial, root)], {root}, list[Term]()
    while heap:
        term = heappop(heap)[1]
        if not term.args:
            break
        if above and not heap:
            return term, above[::-1]
        above.append(term)
        for arg in term.args:
            if type(arg) is Term and arg.support > UNKNOWN_SUPPORT and arg not in seen:
                seen.add(arg)
                heappush(heap, (-arg.serial, arg))
    return None


def sum_of(addends: dict[Term, int], constant: int = 0) -> Value:
    """With the addends as they are, neither flattened nor joined."""
    terms = sorted(addends, key=BY_SERIAL)
    if not constant and [*addends.values()] == [1]:
        return terms[0]
    return node("sum", tuple(terms), (constant, tuple(addends[term] for term in terms)))


def addends_in(term: Term) -> dict[Term, int]:
    return dict(zip(term.args, term.data[1], strict=True))


def negated(total: Term) -> Value:
    return sum_of({term: -factor for term, factor in addends_in(total).items()}, -total.data[0])


@memoised
def _long_sums(term: Term) -> list[Term]:
    return [each for each in below(term)[::-1] if each.operation == "sum" and len(each.args) > 2]


def regrouped(total: Term) -> tuple[int, dict[Term, int]]:
    """A length and its padding were flattened into one sum. This nests the length again."""
    constant, addends = total.data[0], addends_in(total)
    for inner in (each for term in total.args[::-1] for each in _long_sums(term)):
        times = addends.get(inner.args[0], 0) // inner.data[1][0]
        if all(addends.get(term) == times * f for term, f in addends_in(inner).items()):
            for term in inner.args:
                del addends[term]
            addends[inner] = addends.get(inner, 0) + times
            constant -= times * inner.data[0]
    return constant, {term: factor for term, factor in addends.items() if factor}


def support_of(terms: Sequence[Term]) -> int:
    support = 0
    for term in terms:
        support |= term.support
    return support


def components(addends: dict[Term, int], limits: Sequence[Limit]) -> Iterator[Value]:
    """Sums that share no variable and no limit."""
    groups: list[int] = []
    for support in (*(t.support for t in addends), *(support_of(each.parts) for each in limits)):
        support &= ~UNKNOWN_SUPPORT
        linked = sum(group for group in groups if group & support)
        if support:
            groups = [group for group in groups if not group & support] + [linked | support]
    for group in groups:
        if members := {term: f for term, f in addends.items() if term.support & group}:
            yield sum_of(members)
    if members := {term: f for term, f in addends.items() if term.support <= UNKNOWN_SUPPORT}:
        yield sum_of(members)
