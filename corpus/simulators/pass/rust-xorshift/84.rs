const SIDES: usize = 4;

struct XorShift(u64);

impl XorShift {
    fn below(&mut self, n: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 32) as usize % n
    }
}

fn land(square: usize, rng: &mut XorShift) -> usize {
    match square {
        30 => 10,
        2 | 17 | 33 => match rng.below(16) {
            0 => 0,
            1 => 10,
            _ => square,
        },
        7 | 22 | 36 => match rng.below(16) {
            0 => 0,
            1 => 10,
            2 => 11,
            3 => 24,
            4 => 39,
            5 => 5,
            6 | 7 => ((square + 5) / 10 * 10 + 5) % 40,
            8 if square == 22 => 28,
            8 => 12,
            9 => land(square - 3, rng),
            _ => square,
        },
        _ => square,
    }
}

fn main() {
    let mut rng = XorShift(0x2545_f491_4f6c_dd1d);
    let mut visits = [0u32; 40];
    let (mut square, mut doubles) = (0, 0);
    for _ in 0..15_000_000 {
        let (a, b) = (rng.below(SIDES) + 1, rng.below(SIDES) + 1);
        doubles = if a == b { doubles + 1 } else { 0 };
        if doubles == 3 {
            doubles = 0;
            square = 10;
        } else {
            square = land((square + a + b) % 40, &mut rng);
        }
        visits[square] += 1;
    }
    let mut order: Vec<usize> = (0..40).collect();
    order.sort_by_key(|&s| std::cmp::Reverse(visits[s]));
    println!("{:02}{:02}{:02}", order[0], order[1], order[2]);
}
