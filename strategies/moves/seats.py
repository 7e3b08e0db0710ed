"""Edits to who sits at the table, whose turn it is, and who holds the jail cards."""

from collections.abc import Sequence

from monocheck.spec.compression.state import MONOPOLY, NOBODY, Player
from monocheck.strategies.draws import Draws
from monocheck.strategies.moves.draft import Draft, Edit

Seating = tuple[int, int]  # the number of seats, and a bit for each that is bankrupt
FULL_TABLE: Seating = (MONOPOLY.max_players, 0)
_EVEN_SEATS, _ODD_SEATS = 0x55, 0xAA


def seating_of(players: Sequence[Player | None]) -> Seating:
    return len(players), sum(1 << seat for seat, player in enumerate(players) if player is None)


def plain_seatings() -> list[Seating]:
    """Every size of table, and a full one with one or nearly all of its players bankrupt."""
    seats = MONOPOLY.max_players
    everyone, last = 2**seats - 1, 2 ** (seats - 1)
    bankrupt = (1, last, everyone - 1, everyone - last)
    return [*((size, 0) for size in range(seats, 0, -1)), *((seats, mask) for mask in bankrupt)]


def seated(seating: Seating) -> Edit:
    return Edit(_seat, seating)


def _seat(draft: Draft, seats: int, bankrupt: int) -> None:
    """A newcomer copies another player."""
    models = [player for player in draft.players if player] or [Player()]
    draft.set_players(
        [
            None if bankrupt >> seat & 1 else draft.player(seat) or models[seat % len(models)]
            for seat in range(seats)
        ]
    )


def _swap_seats(draft: Draft, first: int, second: int) -> None:
    if max(first, second) < len(draft.players):
        draft.players[first], draft.players[second] = draft.players[second], draft.players[first]
        names = {seat: seat for seat in range(NOBODY, len(draft.players))}
        names |= {first: second, second: first}
        draft.rename_owners(names)
        draft.turn = names[draft.turn]


def _copy_player(draft: Draft, model: Player, seats: Sequence[int]) -> None:
    for seat in seats:
        if player := draft.player(seat):
            draft.players[seat] = model._replace(cards=player.cards)


def reseat(draws: Draws, draft: Draft) -> Edit:
    seats, bankrupt = seating_of(draft.players)
    if draws.chance(1 / 2):
        seats = draws.pick((MONOPOLY.max_players, draws.between(1, MONOPOLY.max_players)))
    everyone, somebody = 2**seats - 1, 1 << draws.below(seats)
    masks = (0, 0, bankrupt ^ somebody, bankrupt ^ somebody, everyone ^ somebody, everyone)
    return seated((seats, draws.pick((*masks, _EVEN_SEATS, _ODD_SEATS, draws.below(everyone)))))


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
