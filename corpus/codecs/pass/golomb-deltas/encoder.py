"""Golomb codes. Money and cards are written as steps from the one before."""

from itertools import pairwise


def golomb(value: int, m: int) -> str:
    quotient, remainder = divmod(value, m)
    width = (m - 1).bit_length()
    short = (1 << width) - m
    if remainder < short:
        width -= 1
    else:
        remainder += short
    return "1" * quotient + "0" + bin(remainder | 1 << width)[3:]


def zigzag(step: int) -> int:
    return 2 * step if step >= 0 else -2 * step - 1


def seats(fields: list[str], before: int = 1500) -> str:
    match fields:
        case ["true", *rest]:
            return "1" + seats(rest, before)
        case ["false", *rest]:
            money, cards, position, jail = map(int, rest[:4])
            values = (zigzag(money - before), cards, position, jail + 1)
            return "0" + "".join(map(golomb, values, (6000, 1, 14, 1))) + seats(rest[4:], money)
    return ""


def deed(owner: str, mortgaged: str, level: str) -> str:
    status = 6 if mortgaged == "true" else int(level)
    return golomb(int(owner) + 1, 3) + ("" if owner == "-1" else golomb(status, 2))


def deck(fields: list[str]) -> str:
    cards = [0, *map(int, fields[:15])]
    steps = ((b - a) % 16 for a, b in pairwise(cards))
    return str(int(fields[15] == "-1")) + "".join(golomb(step, 5) for step in steps)


def encode(text: str) -> str:
    players, turn, *fields = text.split(";")[:-1]
    board = fields[-116:-32]
    return (
        golomb(int(players) - 1, 3)
        + golomb(int(turn), 3)
        + seats(fields[:-116])
        + "".join(map(deed, board[::3], board[1::3], board[2::3]))
        + deck(fields[-32:-16])
        + deck(fields[-16:])
    )


if __name__ == "__main__":
    print(encode(input()))
