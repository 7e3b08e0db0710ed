import json

seats, turn, players, rest = json.loads(input())
if "won" in players:
    players = [[*players["won"], -1] if seat == turn else 0 for seat in range(seats)]
out = [seats, turn]
for player in players:
    out += [False, *player] if player else [True]
rest[1:84:3] = map(bool, rest[1:84:3])
print(*map(json.dumps, out + rest), sep=";")
