"""Whether an encoder uses a compression library or program: by its source, and by watching it."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace

from monocheck.codec.analysis.library_source import requested_in_source
from monocheck.round_trips.round_trip import Codec, PreparedCodec, texts_of
from monocheck.sandbox import Built, Runner
from monocheck.sandbox.guest.leftovers import NOTES
from monocheck.spec.compression import State
from monocheck.spec.compression.answer import BANNED_LIBRARIES, BANNED_PROGRAMS

# Each state costs a fresh, watched run of the encoder.
_MOST_STATES = 3
_LIBRARY = rf"(?:\S*/)?(lib(?:{BANNED_LIBRARIES})\.so)\S* \[\d+\];\s+"
# What the hooks in guest/audit, glibc's loader and the JVM write. A library that the interpreter or
# one of its modules is merely linked to, as `binascii` is to libz, matches none of these.
_SIGNS = {
    r"^called: (\S+)": "it calls {}",
    rf"transferring control: (?:\S*/)?({'|'.join(BANNED_PROGRAMS)})$": "it starts the program {}",
    rf"file={_LIBRARY}(?:direct_opencount|needed by \S*/program/)": "it loads {}",
    r"file=\S*/auto/(Compress/[\w/]+)/\w+\.so ": "it loads {}",
    # Python loads its own modules unasked, so only a call into one counts.
    r"file=\S*(?<!/lib-dynload)/(_?(?:brotli|zstd|lz4|snappy|zstandard|zopfli))[\w./-]*\.so ": (
        "it loads {}"
    ),
    r"\b(java\.util\.zip\.Deflater) source": "it loads {}",
}


def find_libraries(prepared: PreparedCodec, states: Sequence[State]) -> list[str]:
    """One sentence per use. The encoder is watched on the first few states, so vary those."""
    states = states[:_MOST_STATES]
    found = _seen_running(prepared, states) + requested_in_source(prepared.encoder.program)
    return found or _missed_when_withheld(prepared, states)


def _hooked(encoder: Built) -> Built:
    audit, notes = f"{encoder.places['{guest}']}/audit", f"{{scratch}}/{NOTES}"
    hooks = {
        "MONOCHECK_NOTES": f"{notes}.calls",
        "LD_DEBUG": "files",
        "LD_DEBUG_OUTPUT": notes,
        "PYTHONPATH": f"{audit}{os.pathsep}{encoder.environment['PYTHONPATH']}",
        "NODE_OPTIONS": f'--require "{audit}/audit.cjs"',
        "RUBYLIB": audit,
        "RUBYOPT": "-raudit",
        "JAVA_TOOL_OPTIONS": f"-XX:+IgnoreUnrecognizedVMOptions '-Xlog:class+load:file={notes}.%p'",
    }
    return replace(encoder, hooks=tuple(hooks.items()))


def _seen_running(prepared: PreparedCodec, states: Sequence[State]) -> list[str]:
    calls = [prepared.encoder_call(text) for text in texts_of(states)]
    with Runner(_hooked(prepared.encoder), prepared.options, output_file=NOTES) as runner:
        runs = runner.run(calls, seconds=runner.seconds)
    notes = "\n".join(run.stdout.decode(errors="replace") for run in runs)
    found = [
        sentence.format(name)
        for sign, sentence in _SIGNS.items()
        for name in re.findall(sign, notes, re.MULTILINE)
    ]
    return list(dict.fromkeys(found))


def _missed_when_withheld(prepared: PreparedCodec, states: Sequence[State]) -> list[str]:
    """A program can be started under another name, or unwatched. It cannot be done without."""
    encoder = prepared.encoder
    folders = encoder.environment["PATH"].split(os.pathsep)
    paths = [os.path.join(folder, name) for folder in folders for name in BANNED_PROGRAMS]
    # A link is passed over: it may lead to a program that is also `cat` and `sh`, as in BusyBox.
    files = [path for path in paths if os.path.isfile(path) and not os.path.islink(path)]
    files = [
        path for path in (*files, *map(os.path.realpath, files)) if encoder.cell.view.shows(path)
    ]
    if encoder.cell.level == "limits" or not files:
        return []
    view = encoder.cell.view._replace(withheld=tuple(dict.fromkeys(files)))
    deprived = replace(prepared, encoder=replace(encoder, cell=replace(encoder.cell, view=view)))
    with Codec(deprived) as codec:
        last = codec.explore(states)[-1:]
    if all(trip.ok for trip in last):
        return []
    # Fresh, and twice each way, so that a codec that fails at random is not blamed for this.
    for way, is_ok in ((prepared, True), (deprived, False)) * 2:
        with Codec(way) as codec:
            if codec.trips([last[0].state], fresh=True)[0].ok != is_ok:
                return []
    return ["it stops working when gzip, xz and the other compression programs are taken away"]
