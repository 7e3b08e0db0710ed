import sys

WORDS = {"t": "true", "f": "false", "n": "-1", "z": "0"}

while mark := sys.stdin.read(1):
    print(WORDS.get(mark) or sys.stdin.read(int(mark)), end=";")
