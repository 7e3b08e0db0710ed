"""Running a `@given` property for a check: seeded, and stopping at the first counterexample."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import pytest
from hypothesis import HealthCheck, Phase, Verbosity, seed, settings
from hypothesis.errors import Flaky
from hypothesis.internal.conjecture import providers

T = TypeVar("T")

# Examples for each property. Hypothesis takes as long to draw one as five round trips take to run.
EXAMPLES = {"quick": 15, "ci": 50, "thorough": 300}


class _Stop(BaseException):
    """Not an `Exception`, so Hypothesis neither shrinks nor reruns it.

    A run may hang or be random, and monocheck has a shrinker of its own that copes with both.
    """


@dataclass(frozen=True)
class Falsifier:
    """The `falsify` fixture."""

    seed: int
    examples: int

    def __call__(
        self, given: Callable[..., None], first: Sequence[T] = (), cost: int = 1, draws: bool = True
    ) -> T | None:
        """The first value for which the property's assertion fails: of `first`, then a drawn one.

        A property whose examples take `cost` times as long gets so many times fewer.
        """
        handle: Any = given.hypothesis  # type: ignore[attr-defined]
        body = handle.inner_test

        def stopping(*values: T, **named: T) -> None:
            try:
                body(*values, **named)
            except Exception as error:
                raise _Stop(error, *values, *named.values()) from None

        handle.inner_test = stopping
        try:
            for value in first:
                stopping(value)
            if self.examples and draws:
                with no_local_constants():
                    seed(self.seed)(_settings(self.examples // cost)(given))()
        except _Stop as stop:
            error, counterexample = stop.args
            if not isinstance(error, AssertionError):
                raise error from None
            return counterexample  # type: ignore[no-any-return]
        except Flaky as error:
            # Hypothesis takes a draw that the time limit cut short for an inconsistent one.
            cause = error.__context__
            while isinstance(cause, Exception):
                cause = cause.__context__
            if cause is None:
                raise
            raise cause from None
        return None


def _settings(examples: int) -> settings:
    """Whatever profile the project around has loaded, it must not change the inputs."""
    return settings(
        settings.get_profile("default"),
        max_examples=examples,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        verbosity=Verbosity.quiet,
        suppress_health_check=list(HealthCheck),
    )


@contextmanager
def no_local_constants() -> Iterator[None]:
    """Hypothesis mixes in numbers from whichever modules are loaded, and has no setting against it.

    The same seed would then give other inputs after a simulator's check than before it.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(providers, "_get_local_constants", vars(providers)["Constants"])
        patch.setattr(providers, "CONSTANTS_CACHE", {})
        yield
