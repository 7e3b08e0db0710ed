"""Asking the Linux kernel to restrict this process, and all that it starts, for good."""

import ctypes
import os
import struct

_libc = ctypes.CDLL(None, use_errno=True)

_PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 4, 22, 36, 38


def _call(function: str, *arguments: int | bytes | None) -> int:
    widened = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(_libc, function)(*widened)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def adopt_orphans() -> None:
    _call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def refuse_debuggers() -> None:
    _call("prctl", _PR_SET_DUMPABLE, 0, 0, 0, 0)


def drop_privileges() -> None:
    """Drops every capability. Root keeps its user id, so that it can read its own toolchains."""
    _call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _call("capset", struct.pack("Ii", 0x20080522, 0), bytes(24))


_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_TRUNCATE, _IOCTL = 1 << 14, 1 << 15
_ON_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE | _IOCTL
_MAKE_DEVICES = 1 << 6 | 1 << 11
# How many file rights each Landlock version knows; later ones know at least the last figure.
_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
_SCOPES_SINCE_VERSION = 6


def landlock_rules(readable: list[str], listable: list[str], writable: list[str]) -> int:
    """A ruleset's descriptor. It forbids all other files and, on newer kernels, signals out."""
    version = _call("syscall", _CREATE_RULESET, None, 0, 1)
    known = (1 << _RIGHTS_BY_VERSION.get(version, 16)) - 1
    handled = struct.pack("QQQ", known, 0, 3 if version >= _SCOPES_SINCE_VERSION else 0)
    ruleset = _call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    allow_reading(ruleset, *readable)
    _allow(ruleset, listable, _READ_DIR)
    _allow(ruleset, writable, known & ~_MAKE_DEVICES)
    return ruleset


def allow_reading(ruleset: int, *paths: str) -> None:
    _allow(ruleset, list(paths), _EXECUTE | _READ_FILE | _READ_DIR)


def _allow(ruleset: int, paths: list[str], rights: int) -> None:
    for path in filter(os.path.exists, paths):
        place = os.open(path, os.O_PATH)
        rule = struct.pack("=Qi", rights if os.path.isdir(path) else rights & _ON_A_FILE, place)
        _call("syscall", _ADD_RULE, ruleset, 1, rule, 0)
        os.close(place)


def enter(ruleset: int) -> None:
    _call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


# System call numbers, as (x86-64, arm64).
_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_SOCKETPAIR = (53, 199)
_KEYRINGS = ((248, 249, 250), (217, 218, 219))
# What Landlock leaves open: socket, System V IPC, mq_open, truncate and io_uring_setup.
_CHANNELS = (
    (41, 29, 30, 31, 64, 65, 66, 68, 69, 70, 71, 220, 240, 76, 425),
    (198, *range(186, 197), 180, 45, 425),
)
# And the chmod, chown, utime and xattr families. They report success, so that `cp` and `ld` work.
_ON_BOTH = (452, 463, 466, 469)
_METADATA = (
    (*range(90, 95), 132, 235, 260, 261, 268, 280, 188, 189, 190, 197, 198, 199, *_ON_BOTH),
    (52, 53, 54, 55, 88, 5, 6, 7, 14, 15, 16, *_ON_BOTH),
)
# open and openat, each with the place of its flags among the arguments.
_OPENS = ({2: 1, 257: 2}, {56: 2})
_OPENAT2 = 437

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_ALLOW, _PRETEND, _REFUSE = 0x7FFF0000, 0x00050000, 0x00050000 | 13  # EACCES
_NO_SUCH_CALL = 0x00050000 | 38  # ENOSYS
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, range(16, 64, 8)  # offsets in struct seccomp_data
_X32_CALLS, _SOCKET_TYPE, _SOCK_STREAM, _SOCK_SEQPACKET = 0x40000000, 0xF, 1, 5


def can_filter_calls() -> bool:
    return os.uname().machine in _MACHINES and struct.calcsize("P") == 8


def filter_calls(*, has_namespaces: bool) -> None:
    """Close the ways out that are not files. Namespaces close all but the kernel's keyrings."""
    column, architecture = _MACHINES[os.uname().machine]
    answers = dict.fromkeys(_KEYRINGS[column], _REFUSE)
    if not has_namespaces:
        answers |= dict.fromkeys(_CHANNELS[column], _REFUSE)
        answers |= dict.fromkeys(_METADATA[column], _PRETEND)
        answers[_OPENAT2] = _NO_SUCH_CALL  # a filter cannot see its flags; callers turn to openat
    refuse, allow = (_RETURN, 0, 0, _REFUSE), (_RETURN, 0, 0, _ALLOW)
    steps = [(_LOAD, 0, 0, _ARCHITECTURE), (_IF_EQUAL, 1, 0, architecture), refuse]
    steps += [(_LOAD, 0, 0, _NUMBER), (_IF_AT_LEAST, 0, 1, _X32_CALLS), refuse]
    for number, answer in answers.items():
        steps += [(_IF_EQUAL, 0, 1, number), (_RETURN, 0, 0, answer)]
    # Before its third version, Landlock lets O_TRUNC empty a file that is not opened to write.
    for number, place in () if has_namespaces else _OPENS[column].items():
        steps += [(_IF_EQUAL, 0, 6, number), (_LOAD, 0, 0, _ARGUMENTS[place])]
        steps += [(_AND, 0, 0, os.O_TRUNC | os.O_ACCMODE), (_IF_EQUAL, 2, 0, os.O_TRUNC)]
        steps += [(_IF_EQUAL, 1, 0, os.O_TRUNC | os.O_ACCMODE), allow, refuse]
    # One end of a datagram pair could still send to any named socket.
    steps += [(_IF_EQUAL, 1, 0, _SOCKETPAIR[column]), allow]
    steps += [(_LOAD, 0, 0, _ARGUMENTS[1]), (_AND, 0, 0, _SOCKET_TYPE)]
    steps += [(_IF_EQUAL, 2, 0, _SOCK_STREAM), (_IF_EQUAL, 1, 0, _SOCK_SEQPACKET), refuse, allow]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    _call("prctl", _PR_SET_SECCOMP, 2, struct.pack("HP", len(steps), ctypes.addressof(code)), 0, 0)
