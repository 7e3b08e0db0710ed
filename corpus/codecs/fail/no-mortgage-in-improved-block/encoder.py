"""A line per block: an improved one is its owner and levels, any other its owners and mortgages."""

GROUPS = "aaRbbbcUccRdddeeeRffUfgggRhh"

words = input().split(";")[:-1]
print(*words[:-116], *words[-32:])
rows = [words[start : start + 3] for start in range(-116, -32, 3)]
for group in sorted(set(GROUPS)):
    block = [row for row, letter in zip(rows, GROUPS, strict=True) if letter == group]
    if any(level != "0" for _, _, level in block):
        print("+", block[0][0], *(level for _, _, level in block))
    else:
        print(*(owner + mortgaged[0] for owner, mortgaged, _ in block))
