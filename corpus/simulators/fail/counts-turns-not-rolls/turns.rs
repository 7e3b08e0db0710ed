use std::io::stdin;

struct Game {
    seed: u64,
    sides: u64,
    square: u64,
}

impl Game {
    fn random(&mut self, n: u64) -> u64 {
        self.seed ^= self.seed >> 12;
        self.seed ^= self.seed << 25;
        self.seed ^= self.seed >> 27;
        (self.seed.wrapping_mul(0x2545F4914F6CDD1D) >> 33) % n
    }

    /// Returns whether the player was sent to jail.
    fn land(&mut self, square: u64) -> bool {
        self.square = square;
        let cards = match square {
            30 => [10; 16].to_vec(),
            2 | 17 | 33 => vec![0, 10],
            7 => vec![0, 10, 11, 24, 39, 5, 15, 15, 12, 4],
            22 => vec![0, 10, 11, 24, 39, 5, 25, 25, 28, 19],
            36 => vec![0, 10, 11, 24, 39, 5, 5, 5, 12, 33],
            _ => return false,
        };
        match cards.get(self.random(16) as usize) {
            Some(&to) => self.land(to) || to == 10,
            None => false,
        }
    }

    fn turn(&mut self) {
        for throw in 1..=3 {
            let (a, b) = (self.random(self.sides) + 1, self.random(self.sides) + 1);
            if a == b && throw == 3 {
                self.square = 10;
            } else if self.land((self.square + a + b) % 40) || a != b {
                return;
            }
        }
    }
}

fn main() {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    let mut game = Game { seed: 84, sides: line.trim().parse().unwrap(), square: 0 };
    let mut counts: Vec<(usize, u32)> = (0..40).map(|i| (i, 0)).collect();
    for _ in 0..3_000_000 {
        game.turn();
        counts[game.square as usize].1 += 1;
    }
    counts.sort_by_key(|&(_, n)| std::cmp::Reverse(n));
    println!("{counts:?}");
    println!("{:02}{:02}{:02}", counts[0].0, counts[1].0, counts[2].0);
}
