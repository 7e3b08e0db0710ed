"""The arithmetic decoder, which keeps the same counts as the encoder."""

PRECISION = 48
HALF = 1 << PRECISION - 1
QUARTER = HALF >> 1


class ArithmeticDecoder:
    def __init__(self, bits: str) -> None:
        self.low, self.high = 0, 2 * HALF - 1
        self.value = int(bits[:PRECISION].ljust(PRECISION, "0"), 2)
        self.bits = map(int, bits[PRECISION:])

    def peek(self, total: int) -> int:
        return ((self.value - self.low + 1) * total - 1) // (self.high - self.low + 1)

    def consume(self, start: int, total: int, size: int = 1) -> None:
        span = self.high - self.low + 1
        self.high = self.low + span * (start + size) // total - 1
        self.low += span * start // total
        while True:
            if self.high < HALF:
                offset = 0
            elif self.low >= HALF:
                offset = HALF
            elif self.low >= QUARTER and self.high < 3 * QUARTER:
                offset = QUARTER
            else:
                return
            self.low = 2 * (self.low - offset)
            self.high = 2 * (self.high - offset) + 1
            self.value = 2 * (self.value - offset) + next(self.bits, 0)

    def uniform(self, total: int) -> int:
        symbol = self.peek(total)
        self.consume(symbol, total)
        return symbol


class AdaptiveModel:
    def __init__(self, symbols: int) -> None:
        self.counts = [1] * symbols

    def decode(self, coder: ArithmeticDecoder) -> int:
        total = sum(self.counts)
        target = coder.peek(total)
        symbol = start = 0
        while start + self.counts[symbol] <= target:
            start += self.counts[symbol]
            symbol += 1
        coder.consume(start, total, self.counts[symbol])
        self.counts[symbol] += 1
        return symbol


def expand(bits: str) -> str:
    coder = ArithmeticDecoder(bits)
    players = coder.uniform(8) + 1
    fields = [players, coder.uniform(players)]
    for _ in range(players):
        if coder.uniform(2):
            fields.append("true")
        else:
            money, cards, square = map(coder.uniform, (65536, 3, 43))
            fields += ["false", money, cards]
            fields += [square, -1] if square < 40 else [10, square - 40]
    owners = AdaptiveModel(players + 1)
    for _ in range(28):
        owner = owners.decode(coder) - 1
        status = coder.uniform(7) if owner >= 0 else 0
        fields += [owner, "true" if status == 6 else "false", status % 6]
    for _ in range(2):
        left = list(range(-1, 16))
        fields += [left.pop(coder.uniform(len(left))) for _ in range(16)]
    return "".join(f"{field};" for field in fields)


if __name__ == "__main__":
    print(expand(input()))
