"""Changing a suspect table in a running program. Python 2 loads this too: no annotations."""
# mypy: allow-untyped-defs, allow-untyped-calls

from .tables import DIPS, JAIL, is_counts, is_like_odds, is_unmistakable

_SAME_SHARE = 1e-5
_OF_ITS_ROLLS = 0.5
_OF_ITS_DIPS = 2
_LEAST_LEAD = 4  # in counts, which are rounded


class Nudge:
    """Puts three squares at the top of each table that is the suspect, one `lead` apart."""

    def __init__(self, plan, shape):
        self._suspect, self._order, self._shape = plan["suspect"], plan["order"], shape
        self._lead, self._is_sample = plan["lead"], plan["is_sample"]
        self.has_pauses = plan["has_pauses"]
        self._is_for_the_first_game, self._is_over = plan["is_for_the_first_game"], False
        self.nudged = []  # each table as it was before

    def suits(self, values):
        """Whether `values` may be the suspect. Random counts vary, so any of its size may be."""
        suspect = self._suspect
        if not is_like_odds(values, self._shape) or is_counts(values) != is_counts(suspect):
            return False
        if self._is_for_the_first_game:
            return not self._is_over and is_unmistakable(values, self._shape)
        if is_counts(values) and sum(values) < _OF_ITS_ROLLS * sum(suspect):
            return False
        mine, its = float(sum(values)), float(sum(suspect))
        if self._is_sample:  # a runtime's own tables have no dips, and a nudge there may crash it
            return all(values[at] / mine < _OF_ITS_DIPS * suspect[at] / its for at in DIPS[:-1])
        gaps = (abs(value / mine - suspect[at] / its) for at, value in enumerate(values))
        return max(gaps) < _SAME_SHARE

    def end_look(self):
        self._is_over = bool(self.nudged)

    def new_figures(self, values):
        """The nudged figure for each square. `values` are noted as a table that was changed."""
        if values not in self.nudged:
            self.nudged.append(values)
        total, are_counts = sum(values), is_counts(values)
        is_final = self.has_pauses and not self._is_for_the_first_game
        lead = self._lead * (total if is_final else sum(self._suspect))
        lead = max(int(lead), _LEAST_LEAD) if are_counts else lead
        places = enumerate(self._order[::-1], 1)
        raised = {square: values[JAIL] + place * lead for place, square in places}
        rest = [0 if at in raised else value for at, value in enumerate(values)]
        if is_final:  # the others pay for it, since a program may check the total
            left = total - sum(raised.values())
            rest = [value * float(left) / sum(rest) for value in rest]
            if are_counts:
                rest = list(map(int, rest))
                rest[rest.index(max(rest))] += int(left) - sum(rest)
        return [raised.get(at, value) for at, value in enumerate(rest)]
