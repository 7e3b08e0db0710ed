"""Project Euler 84 by power iteration, with a convergence log."""

import argparse
from dataclasses import dataclass, field


def card_targets(pos: int) -> list[int]:
    """256 equally likely resting places, enough for two cards in a row."""
    first = [pos] * 16
    if pos in (7, 22, 36):
        rail = ((pos + 5) // 10 * 10 + 5) % 40
        first[:10] = [0, 10, 11, 24, 39, 5, rail, rail, 28 if pos == 22 else 12, pos - 3]
    out = []
    for square in first:
        second = [10 if square == 30 else square] * 16
        if square in (2, 17, 33):
            second[:2] = [0, 10]
        out += second
    return out


@dataclass
class Solver:
    sides: int
    state: list[float] = field(default_factory=lambda: [1.0] + [0.0] * 119)
    history: list[list[float]] = field(default_factory=list)
    edges: list[tuple[int, int, float]] = field(default_factory=list)

    def build(self) -> None:
        tables = [card_targets(pos) for pos in range(40)]
        unit = 1 / self.sides**2
        for source in range(120):
            pos, streak = divmod(source, 3)
            for throw in range(self.sides**2):
                x, y = divmod(throw, self.sides)
                after = streak + 1 if x == y else 0
                if after == 3:
                    self.edges.append((source, 30, unit))
                    continue
                table = tables[(pos + x + y + 2) % 40]
                for end in set(table):
                    self.edges.append((source, end * 3 + after, unit * table.count(end) / 256))

    def odds(self, pos: int) -> float:
        return sum(self.state[3 * pos : 3 * pos + 3])

    def run(self, steps: int = 400, logged: int = 40) -> None:
        for step in range(steps):
            if step < logged:
                self.history.append([self.odds(pos) for pos in range(40)])
            new = [0.0] * 120
            for source, target, p in self.edges:
                new[target] += self.state[source] * p
            self.state = new


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs="?", type=int, default=4)
    solver = Solver(parser.parse_args().sides)
    solver.build()
    solver.run()
    a, b, c = sorted(range(40), key=lambda pos: -solver.odds(pos))[:3]
    print(f"{a:02}{b:02}{c:02}")


if __name__ == "__main__":
    main()
