"""Interval arithmetic: where an operation's result lies, given where its arguments do."""

from collections.abc import Sequence
from typing import Any

from monocheck.prover.terms.term import Operation

Interval = tuple[int, int]


def digit_count(number: int, base: int) -> int:
    """Of a number that is not negative. Zero has none."""
    if base & (base - 1) == 0:
        return -(-number.bit_length() // (base.bit_length() - 1))
    count = number.bit_length() // base.bit_length()
    while base**count <= number:
        count += 1
    return count


def _corners(values: list[int]) -> Interval:
    return min(values), max(values)


def _bitwise(operation: Operation, first: Interval, second: Interval) -> Interval:
    if first[0] == first[1] and second[0] == second[1]:
        a, b = first[0], second[0]
        exact = a & b if operation == "and" else a | b if operation == "or" else a ^ b
        return exact, exact
    ones = (1 << max(abs(end).bit_length() for end in (*first, *second))) - 1
    caps = [high for low, high in (first, second) if low >= 0]
    if operation == "and" and caps:
        return 0, min(caps)
    if len(caps) < 2:
        return ~ones, ones
    return max(first[0], second[0]) if operation == "or" else 0, min(sum(caps), ones)


def interval_of(operation: Operation, data: Any, args: Sequence[Interval]) -> Interval:
    """A divisor is at least 1, and a number whose digits are counted at least 0."""
    if operation == "sum":
        low = high = data[0]
        for factor, ends in zip(data[1], args, strict=True):
            low += factor * ends[factor < 0]
            high += factor * ends[factor > 0]
        return low, high
    (low, high), last = args[0], args[-1]
    match operation:
        case "product":
            return _corners([a * b for a in (low, high) for b in last])
        case "quotient":
            return _corners([a // b for a in (low, high) for b in last])
        case "remainder" if last[0] == last[1] and low // last[0] == high // last[0]:
            return low % last[0], high % last[0]
        case "remainder":
            return 0, min(high, last[1] - 1) if low >= 0 else last[1] - 1
        case "min":
            return min(low, last[0]), min(high, last[1])
        case "max":
            return max(low, last[0]), max(high, last[1])
        case "choice":
            return args[1] if low else _corners([*args[1], *last]) if high else last
        case "positive":
            return int(low > 0), int(high > 0)
        case "zero":
            return int(low == high == 0), int(low <= 0 <= high)
        case "digits":
            return digit_count(low, data), digit_count(high, data)
    return _bitwise(operation, args[0], last)
