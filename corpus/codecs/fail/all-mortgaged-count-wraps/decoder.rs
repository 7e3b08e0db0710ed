use std::io::{stdin, Read};

fn main() {
    let data: Vec<u8> = stdin().bytes().map(Result::unwrap).collect();
    let (mortgaged, rest) = data[1..].split_at(data[0] as usize % 28);
    let players = String::from_utf8_lossy(&rest[60..]).replace('F', ";false;");
    print!("{};{players};", data[0] / 28 + 1);
    for (lot, &code) in (0u8..).zip(&rest[..28]) {
        let code = i32::from(code);
        print!("{};{};{};", code / 16 - 1, mortgaged.contains(&lot), code % 16 - 1);
    }
    for &card in &rest[28..60] {
        print!("{};", i32::from(card) - 1);
    }
}
