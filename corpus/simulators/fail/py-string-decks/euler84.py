import random

DICE_SIDES = 4
PLACES = {"go": 0, "jail": 10, "c1": 11, "e3": 24, "h2": 39, "r1": 5}


def padded(cards):
    deck = cards + [""] * (16 - len(cards))
    random.shuffle(deck)
    return deck


def use(deck, tile):
    card = deck.pop()
    deck.insert(0, card)
    if card == "next r":
        return {7: 15, 22: 25, 36: 5}[tile]
    if card == "next u":
        return {7: 12, 22: 28, 36: 12}[tile]
    if card == "back 3":
        return tile - 3
    return PLACES.get(card, tile)


def main():
    random.seed(12345)
    community = padded(["go", "jail"])
    chance = padded([*PLACES, "next r", "next u", "back 3"])
    landed = dict.fromkeys(range(40), 0)
    tile = 0
    doubles = 0
    for _ in range(800_000):
        dice = random.randint(1, DICE_SIDES), random.randint(1, DICE_SIDES)
        doubles = doubles + 1 if dice[0] == dice[1] else 0
        tile = (tile + sum(dice)) % 40
        if doubles == 3 or tile == 30:
            tile = 10
            doubles = 0
        if tile in (7, 22, 36):
            tile = use(chance, tile)
        if tile in (2, 17, 33):
            tile = use(community, tile)
        landed[tile] += 1
    top = sorted(landed, key=landed.get, reverse=True)[:3]
    print("Answer: " + "".join(str(t).zfill(2) for t in top))


main()
