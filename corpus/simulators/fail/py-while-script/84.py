from random import randint

board = [0] * 40
current = 0
same = 0
moves = 0

while moves < 900000:
    moves += 1
    r1 = randint(1, 4)
    r2 = randint(1, 4)
    if r1 == r2:
        same += 1
    else:
        same = 0

    current += r1 + r2
    if current > 39:
        current -= 40
    if same >= 3 or current == 30:
        current = 10

    # chance
    if current in [7, 22, 36]:
        n = randint(1, 16)
        if n == 1:
            current = 0
        elif n == 2:
            current = 10
        elif n == 3:
            current = 11
        elif n == 4:
            current = 24
        elif n == 5:
            current = 39
        elif n == 6:
            current = 5
        elif n in [7, 8]:
            while current not in [5, 15, 25, 35]:
                current = (current + 1) % 40
        elif n == 9:
            while current not in [12, 28]:
                current = (current + 1) % 40
        elif n == 10:
            current -= 3

    # community chest
    if current in [2, 17, 33]:
        n = randint(1, 16)
        if n == 1:
            current = 0
        elif n == 2:
            current = 10

    board[current] += 1

biggest = sorted(board, reverse=True)
for count in biggest[:3]:
    print(f"{board.index(count):02}", end="")
print()
