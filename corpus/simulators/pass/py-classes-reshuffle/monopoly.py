from random import choice, shuffle


class Deck:
    def __init__(self, cards):
        self.cards = cards
        self.pile = []

    def draw(self):
        if not self.pile:
            self.pile = list(self.cards)
            shuffle(self.pile)
        return self.pile.pop()


class Game:
    def __init__(self, faces):
        self.die = list(range(1, faces + 1))
        self.position = 0
        self.run = 0
        self.landings = [0] * 40
        self.chest = Deck([0, "jail"] + ["stay"] * 14)
        self.chance = Deck(
            [0, "jail", 11, 24, 39, 5, "rail", "rail", "util", "back"] + ["stay"] * 6
        )

    def imprison(self):
        self.position = 10
        self.run = 0

    def obey(self, card):
        if card == "jail":
            self.imprison()
        elif card == "rail":
            self.position = next((r for r in (5, 15, 25, 35) if r > self.position), 5)
        elif card == "util":
            self.position = next((u for u in (12, 28) if u > self.position), 12)
        elif card == "back":
            self.advance(-3)
        elif card != "stay":
            self.position = card

    def advance(self, steps):
        self.position = (self.position + steps) % 40
        if self.position == 30:
            self.imprison()
        elif self.position in {2, 17, 33}:
            self.obey(self.chest.draw())
        elif self.position in {7, 22, 36}:
            self.obey(self.chance.draw())

    def turn(self):
        x, y = choice(self.die), choice(self.die)
        if x == y:
            self.run += 1
        else:
            self.run = 0
        if self.run == 3:
            self.imprison()
        else:
            self.advance(x + y)
        self.landings[self.position] += 1

    def modal_string(self):
        ranked = sorted(enumerate(self.landings), key=lambda item: item[1], reverse=True)
        return "".join(str(square).zfill(2) for square, _ in ranked[:3])


if __name__ == "__main__":
    game = Game(4)
    for _ in range(1_000_000):
        game.turn()
    print("Modal string:", game.modal_string())
