"""TOML tables read into typed structs, with errors that name the file, the key and the cause."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from monocheck.errors import MonocheckError, suggestion
from monocheck.files import read_text

MAX_TOML_BYTES = 256 * 1024
_FLAG = re.compile(r"(?i)(?:true|false)\b")
_MOST_FLAGS_MENDED = 32  # each costs a whole parse

T = TypeVar("T")


def read_toml(path: Path, error: type[MonocheckError]) -> dict[str, Any]:
    return parse_toml(read_text(path, MAX_TOML_BYTES, error), path, error)


def parse_toml(text: str, path: Path, error: type[MonocheckError]) -> dict[str, Any]:
    mended = 0
    while True:
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as cause:
            problem = str(cause)
        lines = text.split("\n")
        place = re.search(r"at line (\d+), column (\d+)", problem)
        row, column = (int(place[1]) - 1, int(place[2]) - 1) if place else (len(lines), 0)
        line = "".join(lines[row : row + 1])
        # TOML wants lower-case flags, but Python programmers and spreadsheets write True and TRUE.
        flag = _FLAG.match(line, column)
        if not flag or flag[0].islower() or (mended := mended + 1) > _MOST_FLAGS_MENDED:
            raise error(f"{path}: not valid TOML: {problem}", [line[:100]] if place else [])
        lines[row] = line[:column] + flag[0].lower() + line[flag.end() :]
        text = "\n".join(lines)


def convert(
    table: object, shape: type[T], path: Path, error: type[MonocheckError], within: str = ""
) -> T:
    try:
        return msgspec.convert(_tidy(table, inspect.type_info(shape), ""), shape, strict=False)
    except msgspec.ValidationError as cause:
        problem, _, key = str(cause).partition(" - at `$.")
        key = ".".join(filter(None, (within, key.rstrip("`"))))
        where = f"{key}: " if key else ""
        raise error(f"{path}: {where}{problem[0].lower()}{problem[1:]}") from None


def _refuse(problem: str, key: str) -> msgspec.ValidationError:
    return msgspec.ValidationError(f"{problem} - at `${key}`" if key else problem)


def _tidy(value: object, shape: inspect.Type, key: str) -> object:
    """Forgive letter case and `-` for `_`; refuse unknown keys and words with a suggestion."""
    shapes = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    for each in shapes:
        if isinstance(each, inspect.StructType) and isinstance(value, dict):
            return _tidy_table(value, each, key)
        if isinstance(each, inspect.DictType) and isinstance(value, dict):
            return {name: _tidy(v, each.value_type, f"{key}.{name}") for name, v in value.items()}
        if isinstance(each, inspect.VarTupleType) and isinstance(value, list):
            return [_tidy(v, each.item_type, f"{key}[{at}]") for at, v in enumerate(value)]
        if isinstance(each, inspect.LiteralType) and isinstance(value, str):
            word = value.strip().lower()
            if word not in each.values:
                advice = suggestion(word, map(str, each.values))
                raise _refuse(f"unknown value {value[:40]!r}; {advice}", key)
            return word
    return value


def _tidy_table(table: dict[str, object], shape: inspect.StructType, key: str) -> dict[str, object]:
    known = {field.encode_name: field.type for field in shape.fields}
    tidied = {}
    for written, value in table.items():
        name = written.strip().lower().replace("-", "_")
        if name not in known:
            raise _refuse(f"unknown key {written[:40]!r}; {suggestion(name, known)}", key)
        if name in tidied:
            raise _refuse(f"the key {name!r} is given twice", key)
        tidied[name] = _tidy(value, known[name], f"{key}.{name}")
    return tidied
