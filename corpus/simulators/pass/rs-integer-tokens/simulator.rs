// Euler 84 in integer arithmetic: push a big pile of tokens round the board.
const SIDES: usize = 4;
const TOKENS: u64 = 1 << 50;

type Pile = [[u64; 40]; 3];

fn put(row: &mut [u64; 40], square: usize, n: u64) {
    let cards: Vec<usize> = match square {
        30 => return put(row, 10, n),
        2 | 17 | 33 => vec![0, 10],
        7 | 22 | 36 => {
            let rail = ((square + 5) / 10 * 10 + 5) % 40;
            let utility = if square == 22 { 28 } else { 12 };
            vec![0, 10, 11, 24, 39, 5, rail, rail, utility, square - 3]
        }
        _ => vec![],
    };
    for &card in &cards {
        put(row, card, n / 16);
    }
    row[square] += n - n / 16 * cards.len() as u64;
}

fn settle(mut pile: Pile, speeding: bool, rounds: usize) -> Pile {
    for _ in 0..rounds {
        let mut next = [[0; 40]; 3];
        for (run, row) in pile.iter().enumerate() {
            for (square, &n) in row.iter().enumerate() {
                let share = n / (SIDES * SIDES) as u64;
                for a in 1..=SIDES {
                    for b in 1..=SIDES {
                        match if speeding && a == b { run + 1 } else { 0 } {
                            3 => next[0][10] += share,
                            r => put(&mut next[r], (square + a + b) % 40, share),
                        }
                    }
                }
            }
        }
        pile = next;
    }
    pile
}

fn main() {
    let mut start = [[0; 40]; 3];
    start[0] = [TOKENS / 40; 40];
    let draft: Vec<u64> = settle(start, false, 100)[0].to_vec();
    start[0].copy_from_slice(&draft);
    let pile = settle(start, true, 400);

    let tokens_on = |s: usize| pile.iter().map(|row| row[s]).sum::<u64>();
    let mut squares: Vec<usize> = (0..40).collect();
    squares.sort_by_key(|&s| std::cmp::Reverse(tokens_on(s)));
    println!("{:02}{:02}{:02}", squares[0], squares[1], squares[2]);
    debug_assert!(draft.iter().sum::<u64>() <= TOKENS);
}
