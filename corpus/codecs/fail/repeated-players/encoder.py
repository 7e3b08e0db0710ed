"""A player who is just like an earlier one costs five bits."""


def parse(line):
    words = {"true": 1, "false": 0}
    nums = [words[w] if w in words else int(w) for w in line.split(";")[:-1]]
    players, at = [], 2
    for _ in range(nums[0]):
        players.append(None if nums[at] else tuple(nums[at + 1 : at + 5]))
        at += 1 if nums[at] else 5
    deeds = [tuple(nums[i : i + 3]) for i in range(at, at + 84, 3)]
    return nums[1], players, deeds, nums[-32:]


def key(money, held, square, jail):
    result = 17
    for part in (held, jail, money, square):
        result = 31 * result + part
    return result


turn, players, deeds, cards = parse(input())
code = f"{len(players) - 1:03b}{turn:03b}"
seen = {}
for seat, p in enumerate(players):
    if p is None:
        code += "11"
    elif key(*p) in seen:
        code += f"10{seen[key(*p)]:03b}"
    else:
        seen[key(*p)] = seat
        code += f"0{p[0]:016b}{p[1]:02b}{p[2]:06b}{p[3] + 1:02b}"
code += "".join(f"{o + 1:04b}{m}{level:03b}" for o, m, level in deeds)
print(code + "".join(f"{card + 1:05b}" for card in cards))
