import string
import sys

turn, table, palette, deeds, piles = sys.stdin.read().split()
players = [seat.split(",") if seat else None for seat in table.split("/")]
count = len(players)
board = []
for letter in deeds:
    start = 2 * string.ascii_uppercase.index(letter)
    owner, status = map(int, palette[start : start + 2])
    board.append((owner - 1, status == 6, status % 6))
decks = [[ord(char) - 98 for char in half] for half in (piles[:16], piles[16:])]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
