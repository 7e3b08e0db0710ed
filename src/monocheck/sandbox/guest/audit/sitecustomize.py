"""Notes each call into a compression module. Python 2 loads this too, so it has no annotations."""
# mypy: allow-untyped-defs, allow-untyped-calls

import os

_NOTES = os.environ["MONOCHECK_NOTES"]


class _Noting:
    """Stands for a function, or for a class whose constants other modules read."""

    def __init__(self, name, original):
        self._name, self._original = name, original

    def __getattr__(self, key):
        return getattr(self._original, key)

    def __call__(self, *args, **named):
        notes = os.open(_NOTES, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.write(notes, ("called: " + self._name + "\n").encode())
        os.close(notes)
        return self._original(*args, **named)


for _name in ("zlib", "_bz2", "bz2", "_lzma", "lzma", "_zstd"):
    try:
        _module = __import__(_name)
    except ImportError:
        continue
    for _key, _value in list(vars(_module).items()):
        if "compress" in _key.lower() and callable(_value):
            setattr(_module, _key, _Noting(_name.lstrip("_") + "." + _key, _value))
