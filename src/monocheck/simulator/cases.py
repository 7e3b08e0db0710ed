"""A simulator's case as text: the dice's sides, or scripts."""

import re
from collections.abc import Sequence

from monocheck.config.options import Options
from monocheck.entries.discovery import Entry
from monocheck.errors import UsageError
from monocheck.results.evidence import Finding
from monocheck.results.findings import Findings, replay_command
from monocheck.spec.board import DECK_SIZE
from monocheck.spec.odds import SIDES
from monocheck.spec.odds.answer import UNSHUFFLED
from monocheck.strategies.dice import FACES, Script


def parse_case(text: str, origin: str) -> int | list[Script]:
    """A number of sides, or scripts: one a line, or with commas between them."""
    bare = "\n".join(line.partition("#")[0] for line in text.splitlines())
    if not (sides := bare.strip()).isdecimal():
        return parse_scripts(bare if "\n" in bare.strip() else bare.replace(",", "\n"), origin)
    if len(sides) > 2 or int(sides) not in SIDES:
        raise UsageError(
            f"{origin}: the dice's sides must be {SIDES[0]} to {SIDES[-1]}, not {sides[:20]}"
        )
    return int(sides)


def parse_scripts(text: str, origin: str) -> list[Script]:
    scripts = []
    for number, line in enumerate(text.splitlines(), 1):
        if not (words := line.partition("#")[0].split()):
            continue
        where = f"{origin}: line {number}"
        if bad := [word for word in words if not re.fullmatch(r"[0-9]{1,2}", word)]:
            raise UsageError(f"{where}: {bad[0][:20]!r} is not a card or a face of a die")
        numbers = tuple(map(int, words))
        chance, chest = numbers[:DECK_SIZE], numbers[DECK_SIZE : 2 * DECK_SIZE]
        faces = numbers[2 * DECK_SIZE :]
        for name, deck in (("Chance", chance), ("Community Chest", chest)):
            if tuple(sorted(deck)) != UNSHUFFLED:
                raise UsageError(
                    f"{where}: the {name} deck is not an order of 0 to {DECK_SIZE - 1}"
                )
        if not faces or len(faces) % 2 or not set(faces) <= set(FACES):
            raise UsageError(f"{where}: after the decks come pairs of faces, 1 to {FACES[-1]}")
        scripts.append(Script(tuple(zip(faces[::2], faces[1::2], strict=True)), chance, chest))
    if not scripts:
        raise UsageError(f"{origin}: holds no script")
    return scripts


def known_cases(entry: Entry, options: Options) -> tuple[list[int], list[Script]]:
    """The sides and the scripts that the entry has failed on, as saved or as the judge lists."""
    texts = {str(path): text for path, text in Findings(options.home, entry).texts().items()}
    if options.listed_witness:
        texts["known_failures"] = options.listed_witness
    cases = [parse_case(text, origin) for origin, text in texts.items()]
    scripts = [script for case in cases if isinstance(case, list) for script in case]
    return [case for case in cases if isinstance(case, int)], scripts


def dice_finding(entry: Entry, sides: int, message: str, details: Sequence[str] = ()) -> Finding:
    """A finding that a run with these dice replays."""
    return Finding(message, details, str(sides), replay_command(entry, str(sides)))
