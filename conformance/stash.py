"""What the commands, the plugin and the checks hand each other through pytest's stash."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from monocheck.results.evidence import Progress, Replay

# What a controller tells its xdist workers, so that all of them try the same inputs.
SHARED = pytest.StashKey[dict[str, Any]]()
PROGRESS: pytest.StashKey[Progress] = pytest.StashKey()
REPLAY: pytest.StashKey[Replay | None] = pytest.StashKey()
