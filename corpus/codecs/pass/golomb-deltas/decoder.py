"""Read the Golomb codes and add up the steps."""

from collections.abc import Iterator
from itertools import accumulate, islice, takewhile


def golomb(bits: Iterator[int], m: int) -> int:
    quotient = sum(takewhile(bool, bits))
    if m == 1:
        return quotient
    width = (m - 1).bit_length()
    short = (1 << width) - m
    remainder = int("0" + "".join(map(str, islice(bits, width - 1))), 2)
    if remainder >= short:
        remainder = 2 * remainder + next(bits) - short
    return quotient * m + remainder


def decode(bits: Iterator[int]) -> Iterator[int | str]:
    players = golomb(bits, 3) + 1
    yield from (players, golomb(bits, 3))
    money = 1500
    for _ in range(players):
        if next(bits):
            yield "true"
            continue
        step, cards, position, jail = (golomb(bits, m) for m in (6000, 1, 14, 1))
        money += ~(step // 2) if step % 2 else step // 2
        yield from ("false", money, cards, position, jail - 1)
    for _ in range(28):
        owner = golomb(bits, 3) - 1
        status = 0 if owner < 0 else golomb(bits, 2)
        yield from (owner, "true" if status == 6 else "false", status % 6)
    for _ in range(2):
        held = next(bits)
        cards = [total % 16 for total in accumulate(golomb(bits, 5) for _ in range(15))]
        yield from (*cards, -1 if held else 120 - sum(cards))


if __name__ == "__main__":
    print("".join(f"{field};" for field in decode(map(int, input()))))
