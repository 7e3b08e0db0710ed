struct Rng(u64);

impl Rng {
    fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * n as u64) >> 32) as usize
    }
}

fn step(rng: &mut Rng, from: usize, mut doubles: u8) -> usize {
    let (a, b) = (rng.below(4) + 1, rng.below(4) + 1);
    doubles = if a == b { doubles + 1 } else { 0 };
    if doubles == 3 {
        return 10;
    }
    let mut at = (from + a + b) % 40;
    if matches!(at, 7 | 22 | 36) {
        at = match (rng.below(16), at) {
            (card @ 0..=5, _) => [0, 10, 11, 24, 39, 5][card],
            (6 | 7, 7) => 15,
            (6 | 7, 22) => 25,
            (6 | 7, _) => 5,
            (8, 22) => 28,
            (8, _) => 12,
            (9, _) => at - 3,
            _ => at,
        };
    }
    match at {
        2 | 17 | 33 => *[0, 10].get(rng.below(16)).unwrap_or(&at),
        30 => 10,
        _ => at,
    }
}

fn main() {
    let mut rng = Rng(1);
    let mut visits = [0u32; 40];
    let (mut at, doubles) = (0, 0);
    for _ in 0..5_000_000 {
        at = step(&mut rng, at, doubles);
        visits[at] += 1;
    }
    println!("{:?}", visits);
}
