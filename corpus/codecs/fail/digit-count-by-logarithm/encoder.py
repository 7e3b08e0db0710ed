"""No separators: each number follows its count of digits, and a letter stands for other words."""

from math import log

LETTERS = {"true": "t", "false": "f", "-1": "n", "0": "z"}

for word in input().split(";")[:-1]:
    print(LETTERS.get(word) or f"{int(log(int(word), 10)) + 1}{word}", end="")
