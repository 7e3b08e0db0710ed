"""The order in which a sweep fixes the leaves, and what it has to remember after each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from monocheck.prover.maximise.dominance import Use
from monocheck.prover.maximise.problem import Limit
from monocheck.prover.maximise.structure import directions, slopes
from monocheck.prover.terms.term import Term, Value, below


@dataclass
class SweepStage:
    leaf: Term
    nodes: list[Term] = field(default_factory=list)  # that are known once it is, the leaf first
    live: dict[Term, list[Use]] = field(default_factory=dict)  # known, and still of use


def _is_leaf(value: Value) -> bool:
    return type(value) is Term and not value.args


def _in_order_of_need(nodes: Sequence[Term]) -> Iterator[Term]:
    """Depth first from the last node, along the longest chain, so that little waits to be used."""
    depths: dict[Term, int] = {}
    for term in nodes:
        deepest = max((depths[arg] for arg in term.args if type(arg) is Term), default=0)
        depths[term] = deepest + (term.support.bit_count() > 1)
    pending, seen = [nodes[-1]], set[Term]()
    while pending:
        if (term := pending.pop()) not in seen:
            seen.add(term)
            yield term
            args = [arg for arg in term.args if type(arg) is Term]
            pending += sorted(args, key=lambda arg: (depths[arg], -arg.support))


class SweepPlan:
    """A sum or a limit takes in each part as soon as that is known, so the part can be dropped."""

    def __init__(self, objective: Term, limits: Sequence[Limit]) -> None:
        self.objective, self.limits = objective, limits
        own = below(objective)
        parts = [part for limit in limits for part in limit.parts]
        self.nodes = below(objective, *parts)
        self.slopes = {term: slopes(term) for term in self.nodes}
        self.directions = defaultdict(int, directions(objective, own))
        # A better value of what a limit reads may break the limit.
        self.directions.update(dict.fromkeys(below(*parts), 0))
        readers = (arg for term in self.nodes for arg in term.args)
        leaves = (t for t in (*_in_order_of_need(own), *readers, *self.nodes) if _is_leaf(t))
        self.stages = [SweepStage(leaf) for leaf in dict.fromkeys(leaves)]
        self.when = {stage.leaf: at for at, stage in enumerate(self.stages)}
        self.totals: dict[Term, list[tuple[Term, int]]] = defaultdict(list)  # by addend
        self.limited: dict[Term, list[int]] = defaultdict(list)  # by part: which limits
        self.leaf_uses: dict[Term, list[Use]] = defaultdict(list)
        for term in self.nodes:
            if term.args:
                self.when[term] = max(self.when[arg] for arg in term.args if type(arg) is Term)
            self.stages[self.when[term]].nodes.append(term)
            self._note_uses(term)
        for at, limit in enumerate(limits):
            for part in limit.parts:
                self.limited[part].append(at)
                self.leaf_uses[part].append(Use(0))
        self._keep(objective, Use(1), len(self.stages))
        self.closes = [max(self.when[part] for part in limit.parts) for limit in limits]

    def _note_uses(self, term: Term) -> None:
        table, direction = term.data if term.operation == "lookup" else None, self.directions[term]
        for at, (arg, slope) in enumerate(zip(term.args, self.slopes[term], strict=True)):
            if type(arg) is not Term:
                continue
            use = Use(slope * direction, table, at, direction)
            if term.operation == "sum":
                self.totals[arg].append((term, term.data[1][at]))
                self.leaf_uses[arg].append(use)
            else:
                self._keep(arg, use, self.when[term])

    def _keep(self, term: Term, use: Use, until: int) -> None:
        self.leaf_uses[term].append(use)
        for stage in self.stages[self.when[term] : until]:
            stage.live.setdefault(term, []).append(use)
