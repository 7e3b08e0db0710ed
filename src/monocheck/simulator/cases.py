"""A simulator's case as text: the dice's sides, or scripts."""

from monocheck.config.options import Options
from monocheck.entries.discovery import Entry
from monocheck.errors import UsageError
from monocheck.results.findings import Findings
from monocheck.simulator.trace.replay import parse_scripts
from monocheck.spec.odds import SIDES
from monocheck.strategies.dice import Script


def parse_case(text: str, origin: str) -> int | list[Script]:
    """Scripts are one a line, or have commas between them."""
    bare = "\n".join(line.partition("#")[0] for line in text.splitlines())
    if not (sides := bare.strip()).isdecimal():
        return parse_scripts(bare if "\n" in bare.strip() else bare.replace(",", "\n"), origin)
    if len(sides) > 2 or int(sides) not in SIDES:
        raise UsageError(
            f"{origin}: the dice's sides must be {SIDES[0]} to {SIDES[-1]}, not {sides[:20]}"
        )
    return int(sides)


def known_cases(entry: Entry, options: Options) -> tuple[list[int], list[Script]]:
    """The dice and the scripts of its findings, and of its listing as a known failure."""
    texts = {str(path): text for path, text in Findings(options.home, entry).texts().items()}
    if options.listed_witness:
        texts["known_failures"] = options.listed_witness
    cases = [parse_case(text, origin) for origin, text in texts.items()]
    scripts = [script for case in cases if isinstance(case, list) for script in case]
    return [case for case in cases if isinstance(case, int)], scripts
