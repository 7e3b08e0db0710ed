"""The prover on trial: no bound may be under the true maximum of a generated encoder.

    python benchmarks/generated_encoders.py [--encoders 10000] [--small-limits] [--show SEED]

Each encoder is run on every state of a cut-down game, and the prover is given the same game.
"""

import argparse
import signal
import sys
import time
from collections import Counter
from contextlib import nullcontext

from timing import ROOT, print_table

sys.path.insert(0, str(ROOT / "tests"))

from corpus.generated.cut_down import small_limits
from corpus.generated.grammar import generate

_OUTCOMES = ("under the maximum", "exact", "above it", "refused", "given up")
_MOST_SECONDS = 3  # of CPU, for one encoder


class _TooSlow(BaseException):
    """Not an `Exception`, which the prover would take for its own fault."""


def _give_up(*_: object) -> None:
    raise _TooSlow


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--encoders", type=int, default=10_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--show", type=int, metavar="SEED", help="print this one, and its trial")
    parser.add_argument(
        "--small-limits", action="store_true", help="cut down the prover's tables too"
    )
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.encoders)

    signal.signal(signal.SIGVTALRM, _give_up)
    outcomes: Counter[str] = Counter()
    refusals: Counter[str] = Counter()
    for seed in seeds if args.show is None else [args.show]:
        encoder = generate(seed)
        if args.show is not None:
            print(encoder.source)
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, _MOST_SECONDS)
            with small_limits() if args.small_limits else nullcontext():
                trial = encoder.tried()
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except _TooSlow:
            outcomes["given up"] += 1
            print(f"seed {seed}: given up after {_MOST_SECONDS} s", flush=True)
            continue
        outcomes[trial.outcome] += 1
        if trial.refusal:
            refusals[trial.refusal] += 1
        if args.show is not None or not trial.is_sound or "own fault" in (trial.refusal or ""):
            print(f"seed {seed}: {encoder[1:]}: {trial}", flush=True)
    counts = [outcomes.total(), *(outcomes[name] for name in _OUTCOMES)]
    print_table(["encoders", *_OUTCOMES], [[f"{each:,}" for each in counts]])
    print_table(["cannot model", "encoders"], refusals.most_common(10))
    print(f"{time.process_time():.0f} s of CPU")
    return 1 if outcomes[_OUTCOMES[0]] else 0


if __name__ == "__main__":
    sys.exit(main())
