"""Two layouts of the board: street by street, or group by group. The shorter one is sent."""

import sys
from typing import NamedTuple

GROUPS = (
    (0, 1),
    (3, 4, 5),
    (6, 8, 9),
    (11, 12, 13),
    (14, 15, 16),
    (18, 19, 21),
    (22, 23, 24),
    (26, 27),
    (2, 10, 17, 25),
    (7, 20),
)


class Deed(NamedTuple):
    owner: int
    mortgaged: int
    level: int


class ByStreet:
    """Good early on, while the bank has most of the board."""

    tag = "0"

    def write(self, deeds):
        return "".join(map(self.deed, deeds))

    def deed(self, deed):
        if deed.owner < 0:
            return "0"
        status = f"11{deed.level:03b}" if deed.level else "10" if deed.mortgaged else "0"
        return f"1{deed.owner:03b}{status}"


class ByBlock:
    """Good late, when whole groups have one owner."""

    tag = "1"

    def write(self, deeds):
        return "".join(self.group([deeds[i] for i in group]) for group in GROUPS)

    def group(self, deeds):
        if len({deed.owner for deed in deeds}) > 1:
            return "0" + "".join(f"{d.owner + 1:04b}{d.mortgaged}" for d in deeds)
        statuses = "".join(f"{6 if d.mortgaged else d.level:03b}" for d in deeds)
        return f"1{deeds[0].owner + 1:04b}{statuses}"


def main():
    text = sys.stdin.read().strip().replace("true", "1").replace("false", "0")
    players, turn, *rest = map(int, text.rstrip(";").split(";"))
    bits = f"{players - 1:03b}{turn:03b}"
    for _ in range(players):
        bankrupt, *rest = rest
        bits += str(bankrupt)
        if not bankrupt:
            money, cards, position, jail, *rest = rest
            bits += f"{money:016b}{3 * (position if jail < 0 else 40 + jail) + cards:08b}"
    deeds = [Deed(*rest[i : i + 3]) for i in range(0, 84, 3)]
    bits += min((mode.tag + mode.write(deeds) for mode in (ByStreet(), ByBlock())), key=len)
    for deck in (rest[84:100], rest[100:]):
        bits += str(int(deck[15] < 0)) + "".join(f"{card:04b}" for card in deck[:15])
    bits += "0" * (-len(bits) % 8)
    sys.stdout.buffer.write(int(bits, 2).to_bytes(len(bits) // 8, "big"))


if __name__ == "__main__":
    main()
