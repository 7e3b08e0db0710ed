"""Notes each call into a compression module. Python 2 loads this too, so it has no annotations."""

import os

_NOTES = os.environ["MONOCHECK_NOTES"]

_note = lambda text: os.write(os.open(_NOTES, os.O_WRONLY | os.O_CREAT | os.O_APPEND), text)  # noqa: E731
_noting = lambda text, call: lambda *args, **named: (_note(text), call(*args, **named))[1]  # noqa: E731

for _name in ("zlib", "_bz2", "bz2", "_lzma", "_zstd"):
    try:
        _module = __import__(_name)
    except ImportError:
        continue
    for _key, _value in list(vars(_module).items()):
        if "compress" in _key.lower() and callable(_value):
            _text = "called: " + _name.lstrip("_") + "." + _key + "\n"
            setattr(_module, _key, _noting(_text.encode(), _value))
