"""Edits to who sits at the table, whose turn it is, and who holds the jail cards."""

from collections.abc import Sequence
from itertools import cycle

from monocheck.spec.compression.state import MONOPOLY, NOBODY, Player
from monocheck.strategies.mutators.draft import LOT_OF, Draft, Edit
from monocheck.strategies.random import Draws

TableLayout = tuple[int, int]  # the number of seats, and a mask of those that are bankrupt
FULL_TABLE: TableLayout = (MONOPOLY.max_players, 0)
TABLE_SIZES = [(seats, 0) for seats in range(MONOPOLY.max_players, 0, -1)]
_EVEN_SEATS, _ODD_SEATS = 0x55, 0xAA


def table_of(players: Sequence[Player | None]) -> TableLayout:
    return len(players), sum(1 << seat for seat, player in enumerate(players) if player is None)


def bankruptcies(seats: int) -> list[TableLayout]:
    """Any number of the first, or of the last, players bankrupt."""
    firsts = [2**count - 1 for count in range(1, seats)]
    return [(seats, mask) for first in firsts for mask in (first, 2**seats - 1 - first)]


def seated(table: TableLayout, *, share_out: bool = False) -> Edit:
    """An edit that sets the table. The properties of those who leave go to one who stays.

    That makes long runs of one owner, so `share_out` deals all properties around the table instead.
    """
    return Edit(_seat, (*table, share_out))


def share_round(draft: Draft, owners: Sequence[int]) -> None:
    """Hand out the properties to these owners by turns. An improved block stays whole."""
    turns = cycle(owners)
    for index in range(MONOPOLY.properties):
        lot = LOT_OF[index]
        if not any(draft.properties[other].level for other in lot):
            draft.set_owner(index, next(turns))
        elif index == lot[0]:
            draft.set_landlord(index, next(turns))


def _seat(draft: Draft, seats: int, bankrupt: int, share_out: bool) -> None:
    """A newcomer copies another player."""
    models = [player for player in draft.players if player] or [Player()]
    draft.set_players(
        [
            None if bankrupt >> seat & 1 else draft.player(seat) or models[seat % len(models)]
            for seat in range(seats)
        ]
    )
    if share_out:
        share_round(draft, draft.solvent()[::-1] or [NOBODY])


def _swap_seats(draft: Draft, first: int, second: int) -> None:
    if max(first, second) < len(draft.players):
        draft.players[first], draft.players[second] = draft.players[second], draft.players[first]
        names = {first: second, second: first}
        draft.rename_owners(names)
        draft.turn = names.get(draft.turn, draft.turn)


def _copy_player(draft: Draft, model: Player, seats: Sequence[int]) -> None:
    for seat in seats:
        if player := draft.player(seat):
            draft.players[seat] = model._replace(cards=player.cards)


def reseat(draws: Draws, draft: Draft) -> Edit:
    seats, bankrupt = table_of(draft.players)
    if draws.chance(1 / 2):
        seats = draws.pick((MONOPOLY.max_players, draws.between(1, MONOPOLY.max_players)))
    everyone, somebody = 2**seats - 1, 1 << draws.below(seats)
    masks = (0, 0, bankrupt ^ somebody, bankrupt ^ somebody, everyone ^ somebody, everyone)
    bankrupt = draws.pick((*masks, _EVEN_SEATS, _ODD_SEATS, draws.below(everyone)))
    return seated((seats, bankrupt), share_out=draws.chance(1 / 3))


def pass_turn(draws: Draws, draft: Draft) -> Edit:
    return Edit(Draft.set_turn, (draws.below(len(draft.players)),))


def swap(draws: Draws, draft: Draft) -> Edit:
    seats = len(draft.players)
    return Edit(_swap_seats, (draws.below(seats), draws.below(seats)))


def deal(draws: Draws, draft: Draft) -> Edit:
    holders, seat = draft.holders(), draws.below(len(draft.players))
    for which in draws.pick(((0,), (1,), (0, 1), (0, 1))):
        holders[which] = draws.pick((NOBODY, seat, seat, draws.below(len(draft.players))))
    place = draws.pick((0, MONOPOLY.deck_size - 1, draws.below(MONOPOLY.deck_size)))
    return Edit(Draft.deal, (tuple(holders), place if NOBODY in holders else 0))


def imitate(draws: Draws, draft: Draft) -> Edit:
    """One player's money and place for another, or for all."""
    seats = range(len(draft.players))
    copies = seats if draws.chance(1 / 2) else (draws.pick(seats),)
    return Edit(_copy_player, (draws.pick(draft.players) or Player(), copies))
