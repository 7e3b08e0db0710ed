"""Making a program write each line at once, as it does at its author's terminal."""

import glob
from dataclasses import replace

from monocheck.sandbox.build import Built

_STDBUF = ("/usr/lib*/coreutils/libstdbuf.so", "/usr/lib/*/coreutils/libstdbuf.so")


def unbuffered(built: Built) -> Built:
    """`built` with its output buffering turned off. A Python simulator's always is."""
    hooks = {"PERLIO": ":unix", "RUBYOPT": f"-r{built.places['{guest}']}/unbuffered.rb"}
    # What `stdbuf -oL` sets, for whatever writes through C's stdio.
    if libraries := [path for pattern in _STDBUF for path in glob.glob(pattern)]:
        hooks |= {"LD_PRELOAD": libraries[0], "_STDBUF_O": "L"}
    return replace(built, hooks=(*hooks.items(), *built.hooks))
