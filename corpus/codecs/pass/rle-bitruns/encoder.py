"""Pack the table and the board, and write the lengths of the runs of 0s and 1s in Elias gamma.

Shuffled decks have no long runs, so they go first, as they are.
"""

import re


def pack(fields):
    bits = f"{fields[0] - 1:03b}{fields[1]:03b}"
    rest = fields[2:]
    for _ in range(fields[0]):
        bankrupt = rest.pop(0)
        bits += str(bankrupt)
        if not bankrupt:
            money, cards, position, jail = rest[:4]
            del rest[:4]
            bits += f"{money:016b}{cards:02b}{position:06b}{jail + 1:02b}"
    for i in range(0, 84, 3):
        bits += f"{rest[i] + 1:04b}{rest[i + 1]}{rest[i + 2]:03b}"
    return bits


def main():
    text = input().replace("true", "1").replace("false", "0")
    fields = [int(field) for field in re.findall(r"-?\d+", text)]
    out = []
    for deck in (fields[-32:-16], fields[-16:]):
        out.append("1" if deck[15] == -1 else "0")
        out.extend(f"{card:04b}" for card in deck[:15])
    bits = pack(fields)
    out.append(bits[0])
    for run in re.findall("0+|1+", bits):
        length = f"{len(run):b}"
        out.append("0" * (len(length) - 1) + length)
    print("".join(out))


if __name__ == "__main__":
    main()
