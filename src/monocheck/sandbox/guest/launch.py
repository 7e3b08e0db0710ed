"""The first process of a sandbox: it confines a server, then stays behind to end it.

It reads a plan from stdin. When stdin closes, as it also does if monocheck is killed, every
process below is ended.
"""

import marshal
import os
import resource
import sys
from contextlib import suppress
from typing import Any

from . import leftovers, wire

_TERMINALS = ("/dev/ptmx", "/dev/pts")  # a watcher holds a program at a print through one


def _confine(plan: dict[str, Any]) -> None:
    for name, most in plan["rlimits"].items():
        with suppress(ValueError, OSError):  # a lower limit is in force already
            resource.setrlimit(getattr(resource, name), (most, most))
    if sys.platform != "linux":
        return
    from . import confine

    confine.adopt_orphans()
    confine.refuse_debuggers()
    if plan["level"] == "landlock":
        confine.drop_privileges()
        readable, listable, writable = plan["readable"], plan["listable"], plan["writable"]
        if plan["is_watcher"]:
            seal = confine.landlock_rules(readable, listable, writable)
            os.set_inheritable(seal, True)
            plan["environment"][wire.SEAL] = str(seal)
            readable, writable = [*readable, "/proc"], [*writable, *_TERMINALS]
        own = f"/proc/self/task/{os.getpid()}/children", "/proc/self/maps"
        confine.enter(confine.landlock_rules([*readable, *own], listable, writable))
        confine.filter_calls(has_namespaces=False)
    elif plan["level"] == "bubblewrap" and confine.can_filter_calls():
        confine.filter_calls(has_namespaces=True)


def _serve(plan: dict[str, Any]) -> None:
    os.setsid()
    os.dup2(plan["requests"], wire.REQUESTS_FD)
    os.dup2(plan["replies"], wire.REPLIES_FD)
    os.close(plan["requests"])
    os.close(plan["replies"])
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    os.chdir(plan["folder"])
    _confine(plan)
    if plan["warm"]:
        os.dup2(nothing, 2)
        leftovers.Scratch(plan["scratch"], plan["scratch_limit"], plan["links"])  # makes the links
        os.execvpe(plan["argv"][0], plan["argv"], plan["environment"])
    os.close(nothing)
    from . import spawn

    spawn.serve(plan)


def main() -> None:
    plan = marshal.load(sys.stdin.buffer)
    if sys.platform == "linux":
        from . import confine

        confine.adopt_orphans()
    server = os.fork()
    if server == 0:
        _serve(plan)
        os._exit(0)
    os.close(plan["requests"])
    os.close(plan["replies"])
    os.read(0, 1)
    # The kernel ends a whole namespace along with its first process.
    if plan["level"] != "bubblewrap":
        leftovers.kill_group(server)
        leftovers.kill_children()
    os._exit(0)
