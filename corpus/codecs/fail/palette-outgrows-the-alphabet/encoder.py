import string
import sys

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

deeds = [f"{owner + 1}{6 if mortgaged else level}" for owner, mortgaged, level in board]
palette = sorted(set(deeds))
letters = dict(zip(palette, string.ascii_uppercase, strict=False))
seats = [",".join(map(str, player or [])) for player in players]
print(turn)
print("/".join(seats))
print("".join(palette))
print("".join(letters[deed] for deed in deeds))
print("".join(chr(98 + card) for deck in decks for card in deck))
