"""The columns that a number from a source may be put in, and what programs call each."""

from monocheck.strategies.dictionary import totals
from monocheck.strategies.mutators import columns

# How often a number of unknown meaning is put in a column. It is seldom put in one whose
# change undoes much of what the others have set.
_OFTEN, _AT_TIMES, _SELDOM = 0.9, 0.6, 0.08

# How the words begin, where a space ends a whole word. The columns are set in this order, so
# that the later ones leave the earlier ones as they are.
_TABLE = (
    (columns.PLAYERS, _AT_TIMES, "n |np |num|count|seats|len |length|players"),
    (totals.BANKRUPTS, _SELDOM, "bankr|broke|dead|none"),
    (totals.SOLVENTS, _SELDOM, "solvent|alive|active|live"),
    (columns.BANKRUPT, _SELDOM, "bankr|broke|dead|none"),
    (columns.TURN, _AT_TIMES, "turn |mover|current|whose"),
    (totals.PROPERTY_MASK, _SELDOM, "mask|bitmap|flags"),
    (totals.OWNED, _SELDOM, "owned|unowned|deeds"),
    (columns.LANDLORD, _AT_TIMES, "own|landlord"),
    (totals.MORTGAGES, _SELDOM, "mort"),
    (columns.MORTGAGE, _SELDOM, "mort"),
    (totals.HOTELS, _SELDOM, "hotel"),
    (totals.HOUSES, _SELDOM, "houses"),
    (columns.LEVEL, _AT_TIMES, "lev|lvl|house |impro|build"),
    (totals.DECK_RANK, 0.2, "rank|lehmer|perm"),
    (columns.CARDS, _AT_TIMES, "cards|goo|held|hand"),
    (columns.CHANCE, _AT_TIMES, "chance|deck|pile|card "),
    (columns.CHEST, _AT_TIMES, "chest|commun|cc |deck|pile|card "),
    (totals.JAILED, _SELDOM, "jailed|prisoners"),
    (totals.POSITION_SUM, _SELDOM, "pos|square"),
    (columns.POSITION, _AT_TIMES, "pos|square|place"),
    (columns.JAIL, _AT_TIMES, "jail |prison "),
    (totals.MONEY_GAP, _OFTEN, "diff|delta|gap|abs|step"),
    (totals.MONEY_SUM, _OFTEN, "sum|total"),
    (columns.MONEY, _OFTEN, "money|cash|purse|balance"),
    (totals.MONEY_XOR, _OFTEN, "check|xor|parity"),
    (totals.CHECKSUM, _OFTEN, "check|sum|total"),
)
SHARES = {column: share for column, share, _ in _TABLE}
STEMS = {column: tuple(stems.split("|")) for column, _, stems in _TABLE}

FLAGS = (columns.BANKRUPT, columns.MORTGAGE)
# These all set the money, so only one of them is drawn for the numbers of unknown meaning.
MONEY_COLUMNS = (
    *(totals.MONEY_GAP, totals.MONEY_XOR, totals.CHECKSUM),
    *[totals.MONEY_SUM] * 2,
    *[columns.MONEY] * 7,
)
