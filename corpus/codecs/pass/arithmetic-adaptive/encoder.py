"""An integer arithmetic coder that learns who owns the board as it goes."""

PRECISION = 48
HALF = 1 << PRECISION - 1
QUARTER = HALF >> 1


class ArithmeticEncoder:
    def __init__(self) -> None:
        self.low, self.high = 0, 2 * HALF - 1
        self.pending = 0
        self.bits = ""

    def emit(self, bit: int) -> None:
        self.bits += str(bit) + str(1 - bit) * self.pending
        self.pending = 0

    def encode(self, start: int, total: int, size: int = 1) -> None:
        span = self.high - self.low + 1
        self.high = self.low + span * (start + size) // total - 1
        self.low += span * start // total
        while True:
            if self.high < HALF:
                self.emit(0)
                offset = 0
            elif self.low >= HALF:
                self.emit(1)
                offset = HALF
            elif self.low >= QUARTER and self.high < 3 * QUARTER:
                self.pending += 1
                offset = QUARTER
            else:
                return
            self.low = 2 * (self.low - offset)
            self.high = 2 * (self.high - offset) + 1

    def finish(self) -> str:
        self.pending += 1
        self.emit(int(self.low >= QUARTER))
        return self.bits


class AdaptiveModel:
    def __init__(self, symbols: int) -> None:
        self.counts = [1] * symbols

    def encode(self, coder: ArithmeticEncoder, symbol: int) -> None:
        coder.encode(sum(self.counts[:symbol]), sum(self.counts), self.counts[symbol])
        self.counts[symbol] += 1


def compress(text: str) -> str:
    fields = iter(text.split(";"))
    coder = ArithmeticEncoder()
    players = int(next(fields))
    coder.encode(players - 1, 8)
    coder.encode(int(next(fields)), players)
    for _ in range(players):
        bankrupt = next(fields) == "true"
        coder.encode(bankrupt, 2)
        if not bankrupt:
            money, cards, position, jail = (int(next(fields)) for _ in range(4))
            coder.encode(money, 65536)
            coder.encode(cards, 3)
            coder.encode(position if jail < 0 else 40 + jail, 43)
    owners = AdaptiveModel(players + 1)
    for _ in range(28):
        owner, mortgaged, level = int(next(fields)), next(fields), int(next(fields))
        owners.encode(coder, owner + 1)
        if owner >= 0:
            coder.encode(6 if mortgaged == "true" else level, 7)
    for _ in range(2):
        left = list(range(-1, 16))
        for _ in range(16):
            index = left.index(int(next(fields)))
            coder.encode(index, len(left))
            del left[index]
    return coder.finish()


if __name__ == "__main__":
    print(compress(input()))
