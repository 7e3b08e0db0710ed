"""`submission.toml`: what an entry says about itself. Every key is optional."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from monocheck.config.schema import convert, read_toml
from monocheck.errors import SubmissionError
from monocheck.spec.compression import Profile
from monocheck.spec.compression.scoring import Output

Input = Literal["stdin", "argument"]
_Count = Annotated[int, Meta(ge=0, le=2**62)]
_Positive = Annotated[int, Meta(ge=1, le=2**62)]


class Commands(Struct, frozen=True):
    """How one program departs from its language's stock commands."""

    language: str | None = None
    build_flags: str = ""  # added to the stock command
    run_flags: str = ""
    build: str = ""  # in place of the stock command
    run: str = ""
    arguments: tuple[str, ...] = ()  # for a codec's program, before any that carries its input
    files: tuple[str, ...] = ()  # given to the program beside its source


class Costs(Struct, frozen=True):
    """The most bits that each part of a state takes: a number, or an expression in its fields."""

    table: float | str = 0
    player: float | str = 0
    property: float | str = 0
    card: float | str = 0


class Manifest(Struct, frozen=True):
    author: str | None = None
    language: str | None = None
    input: Input | None = None  # how the state, or the dice's sides, gets in

    output: Output | None = None
    output_file: str | None = None
    claimed_bits: _Count | None = None
    witness: str | None = None
    profile: Profile | None = None
    costs: Costs | None = None
    encoder: Commands = Commands()
    decoder: Commands = Commands()

    rolls: _Positive | None = None
    # In these six, {sides} stands for the dice's sides.
    call: str | None = None  # an expression to print, for a file that only defines functions
    arguments: tuple[str, ...] | None = None
    stdin: str | None = None
    substitute: str | tuple[str, ...] = ()  # pieces of the source that hold the sides
    read_from: str | None = None  # only the output after this text is read
    read_to: str | None = None
    trace: bool = False
    simulator: Commands = Commands()


def read_manifest(path: Path) -> Manifest:
    return convert(read_toml(path, SubmissionError), Manifest, path, SubmissionError)
