use std::collections::VecDeque;
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone, Copy)]
enum Card {
    To(usize),
    Next(&'static [usize]),
    Back,
    Blank,
}
use Card::*;

const RAILWAYS: &[usize] = &[5, 15, 25, 35];
const UTILITIES: &[usize] = &[12, 28];

fn random(state: &mut u64, bound: usize) -> usize {
    *state = state.wrapping_add(0x9e3779b97f4a7c15);
    let z = (*state ^ (*state >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d049bb133111eb);
    (z >> 33) as usize % bound
}

fn shuffled(mut cards: Vec<Card>, state: &mut u64) -> VecDeque<Card> {
    cards.resize(16, Blank);
    for i in (1..16).rev() {
        cards.swap(i, random(state, i + 1));
    }
    cards.into()
}

fn draw(deck: &mut VecDeque<Card>, pos: usize) -> usize {
    deck.rotate_left(1);
    match deck[0] {
        To(n) => n,
        Next(list) => *list.iter().find(|&&n| n > pos).unwrap_or(&list[0]),
        Back => pos - 3,
        Blank => pos,
    }
}

fn solve(sides: usize) -> String {
    let mut state = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_nanos() as u64;
    let mut chest = shuffled(vec![To(0), To(10)], &mut state);
    let mut moves = vec![To(0), To(10), To(11), To(24), To(39), To(5)];
    moves.extend([Next(RAILWAYS), Next(RAILWAYS), Next(UTILITIES), Back]);
    let mut chance = shuffled(moves, &mut state);

    let mut table: Vec<(u64, usize)> = (0..40).map(|i| (0, i)).collect();
    let mut pos = 0;
    let mut streak = 0;
    for _ in 0..10_000_000 {
        let a = random(&mut state, sides) + 1;
        let b = random(&mut state, sides) + 1;
        streak = if a == b { streak + 1 } else { 0 };
        pos = (pos + a + b) % 40;
        if streak == 3 || pos == 30 {
            pos = 10;
            streak = 0;
        }
        if matches!(pos, 7 | 22 | 37) {
            pos = draw(&mut chance, pos);
        }
        if matches!(pos, 2 | 17 | 33) {
            pos = draw(&mut chest, pos);
        }
        table[pos].0 += 1;
    }
    table.sort_unstable_by(|a, b| b.cmp(a));
    table[..3].iter().map(|(_, i)| format!("{:02}", i)).collect()
}

fn main() {
    println!("{}", solve(4));
}
