"""Samples a Python simulator's tables and dice. Python 2 loads this too: no annotations."""
# mypy: allow-untyped-defs, allow-untyped-calls

import array
import atexit
import json
import os
import random
import signal
import sys

from .nudge import Nudge
from .python_changes import change
from .python_objects import readers, values_of
from .tables import SQUARES, Tables, shape_for

_FIRST_TICK, _LAST_TICK, _TICK_GROWTH = 0.005, 0.2, 1.4  # in seconds of CPU time
_GLANCE = 0.02  # between ticks, frames are held this often, or a second game could go unseen
# Enough of the program's own calls to meet a function that is over between two ticks.
_CALLS_PROFILED = 5000
_MOST_SITES = 1 << 16


class _Observer:
    def __init__(self, notes):
        self._notes, self._pid = notes, os.getpid()
        self._folder = os.environ["MONOCHECK_PROGRAM"]
        self._draws_wanted = int(os.environ["MONOCHECK_DRAWS"])
        shape = shape_for(int(os.environ["MONOCHECK_SIDES"]))
        self._tables = Tables(shape, int(os.environ["MONOCHECK_ENOUGH"]))
        nudge = json.loads(os.environ["MONOCHECK_NUDGE"])
        self._nudge = nudge and Nudge(nudge, shape)
        self._tick, self._until_tick, self._calls = _FIRST_TICK, _FIRST_TICK, 0
        # A frame that is held keeps its variables after its function has returned.
        self._frames, self._held = {}, {}
        self._followed, self._last, self._log = None, None, array.array("d")
        self._wrapped = []  # the arguments with which `_replace` undoes each wrapping
        self._is_drawing = False

    def _is_own(self, frame):
        return frame is not None and frame.f_code.co_filename.startswith(self._folder)

    def _hold(self, frame, is_glance=False):
        if self._is_own(frame):
            self._frames[frame.f_code, is_glance] = frame

    def profile(self, frame, event, _):
        self._hold(frame)
        # A flat script may call nothing but the library's functions, so those calls count too.
        self._calls += self._is_own(frame) or (event == "call" and self._is_own(frame.f_back))
        if self._calls > _CALLS_PROFILED:
            sys.setprofile(None)

    def pause(self, frame):
        while frame:
            self._hold(frame)
            frame = frame.f_back
        self._sample(False)

    def tick(self, _, frame):
        passing, is_importing, is_glance = [], False, self._until_tick > 0
        while frame:
            self._hold(frame, is_glance)
            is_importing |= frame.f_code.co_filename.startswith("<frozen importlib")
            # A Counter that is being made has no name in the program yet.
            passing += [frame] * ("collections" in frame.f_code.co_filename)
            frame = frame.f_back
        # Not in an import, or a short game after a slow one would fall between two ticks.
        if not (is_importing or is_glance):
            self._sample(False, passing)
            self._tick = self._until_tick = min(self._tick * _TICK_GROWTH, _LAST_TICK)
        if self._tables.has_enough():
            self.cut_short()
        self.schedule()

    def schedule(self):
        wait = min(self._tick, _GLANCE)
        self._until_tick -= wait
        signal.setitimer(signal.ITIMER_PROF, wait)

    def _sample(self, is_end, passing=()):
        frames = list(passing) + list(self._frames.values())
        roots = [value for frame in frames for value in list(frame.f_locals.values())]
        for place, thing, read in readers(roots):
            values = values_of(read)
            if self._nudge:
                if values and not is_end and self._nudge.suits(values):
                    change(thing, read, self._nudge.new_figures(values))
            elif values and self._tables.note(place, values, is_end) and self._last is None:
                self._follow(read)
                self._tables.follow(place, self._draws_wanted // 2)
            if place in self._tables.counts:
                self._held[place] = thing  # so that no other object gets its id
        if self._nudge:
            self._nudge.end_look()

    def _follow(self, read):
        self._last = read()
        if not self._draws_wanted:
            return
        self._followed = read
        if "numpy.random" in sys.modules:
            self.wrap(sys.modules["numpy.random"], ("randint", "choice", "random", "rand"))
        self.wrap(random.Random, ("randint", "randrange", "choice"))  # a program's own generators

    def wrap(self, owner, names):
        for name in names:
            if name in vars(owner):
                original = vars(owner)[name]
                wrapper = self._logging(original)
                self._replace(owner, name, original, wrapper)
                self._wrapped.append((owner, name, wrapper, original))

    def _replace(self, owner, name, old, new):
        """Replaces a function in `owner`, and wherever the program has imported it by name."""
        if vars(owner).get(name) is old:
            setattr(owner, name, new)
        for names in [frame.f_globals for frame in self._frames.values()]:
            names.update({key: new for key, value in names.items() if value is old})

    def _logging(self, original):
        def draw(*args, **named):
            # One may call another, as `randint` calls `randrange` up to Python 3.13.
            is_inner, self._is_drawing = self._is_drawing, True
            try:
                value = original(*args, **named)
            finally:
                self._is_drawing = is_inner
            if self._followed and not is_inner:
                drawn = value.tolist() if hasattr(value, "tolist") else value
                is_pair = isinstance(drawn, (list, tuple)) and len(drawn) == 2
                for each in drawn if is_pair else [drawn]:
                    self._note(each)
            return value

        return draw

    def _note(self, value):
        """Logs the square counted since the last draw: -1 for none, -2 for anything else."""
        if not self._followed:
            return
        now, last, square = self._followed(), self._last, -1
        if now != last:
            changed = [at for at in range(SQUARES) if now[at] != last[at]]  # type: ignore[index]
            is_one = len(changed) == 1 and now[changed[0]] == last[changed[0]] + 1  # type: ignore[index]
            square, self._last = changed[0] if is_one else -2, now
        self._log.extend((square, value if isinstance(value, (int, float)) else 0))
        if square == -2 or len(self._log) >= 2 * self._draws_wanted:
            self._followed = None
            while self._wrapped:  # the rest of the run goes at its own speed
                self._replace(*self._wrapped.pop())

    def finish(self):
        if os.getpid() == self._pid:
            sys.setprofile(None)
            signal.setitimer(signal.ITIMER_PROF, 0)
            self._sample(True)
            self._write()

    def cut_short(self, *_):
        signal.setitimer(signal.ITIMER_PROF, 0)
        self._sample(False)
        self._write()
        os._exit(1)

    def _write(self):
        with open(self._notes + ".tables", "w") as tables:
            report = {"tables": self._nudge.nudged} if self._nudge else self._tables.report()
            json.dump(report, tables)
        with open(self._notes + ".draws", "wb") as draws:
            self._log.tofile(draws)


def _offer_pauses(observer):
    """Defines `monocheck_pause`, which a copy of the program calls before each statement."""
    left = [int(os.environ["MONOCHECK_PAUSES"]) if observer else 0] * _MOST_SITES

    def pause(site):
        if left[site]:
            left[site] -= 1
            observer.pause(sys._getframe(1))

    builtins = sys.modules.get("builtins") or sys.modules["__builtin__"]
    vars(builtins)["monocheck_pause"] = pause


def install():
    notes = os.environ.pop("MONOCHECK_NOTES", None)
    observer = notes and _Observer(notes)
    has_pauses = os.environ["MONOCHECK_PAUSES"] != "0"
    if has_pauses:
        _offer_pauses(observer)
    if not observer:
        return  # a child of the program
    if os.environ["MONOCHECK_DRAWS"] != "0":
        observer.wrap(random, ("randint", "randrange", "choice", "choices", "random", "uniform"))
    atexit.register(observer.finish)
    signal.signal(signal.SIGTERM, observer.cut_short)
    if not has_pauses:
        signal.signal(signal.SIGPROF, observer.tick)
        signal.siginterrupt(signal.SIGPROF, False)
        observer.schedule()
        sys.setprofile(observer.profile)
