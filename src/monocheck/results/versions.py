"""The versions that a verdict depends on."""

import hashlib
import importlib.util
import platform
from functools import cache
from importlib import metadata
from pathlib import Path

_LIBRARIES = ("monocheck", "hypothesis", "pytest", "numpy", "scipy")
# In a checkout, the last three lie outside the first.
_PACKAGES = ("monocheck", "monocheck.spec", "monocheck.strategies", "monocheck.conformance")


def versions() -> dict[str, str]:
    return {
        **{name: metadata.version(name) for name in _LIBRARIES},
        "python": platform.python_version(),
        "platform": f"{platform.system()} {platform.machine()}",
        "checks": source_digest(),
    }


@cache
def source_digest() -> str:
    """A checkout changes without a new version number."""
    sources: set[bytes] = set()
    for package in _PACKAGES:
        found = importlib.util.find_spec(package)
        assert found is not None
        files = Path(found.origin or "").parent.rglob("*.*")
        sources |= {file.read_bytes() for file in files if file.is_file() and file.suffix != ".pyc"}
    return hashlib.sha256(b"".join(sorted(sources))).hexdigest()[:12]
