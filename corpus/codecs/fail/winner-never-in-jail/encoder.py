"""JSON columns. Once a game is won, the winner's seat stands for the list of players."""

import json

words = json.loads(f"[{input()[:-1].replace(';', ',')}]")
seats, turn, *rest = words[:-116]
players = []
while rest:
    players.append(0 if rest.pop(0) else [rest.pop(0) for _ in range(4)])
if seats > 1 and players.count(0) == seats - 1:
    players = {"won": players[turn][:3]}
print(json.dumps([seats, turn, players, [*map(int, words[-116:])]], separators=",:"), end="")
