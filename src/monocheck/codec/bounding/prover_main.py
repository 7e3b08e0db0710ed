"""The program that the sandbox runs: a job on stdin, its proof on stdout."""

import sys
from contextlib import redirect_stdout
from pathlib import Path

import msgspec


def main() -> None:
    # Ahead of the module that keeps submissions from importing monocheck.
    sys.path.insert(0, str(Path(__file__).parent / "library"))
    from monocheck.prover.job import ProofJob
    from monocheck.prover.prover import prove

    job = msgspec.json.decode(sys.stdin.buffer.read(), type=ProofJob)
    with redirect_stdout(sys.stderr):
        proof = prove(job)
    sys.stdout.buffer.write(msgspec.json.encode(proof))


if __name__ == "__main__":
    main()
