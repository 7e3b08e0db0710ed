"""How monocheck talks to a server in a sandbox. The warm servers of all languages follow it.

A server sends one empty reply when it is ready, then one reply per request.
"""

import os
import struct
from collections.abc import Iterator

REQUESTS_FD, REPLIES_FD = 3, 4
# The variable that gives a watcher the Landlock rules for its child, as a file descriptor.
SEAL = "MONOCHECK_SEAL"

# The lengths of what follows: the arguments, each ending in NUL, and stdin.
REQUEST = struct.Struct("<II")
# Status, flag, the lengths of stdout and stderr, wall and CPU microseconds, peak KiB.
REPLY = struct.Struct("<iIIIQQQ")

FINE, FLOODED, FILLED_SCRATCH, DECLINED = range(4)


def requests() -> Iterator[tuple[list[bytes], bytes]]:
    for descriptor in (REQUESTS_FD, REPLIES_FD):
        os.set_inheritable(descriptor, False)
    reply()
    with open(REQUESTS_FD, "rb") as stream:
        while header := stream.read(REQUEST.size):
            args, stdin = REQUEST.unpack(header)
            yield stream.read(args).split(b"\0")[:-1], stream.read(stdin)


def reply(
    stdout: bytes = b"",
    stderr: bytes = b"",
    status: int = 0,
    flag: int = FINE,
    usage: tuple[int, int, int] = (0, 0, 0),
) -> None:
    data = REPLY.pack(status, flag, len(stdout), len(stderr), *usage) + stdout + stderr
    while data:
        data = data[os.write(REPLIES_FD, data) :]
