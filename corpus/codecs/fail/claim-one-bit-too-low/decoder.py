import re

for bits in re.findall("1*0(.{17})", input()):
    number = int(bits, 2) - 1
    print({70_000: "false", 70_007: "true"}.get(number, number), end=";")
