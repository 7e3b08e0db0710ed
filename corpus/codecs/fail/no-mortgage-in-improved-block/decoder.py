GROUPS = "aaRbbbcUccRdddeeeRffUfgggRhh"

rest = input().split()
blocks = {}
for group in sorted(set(GROUPS)):
    line = input().split()
    if line[0] == "+":
        blocks[group] = [f"{line[1]};false;{level}" for level in line[2:]]
    else:
        blocks[group] = [f"{w[:-1]};{'true' if w[-1] == 't' else 'false'};0" for w in line]
print(*rest[:-32], *(blocks[group].pop(0) for group in GROUPS), *rest[-32:], sep=";")
