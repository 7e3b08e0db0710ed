"""States built from the numbers in a submission's own source."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, chain, cycle, product, repeat

from monocheck.spec.compression import Profile, State, count, unrank
from monocheck.spec.compression.fields import fields
from monocheck.spec.compression.state import MONOPOLY
from monocheck.strategies.dictionary.extract import SourceTerm, Statement
from monocheck.strategies.dictionary.words import FLAGS, MONEY_COLUMNS, SHARES, STEMS
from monocheck.strategies.fields.money import MAX_MONEY
from monocheck.strategies.generators.swarm import draw_state
from monocheck.strategies.mutators.columns import BY_KIND, DECK_COLUMNS, MONEY, PLAYERS, Column
from monocheck.strategies.mutators.draft import Draft, Edit, mutate
from monocheck.strategies.random import Draws

# Words can mislead, so now and then they are ignored.
_NAMED_SHARE = 0.9
# How often subscripts are read as places in the text, and a list of values as a run of fields.
_FLAT_SHARE = 0.25
# How often the numbers go into a new state that is drawn to favour them, and not into a recent one.
_FRESH_SHARE, _RECENT = 0.3, 32


def dictionary_states(
    statements: Sequence[Statement], profile: Profile, seed: int
) -> Iterator[State]:
    """Each large number alone, in turn with draws that put a statement's numbers together."""
    singles = chain(_one_at_a_time(statements, profile, seed), repeat(None))
    if not (numbered := [statement for statement in statements if statement.numbers]):
        return
    draws = Draws("harvest", seed)
    totals = list(accumulate(statement.weight for statement in numbered))
    recent: deque[State] = deque(maxlen=_RECENT)
    for turn in cycle(range(3)):
        if not turn and (single := next(singles)):
            yield single
            continue
        statement = draws.weighted(numbered, totals)
        if is_fresh := len(recent) < _RECENT or draws.chance(_FRESH_SHARE):
            draws.favoured = [n + draws.pick((0, 0, 0, 0, 1, -1)) for n in statement.numbers]
            recent.append(draw_state(draws, profile))
            draws.favoured = ()
        base = recent[-1] if is_fresh else draws.pick(recent)
        yield mutate(base, [Edit(_inject, (statement,))], profile, draws)


def _one_at_a_time(statements: Sequence[Statement], profile: Profile, seed: int) -> Iterator[State]:
    """Each large number in each column. The edge states already do that for the small ones."""
    draws = Draws("harvest alone", seed)
    numbers = dict.fromkeys(abs(number) for statement in statements for number in statement.numbers)
    large = [number for number in numbers if number >= MONOPOLY.squares]
    spelled = dict.fromkeys(
        n for statement in statements for text in statement.strings for n in _spelled(text)
    )
    likeliest = product([*large, *spelled], [0], [MONEY])
    for number, step, column in chain(likeliest, product(large, (0, 1, -1), (*SHARES, None))):
        if column is None:  # the rank of a whole state
            if MAX_MONEY < number + step < count(profile):
                yield unrank(number + step, profile)
        elif number + step in column.values:
            full_table = Edit(PLAYERS.force, (None, MONOPOLY.max_players))
            everywhere = Edit(column.force, (None, number + step))
            yield mutate(draw_state(draws, profile), [full_table, everywhere], profile, draws)


def _spelled(text: bytes) -> Iterator[int]:
    """The numbers that a short string stands for, as digits or as bytes."""
    if len(text := text.strip(b" ;,")) == 2:
        yield from (int.from_bytes(text), int.from_bytes(text, "little"))
    for base in (16, 32, 36) if 1 < len(text) < 5 else ():
        with suppress(ValueError):
            yield int(text, base)


def _inject(draft: Draft, statement: Statement) -> None:
    """A term goes to the column that its variable names suggest; the others go to random ones."""
    draws = draft.draws
    named: dict[Column, list[SourceTerm]] = {}
    unnamed = []
    for term in statement.terms:
        if (columns := _named_columns(term)) and draws.chance(_NAMED_SHARE):
            named.setdefault(draws.pick(columns), []).append(term)
        elif term.values:
            unnamed.append(term)
    # These may be seats or properties, as in `seat == 3 and money == 500`.
    loose = [value for term in unnamed for value in term.values]

    money_column = draws.pick(MONEY_COLUMNS)
    for column, share in SHARES.items():
        is_free = column not in named and (column is money_column or column not in MONEY_COLUMNS)
        is_drawn = unnamed and is_free and draws.chance(share)
        if is_drawn and (terms := [term for term in unnamed if _fitting(term, column)]):
            _put(draft, column, draws.pick(terms), loose)
    for column in SHARES:
        for term in named.get(column, ()):
            _put(draft, column, term, loose)
    if draws.chance(_FLAT_SHARE):
        for term in unnamed:
            _put_flat(draft, term)


def _fitting(term: SourceTerm, column: Column) -> list[int]:
    return [value for value in term.values if value in column.values]


@lru_cache(maxsize=4_096)
def _named_columns(term: SourceTerm) -> list[Column]:
    return [
        column
        for column, stems in STEMS.items()
        if any(f"{word} ".startswith(stems) for word in term.words)
        if _fitting(term, column) or (column in FLAGS and not term.values)
    ]


def _put(draft: Draft, column: Column, term: SourceTerm, loose: list[int]) -> None:
    """In the slot that one of the term's subscripts names, or one of `loose`, or in all."""
    draws, size = draft.draws, len(column.slots)
    slots = [slot for slot in term.places if -size <= slot < size]
    if not slots and draws.chance(0.5):
        slots = [slot for slot in loose if slot in column.slots]
    slot = draws.pick((slots[0], draws.pick(slots))) if slots and draws.chance(0.9) else None
    if column in DECK_COLUMNS:
        run = _fitting(term, column)
        run = run[draws.below(2) :] if len(run) > 2 else run  # the first may be a slice's end
        last = size - len(run)
        start = draws.pick((0, last, draws.between(0, last))) if slot is None else slot
        for place, card in enumerate(run, start):
            column.force(draft, place, card)
    elif (number := _value(term, column, draws)) in column.values:
        column.force(draft, slot, number)


def _put_flat(draft: Draft, term: SourceTerm) -> None:
    """By a field's place in the whole text, as in `f[3] == 500`, or `";500;1;7;"`."""
    if not term.places and len(term.values) < 2:
        return
    flat = [field for field, _ in fields(draft.state())]
    starts = [
        start
        for start in term.places[-1:] or range(len(flat) - len(term.values) + 1)
        if -len(flat) <= start <= len(flat) - len(term.values)
        if all(
            value in BY_KIND[flat[at].kind].values for at, value in enumerate(term.values, start)
        )
    ]
    for at, value in enumerate(term.values, draft.draws.pick(starts)) if starts else ():
        BY_KIND[flat[at].kind].force(draft, flat[at].at, value)


def _value(term: SourceTerm, column: Column, draws: Draws) -> int:
    """One of the term's values, one beside it, or a number with its remainder or its bits."""
    if not (fitting := _fitting(term, column)):
        return 1  # a flag
    number = draws.pick((fitting[-1], draws.pick(fitting)))
    other = abs(draws.pick([value for value in term.values if value != number] or [0]))
    is_wide = len(column.values) > MONOPOLY.squares
    if term.is_partial and other and draws.chance(0.8):
        some, shift = draws.below(len(column.values)), other % MAX_MONEY.bit_length()
        remainder, masked = some // other * other + number, some & ~other | number
        high = (number << shift | some % (1 << shift), number * other + some % other)
        number = draws.pick((remainder, remainder, masked, masked, *high))
    elif is_wide and 0 <= number <= 0xFF and draws.chance(0.3):
        byte = draws.pick((number, draws.below(256)))
        number = draws.pick((number << 8 | byte, byte << 8 | number))
    return number + draws.pick((term.lean,) * 10 + (0, 1, -1))
