import random

NUM_SIDES = 4
SIDE_LENGTH = 10
SQUARES = 4 * SIDE_LENGTH

random.seed(1)
freq = [0 for _ in range(SQUARES)]
cc_top = 0
ch_top = 0


def community_chest(p):
    global cc_top
    cc_top = (cc_top + 1) % 16
    if cc_top == 1:
        return 0
    if cc_top == 2:
        return 10
    return p


def chance(p):
    global ch_top
    ch_top = (ch_top + 1) % 16
    if p == 7:
        r, u = 15, 12
    elif p == 22:
        r, u = 25, 28
    else:
        r, u = 5, 12
    moves = [0, 10, 11, 24, 39, 5, r, r, u, p - 3]
    if ch_top < len(moves):
        return moves[ch_top]
    return p


p = 0
dbl = 0
n = 0
while n < 10**6:
    n += 1
    die1 = random.randint(1, NUM_SIDES)
    die2 = random.randint(1, NUM_SIDES)
    if die1 == die2:
        dbl += 1
    else:
        dbl = 0
    p = (p + die1 + die2) % SQUARES
    if dbl == 3 or p == 30:
        p = 10
    if p in [7, 22, 36]:
        p = chance(p)
    if p in [2, 17, 33]:
        p = community_chest(p)
    if p == 10:
        dbl = 0
    freq[p] += 1

result = ""
for _ in range(3):
    top = freq.index(max(freq))
    result += str(top).rjust(2, "0")
    freq[top] = 0
print(result)
