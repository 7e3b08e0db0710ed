"""The measurements behind docs/figures.md, and two long jobs. Run `python -m benchmarks --help`."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# As the command sets it, before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The flags alone say whether a check proves.
os.environ.pop("MONOCHECK_NO_PROVE", None)
