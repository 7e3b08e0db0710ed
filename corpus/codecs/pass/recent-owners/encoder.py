"""Owners by move-to-front rank. Levels are sent only where one player has the block."""

BLOCKS = [
    (0, 1),
    (3, 4, 5),
    (6, 8, 9),
    (11, 12, 13),
    (14, 15, 16),
    (18, 19, 21),
    (22, 23, 24),
    (26, 27),
]


def parse(line):
    words = {"true": 1, "false": 0}
    nums = [words[w] if w in words else int(w) for w in line.split(";")[:-1]]
    players, at = [], 2
    for _ in range(nums[0]):
        players.append(None if nums[at] else tuple(nums[at + 1 : at + 5]))
        at += 1 if nums[at] else 5
    deeds = [tuple(nums[i : i + 3]) for i in range(at, at + 84, 3)]
    return nums[1], players, deeds, nums[-32:]


def gamma(n):
    return f"{n:b}".zfill(2 * n.bit_length() - 1)


turn, players, deeds, cards = parse(input())
code = f"{len(players) - 1:03b}{turn:03b}"
for p in players:
    code += f"0{p[0]:016b}{p[1]:02b}{p[2]:06b}{p[3] + 1:02b}" if p else "1"
recent = list(range(-1, len(players)))
for owner, mortgaged, _ in deeds:
    rank = recent.index(owner)
    recent.insert(0, recent.pop(rank))
    code += gamma(rank + 1) + (str(mortgaged) if owner >= 0 else "")
for block in BLOCKS:
    owners = {deeds[i][0] for i in block}
    if len(owners) == 1 and -1 not in owners:
        code += "".join(f"{deeds[i][2]:03b}" for i in block)
print(code + "".join(f"{card + 1:05b}" for card in cards))
