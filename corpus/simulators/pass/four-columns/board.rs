const NAMES: &str = "GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3 JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3 \
                     FP E1 CH2 E2 E3 R3 F1 F2 U2 F3 G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2";
const ROLLS: u32 = 10_000_000;

#[derive(Clone, Copy)]
enum Action {
    Stay,
    Jail,
    To(usize),
    Next(&'static [usize]),
    Back,
}
use Action::*;

fn main() {
    let sides = std::env::args().nth(1).map_or(4, |s| s.parse().expect("sides"));
    let mut state = 0x853c49e6748fea9b_u128;
    let mut below = move |n: usize| {
        state = state.wrapping_mul(0xda942042e4dd58b5);
        (((state >> 64) * n as u128) >> 64) as usize
    };
    let mut pile = |mut cards: Vec<Action>| {
        cards.resize(16, Stay);
        (1..16).rev().for_each(|i| cards.swap(i, below(i + 1)));
        cards.into_iter().cycle()
    };
    let rail = Next(&[5, 15, 25, 35]);
    let mut chance = pile(vec![To(0), Jail, To(11), To(24), To(39), To(5), rail, rail, Next(&[12, 28]), Back]);
    let mut chest = pile(vec![To(0), Jail]);

    let mut visits = [0u32; 40];
    (0..ROLLS).fold((0, 0), |(from, run), _| {
        let (a, b) = (below(sides), below(sides));
        let (at, run) = ((from + a + b + 2) % 40, if a == b { run + 1 } else { 0 });
        let action = match (at, run) {
            (30, _) | (_, 3) => Jail,
            (7 | 22 | 36, _) => chance.next().unwrap(),
            (2 | 17 | 33, _) => chest.next().unwrap(),
            _ => Stay,
        };
        let end = match action {
            Stay => (at, run),
            Jail => (10, 0),
            To(square) => (square, run),
            Next(squares) => (*squares.iter().find(|&&s| s > at).unwrap_or(&squares[0]), run),
            Back => (at - 3, run),
        };
        visits[end.0] += 1;
        end
    });

    let names: Vec<_> = NAMES.split_whitespace().collect();
    for row in 0..10 {
        for s in (row..40).step_by(10) {
            print!("{:>6} {:.3}%", names[s], 100.0 * visits[s] as f64 / ROLLS as f64);
        }
        println!();
    }
}
