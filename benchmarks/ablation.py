"""What each stage of the search is worth: the wrong codecs that are caught without it.

A stage's cases go to the others, so the budget stays that of `--effort ci`. A catch is a lost
state or a refuted claim, for one codec on one seed.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from searching import Searched, prepared_from, search
from timing import ROOT, print_table

from monocheck.config.options import Options
from monocheck.round_trips.round_trip import Codec, RoundTrip
from monocheck.search.scheduler import STAGES

NOTHING = "nothing"
Runs = dict[tuple[str, int], dict[str, Searched]]  # by codec and seed, then by the stage left out


class CachedCodec(Codec):
    """The searches of one codec have most of their states in common, so each is run once."""

    trips_by_text: dict[bytes, RoundTrip]

    def close(self) -> None:
        """It stays open for the next search."""

    def trips_of_texts(self, texts: Sequence[bytes], **_: object) -> list[RoundTrip]:
        known, trips = self.trips_by_text, []
        for at, text in enumerate(texts):
            if text not in known:
                new = [each for each in texts[at:] if each not in known]
                known.update((trip.text, trip) for trip in super().trips_of_texts(new))
            trips.append(known[text])
            if not trips[-1].ok:
                break
        return trips


def ablate(folder: Path, seeds: range) -> Runs:
    runs: Runs = {}
    with prepared_from(folder, Options()) as prepared:
        codec, claim = CachedCodec(prepared), prepared.submission.manifest.claimed_bits
        codec.trips_by_text = {}
        for seed in seeds:
            seeded = replace(prepared, options=Options(seed=seed))
            runs[folder.name, seed] = {
                name: search(
                    seeded, claim, [r for r in STAGES if r.source != name], lambda _: codec
                )
                for name in (NOTHING, *(row.source for row in STAGES))
            }
        Codec.close(codec)
    return runs


def names(keys: list[tuple[str, int]]) -> str:
    codecs = [name for name, _ in keys]
    return ", ".join(f"{name} ({codecs.count(name)})" for name in dict.fromkeys(codecs))


def row(left_out: str, runs: Runs) -> list[object]:
    caught = [key for key, run in runs.items() if run[left_out].found_by]
    whole = [key for key, run in runs.items() if run[NOTHING].found_by]
    both = [runs[key] for key in caught if key in whole]
    return [
        left_out,
        sum(runs[key][NOTHING].found_by == left_out for key in whole)
        if left_out != NOTHING
        else "",
        f"{len(caught)} of {len(runs)}",
        f"{geometric_mean([r[left_out].cases / r[NOTHING].cases for r in both] or [1]):.2f} ×",
        names([key for key in (runs if left_out == NOTHING else whole) if key not in caught]),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "benchmarks" / "unseen")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    folders = sorted(path.parent for path in given.folder.glob("*/expected.toml"))
    with ProcessPoolExecutor(given.jobs) as pool:
        each = pool.map(partial(ablate, seeds=range(1, given.seeds + 1)), folders)
        runs = {key: run for part in each for key, run in part.items()}
    print_table(
        ["without", "first to catch", "caught", "cases to a catch", "lost (on so many seeds)"],
        (row(name, runs) for name in (NOTHING, *(stage.source for stage in STAGES))),
    )


if __name__ == "__main__":
    main()
