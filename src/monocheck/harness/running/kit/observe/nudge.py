"""Changing a suspect table in a running program. Python 2 loads this too: no annotations."""
# mypy: allow-untyped-defs, allow-untyped-calls

from .tables import JAIL, is_counts, is_like_odds

_SAME_SHARE = 1e-5
_OF_ITS_ROLLS = 0.5
_LEAST_LEAD = 4  # in counts, which are rounded
# No game that is still going on undoes this lead, and three of them fit in 31 bits, doubled.
_LEAD_IN_A_GAME = 1 << 26


class Nudge:
    """Puts three squares at the top of each table that is the suspect, one `lead` apart."""

    def __init__(self, plan, shape):
        self._suspect, self._order, self._shape = plan["suspect"], plan["order"], shape
        self._lead, self._is_sample = plan["lead"], plan["is_sample"]
        self.has_pauses = self._lead is not None
        self.nudged = []  # each table as it was before

    def suits(self, values):
        """A random game comes out otherwise in each run, so any table of its kind may be it."""
        suspect = self._suspect
        if not is_like_odds(values, self._shape) or is_counts(values) != is_counts(suspect):
            return False
        if is_counts(values) and sum(values) < _OF_ITS_ROLLS * sum(suspect):
            return False
        mine, its = float(sum(values)), float(sum(suspect))
        gaps = (abs(value / mine - suspect[at] / its) for at, value in enumerate(values))
        return self._is_sample or max(gaps) < _SAME_SHARE

    def new_figures(self, values):
        """By square. The table is noted as one that was changed."""
        if values not in self.nudged:
            self.nudged.append(values)
        lead = self._lead * sum(values) if self.has_pauses else _LEAD_IN_A_GAME
        lead = max(int(lead), _LEAST_LEAD) if is_counts(values) else lead
        places = enumerate(self._order[::-1], 1)
        return {square: values[JAIL] + place * lead for place, square in places}
