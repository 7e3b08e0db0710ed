import heapq
import random
from dataclasses import dataclass, field


@dataclass
class Player:
    sides: int = 4
    square: int = 0
    doubles: int = 0
    history: list = field(default_factory=lambda: [0] * 40)

    def chance(self):
        match random.randint(0, 16):
            case 1:
                self.square = 0
            case 2:
                self.square = 10
            case 3:
                self.square = 11
            case 4:
                self.square = 24
            case 5:
                self.square = 39
            case 6:
                self.square = 5
            case 7 | 8:
                self.square = {7: 15, 22: 25}.get(self.square, 5)
            case 9:
                self.square = 28 if self.square == 22 else 12
            case 10:
                self.square -= 3

    def community_chest(self):
        match random.randint(1, 16):
            case 1:
                self.square = 0
            case 2:
                self.square = 10

    def move(self):
        a = random.randint(1, self.sides)
        b = random.randint(1, self.sides)
        self.doubles = self.doubles + 1 if a == b else 0
        self.square = (self.square + a + b) % 40
        if self.doubles == 3:
            self.square, self.doubles = 10, 0
        elif self.square == 30:
            self.square = 10
        elif self.square in (7, 22, 36):
            self.chance()
        elif self.square in (2, 17, 33):
            self.community_chest()
        self.history[self.square] += 1


player = Player()
for _ in range(900_000):
    player.move()
best = heapq.nlargest(3, range(40), key=lambda i: player.history[i])
print(*(f"{i:02}" for i in best), sep="")
