import os
import shutil
import site
import subprocess
import sys

import pytest

from support import ROOT

PACKAGED = ("spec", "strategies", "conformance", "src")


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """What a build needs, as a repository of its own, so that the checkout gets no litter."""
    copy = tmp_path_factory.mktemp("repository")
    for name in PACKAGED:
        litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
        shutil.copytree(ROOT / name, copy / name, symlinks=True, ignore=litter)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-c", "user.name=monocheck", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        subprocess.run([*git, *arguments], cwd=copy, check=True, capture_output=True)
    return copy


def pip(*arguments):
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    command = [sys.executable, "-m", "pip", *map(str, arguments), *offline]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install(source, folder, *flags):
    """Into a new environment that borrows only the dependencies. Returns its variables."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    (packages,) = folder.glob("lib/python*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    pip("--python", folder / "bin" / "python", "install", "--ignore-installed", *flags, source)
    return os.environ | {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"}


@pytest.fixture(scope="session")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--wheel-dir", folder, repository)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def from_wheel(wheel, tmp_path_factory):
    return install(wheel, tmp_path_factory.mktemp("from-wheel"))


@pytest.fixture(params=[[], ["--editable"]], ids=["copied", "editable"])
def from_a_clone_without_links(request, repository, tmp_path_factory):
    clone = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "-c", "core.symlinks=false", "clone", repository, clone], check=True)
    assert (clone / "src" / "monocheck" / "spec").is_file()
    return install(clone, tmp_path_factory.mktemp("without-links"), *request.param)


@pytest.fixture(scope="session")
def from_git(repository, tmp_path_factory):
    return install(f"git+{repository.as_uri()}", tmp_path_factory.mktemp("from-git"))
