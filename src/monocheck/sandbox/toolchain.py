"""Where the tools behind a command really are, and what a sandbox must show for them to work."""

import os
import shlex
import shutil
import site
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from monocheck.config.languages import Language

SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/opt/homebrew/bin")

# The interpreter behind any virtual environment: it needs no file of the judge's project.
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))

GUEST = Path(__file__).parent / "guest"  # copied into every sandbox

_LOCATE_SECONDS = 30
_COMPILE_SECONDS = 60


def python_packages() -> list[str]:
    """monocheck's own package folders, so that a Python submission can use NumPy."""
    user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    # The prover needs these, and a .pth file or PYTHONPATH may have brought them from elsewhere.
    found = (find_spec(name) for name in ("numpy", "msgspec"))
    needed = [str(Path(each.origin).parents[1]) for each in found if each and each.origin]
    folders = (*user, *site.getsitepackages(), *needed)
    return list(dict.fromkeys(os.path.realpath(f) for f in folders if os.path.isdir(f)))


@cache
def find_tool(name: str, language: Language) -> str | None:
    """The path of a tool that the judge's languages name, past any version manager's shim."""
    if name == "python3":
        return PYTHON
    found = shutil.which(name)
    if found and os.path.dirname(found) in SYSTEM_PATH and not _is_shim(found):
        return found
    locate = language.locate if name == tool_names(language)[0] else ""
    if locate and shutil.which(shlex.split(locate)[0]):
        asked = subprocess.run(
            shlex.split(locate),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=_LOCATE_SECONDS,
        )
        answer = asked.stdout.strip()
        return answer if asked.returncode == 0 and os.path.isfile(answer) else None
    return os.path.abspath(found) if found else None


def _is_shim(tool: str) -> bool:
    return os.path.basename(os.path.realpath(tool)) == "rustup"


def tool_names(language: Language) -> list[str]:
    """The tools that a language's commands start, the compiler first."""
    names = [
        word for command in (language.build, language.run) for word in shlex.split(command)[:1]
    ]
    return [name for name in dict.fromkeys(names) if "{" not in name]


def own_python(tool: str) -> str | None:
    """The interpreter of a tool that has a virtual environment to itself, as pipx gives it."""
    folder = Path(tool).resolve().parent
    return str(folder / "python") if (folder.parent / "pyvenv.cfg").is_file() else None


def installation_of(tool: str) -> list[str]:
    """The paths that a tool needs: for `PREFIX/bin`, all of `PREFIX`, unless it is the judge's."""
    needed = []
    for path in {Path(tool), Path(tool).resolve(), Path(own_python(tool) or tool).resolve()}:
        prefix = path.parent.parent
        is_shared = Path.home().is_relative_to(prefix) or prefix == Path.home() / ".local"
        needed.append(str(prefix if path.parent.name == "bin" and not is_shared else path))
    return needed


@cache
def guest_library(source: str, *flags: str) -> bytes:
    """A C file under `guest/` as a shared library, or empty where it does not build.

    The source is monocheck's own, so the compiler needs no sandbox.
    """
    with tempfile.TemporaryDirectory(prefix="monocheck-") as folder:
        library = Path(folder, "library.so")
        command = ["cc", "-O1", "-shared", "-fPIC", "-o", str(library), str(GUEST / source), *flags]
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(command, capture_output=True, timeout=_COMPILE_SECONDS, check=True)
            return library.read_bytes()
    return b""
