"""Which 40 numbers could be the board's odds. Python 2 loads this too: no annotations."""
# mypy: allow-untyped-defs, allow-untyped-calls

from collections import namedtuple

SQUARES, JAIL, GO_TO_JAIL = 40, 10, 30
RUNS = 3  # a chain that counts doubles has so many states for each square
# The Chance squares and G2J, which send most visitors on. A fault may fill in one, or all but G2J.
DIPS = (7, 22, 36, GO_TO_JAIL)
OTHERS = tuple(at for at in range(SQUARES) if at != JAIL and at not in DIPS)
# Against the median square, with room for faults and for few rolls.
DIP, LEAST, JAIL_LEAST = 0.75, 0.2, 1.4
EVEN = 2.5  # without the dips, only an even board tells a table from other numbers
_FEWEST_DISTINCT = 20
_MOST_KEPT = 200

# The most for an ordinary square and for JAIL; then the narrower ranges of an honest game.
Shape = namedtuple("Shape", "most jail_most chance others")
USUAL = Shape(2.0, 6.0, (0.2, 0.6), (0.55, 1.7))  # for 4 sides and more
MAGNIFIED = Shape(5.0, 10.0, (0.15, 0.95), (0.4, 4.5))  # for 2


def shape_for(sides):
    return USUAL if sides >= 4 else MAGNIFIED


def is_like_odds(values, shape):
    others = sorted(values[at] for at in OTHERS)
    median = others[len(others) // 2]
    dips = sum(values[at] < DIP * median for at in DIPS)
    return (
        0 < LEAST * median <= others[0]
        and others[-1] <= shape.most * median
        and JAIL_LEAST * median <= values[JAIL] <= shape.jail_most * median
        and all(0 < values[at] <= shape.most * median for at in DIPS[:-1])
        and 0 <= values[GO_TO_JAIL] <= shape.most * median
        and (dips >= 3 or (not values[GO_TO_JAIL] and others[-1] < EVEN * others[0]))
        and len(set(others)) >= _FEWEST_DISTINCT
    )


def is_unmistakable(values, shape):
    """Whether the Chance squares dip as they should, which in a runtime's own tables they never do.

    A fault may move one of them, and so put one ordinary square out of range too.
    """
    median = float(sorted(values)[SQUARES // 2])
    ranges = [(at, shape.chance) for at in DIPS[:-1]] + [(at, shape.others) for at in OTHERS]
    out = [at for at, (low, high) in ranges if not low < values[at] / median < high]
    return not out or (not values[GO_TO_JAIL] and len(out) <= 2 and len(set(out) & set(DIPS)) < 2)


def is_counts(values):
    return all(value == int(value) for value in values)


def is_whole(shares):
    """Whether they add up to 1 or 100, as the odds at one count of doubles do not."""
    return any(abs(sum(shares) / whole - 1) < 1e-4 for whole in (1, 100))


class Tables:
    """The latest counts at each place, and the odds that were there at the end."""

    def __init__(self, shape=USUAL, enough=0):
        """`enough` rolls end the run early. With 0, it goes on to its end."""
        self.shape, self.counts, self.odds, self._grown = shape, {}, {}, set()
        self._enough, self._followed = enough, None

    def note(self, place, values, is_end):
        """Whether the counts at this place have grown since it was last seen."""
        if not is_like_odds(values, self.shape):
            return False
        if not is_counts(values):
            # Before the end, they may be a step of an iteration that has not yet converged.
            if is_end:
                key = tuple(round(value / sum(values), 6) for value in values)
                self.odds[key, is_whole(values)] = values
            return False
        before = self.counts.get(place)
        if before is None:
            self.counts[place] = values
            return False
        # Counts only grow. Anything else is the table being sorted, cleared or overwritten.
        # G2J's visitors, though, may be moved to JAIL at the end.
        has_grown = values != before and all(
            values[at] >= before[at] for at in range(SQUARES) if at != GO_TO_JAIL
        )
        if has_grown:
            self.counts[place] = values
            self._grown.add(place)
        return has_grown

    def follow(self, place, rolls):
        """Marks the game at `place` as logged, and lets the run go on for `rolls` more at least."""
        self._followed = place
        self._enough = self._enough and max(self._enough, sum(self.counts[place]) + rolls)

    def has_enough(self):
        full = (self.counts[at] for at in self._grown if 0 < self._enough <= sum(self.counts[at]))
        return any(is_unmistakable(values, self.shape) for values in full)

    def report(self):
        return {"tables": self.found(), "followed": self.counts.get(self._followed)}

    def found(self):
        counts = [
            values
            for at, values in self.counts.items()
            if at in self._grown or is_unmistakable(values, self.shape)
        ]
        counts.sort(key=sum)  # a runtime may leave hundreds of copies of an early state behind
        odds = sorted(self.odds.values(), key=is_whole)
        return counts[-_MOST_KEPT:] + odds[-_MOST_KEPT:]
