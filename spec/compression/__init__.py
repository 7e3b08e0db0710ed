"""The compression problem: states, their text, the rules, counting and the score."""

from monocheck.spec.compression.counting import count, rank, unrank
from monocheck.spec.compression.example import EXAMPLE_TEXT
from monocheck.spec.compression.rules import (
    DEFAULT_PROFILE,
    PROFILES,
    RULES,
    Profile,
    is_valid,
    violations,
)
from monocheck.spec.compression.scoring import floor_bits, floor_bytes, score
from monocheck.spec.compression.state import Player, Property, State
from monocheck.spec.compression.summary import print_as_source
from monocheck.spec.compression.text import StateError, format_state, parse_state

# How Hypothesis and IPython show a state. It needs the rules and the text, which build on `State`.
State._repr_pretty_ = print_as_source  # type: ignore[attr-defined]

__all__ = [
    "DEFAULT_PROFILE",
    "EXAMPLE_TEXT",
    "PROFILES",
    "RULES",
    "Player",
    "Profile",
    "Property",
    "State",
    "StateError",
    "count",
    "floor_bits",
    "floor_bytes",
    "format_state",
    "is_valid",
    "parse_state",
    "rank",
    "score",
    "unrank",
    "violations",
]
