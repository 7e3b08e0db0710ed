"""A state in a few words, which name only what is not plain about it."""

from typing import Any

from monocheck.spec import board
from monocheck.spec.compression.rules import is_valid
from monocheck.spec.compression.state import FREE, HELD, MONOPOLY, NOBODY, Player, Property, State
from monocheck.spec.compression.text import format_state, parse_state
from monocheck.spec.plurals import counted

# Past these, a count reads better than a list.
_MOST_PLAYERS_NAMED = 3
_MOST_PROPERTIES_NAMED = 3


def _player(player: Player | None) -> str:
    if player is None:
        return "is bankrupt"
    has = [f"${player.money}"] * bool(player.money)
    has += [counted(player.cards, "jail card")] * bool(player.cards)
    facts = [f"has {' and '.join(has)}"] if has else []
    if player.jail != FREE:
        elsewhere = "" if player.position == MONOPOLY.jail else f" on square {player.position}"
        facts.append(f"has been in jail {counted(player.jail, 'turn')}{elsewhere}")
    elif player.position:
        facts.append(f"is on square {player.position}")
    return " and ".join(facts)


def _players(state: State) -> list[str]:
    notable = [
        f"player {seat} {facts}" for seat, p in enumerate(state.players) if (facts := _player(p))
    ]
    if len(notable) <= _MOST_PLAYERS_NAMED:
        return notable
    solvent = [player for player in state.players if player is not None]
    balances = {player.money for player in solvent}
    counts = {
        "bankrupt": len(state.players) - len(solvent),
        f"with ${max(balances)}" if len(balances) == 1 else "with money": sum(
            player.money > 0 for player in solvent
        ),
        "in jail": sum(player.jail != FREE for player in solvent),
        "away from Go": sum(player.position > 0 and player.jail == FREE for player in solvent),
        "with a jail card": sum(player.cards > 0 for player in solvent),
    }
    return [f"{number} {what}" for what, number in counts.items() if number]


def _property(index: int, held: Property) -> str:
    extra = " (mortgaged)" if held.mortgaged else ""
    if held.level:
        hotel = held.level == MONOPOLY.hotel_level
        extra = f" ({'a hotel' if hotel else counted(held.level, 'house')})"
    return f"player {held.owner} owns {board.PROPERTIES[index].name}{extra}"


def _properties(state: State) -> list[str]:
    owned = [(index, held) for index, held in enumerate(state.properties) if held.owner != NOBODY]
    if len(owned) <= _MOST_PROPERTIES_NAMED:
        return [_property(*each) for each in owned] or ["nothing owned"]
    owners = {held.owner for _, held in owned}
    by = f"player {min(owners)}" if len(owners) == 1 else f"{len(owners)} players"
    houses, hotels = MONOPOLY.buildings(tuple(held.level for _, held in owned))
    mortgages = sum(held.mortgaged for _, held in owned)
    counts = {"mortgage": mortgages, "house": houses, "hotel": hotels}
    extras = [counted(number, what) for what, number in counts.items() if number]
    return [f"{len(owned)} properties owned by {by}", *extras]


def _order(deck: tuple[int, ...]) -> str:
    cards = [card for card in deck if card != HELD]
    if cards in (sorted(cards), sorted(cards, reverse=True)):
        return "sorted" if cards[0] < cards[1] else "reversed"
    moved = sum(card != due for card, due in zip(cards, sorted(cards), strict=True))
    return "shuffled" if moved > len(cards) // 2 else "nearly sorted"


def describe_state(state: State) -> str:
    chance, chest = _order(state.chance), _order(state.chest)
    decks = f"{chance} decks" if chance == chest else f"Chance {chance}, Community Chest {chest}"
    turn = [f"player {state.turn} to move"] if state.turn else []
    seats = counted(len(state.players), "player")
    return ", ".join([seats, *turn, *_players(state), *_properties(state), decks])


def print_as_source(state: State, printer: Any, _cycle: bool) -> None:
    """Prints Python that gives the state, with its summary as a comment. It may break any rule."""
    try:
        text = format_state(state)
        has_text = parse_state(text) == state
    except (TypeError, ValueError):
        has_text = False
    if not has_text:
        printer.text(repr(state))
        return
    words = describe_state(state) if is_valid(state, "literal") else "an invalid state"
    for line in (f"parse_state(  # {words}", f"    {text!r}"):
        printer.text(line)
        printer.break_()
    printer.text(")")
