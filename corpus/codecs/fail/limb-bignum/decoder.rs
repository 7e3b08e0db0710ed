use std::io::{self, Read};

fn main() {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).unwrap();
    let mut limbs: Vec<u32> = bytes
        .chunks(4)
        .map(|chunk| u32::from_le_bytes(chunk.try_into().unwrap()))
        .take_while(|&limb| limb != 0)
        .collect();
    let mut pop = |radix: i64| {
        limbs.iter_mut().rev().fold(0, |rest: i64, limb| {
            let wide = rest << 32 | *limb as i64;
            *limb = (wide / radix) as u32;
            wide % radix
        })
    };
    let seats = pop(8) + 1;
    print!("{seats};{};", pop(seats));
    for _ in 0..seats {
        match pop(2) {
            1 => print!("true;"),
            _ => print!("false;{};{};{};{};", pop(65536), pop(3), pop(40), pop(4) - 1),
        }
    }
    for _ in 0..28 {
        print!("{};{};{};", pop(9) - 1, pop(2) == 1, pop(6));
    }
    for _ in 0..32 {
        print!("{};", pop(17) - 1);
    }
    println!();
}
