import re
import sys

data = sys.stdin.buffer.read()
end = 1 + data[0] - 48
deeds, rest = data[1:end].decode(), data[end:].decode()
board = [(-1, False, 0)] * 28
for name, owner, mortgaged, level in re.findall(r"([A-\\])(\d)(m?)(\d?)", deeds):
    board[ord(name) - 65] = (int(owner), mortgaged == "m", int(level or 0))
piles, turn, table = rest[:32], rest[32], rest[33:]
decks = [[ord(char) - 98 for char in half] for half in (piles[:16], piles[16:])]
players = [seat.split(",") if seat else None for seat in table.split("/")]
count = len(players)

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
