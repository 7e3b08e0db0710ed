// Every word is a varint: seven bits a byte, and the top bit says that more follow.
use std::io::{stdin, stdout, Write};

fn main() {
    let line = stdin().lines().next().unwrap().unwrap();
    let mut out = Vec::new();
    for word in line.split_terminator(';') {
        let mut value: u32 = match word {
            "false" => 0,
            "true" => 1,
            _ => (word.parse::<i32>().unwrap() + 3) as u32,
        };
        if value > 1 << 14 {
            out.extend([value as u8 | 128, (value >> 7) as u8 | 128]);
            value >>= 14;
        } else if value >= 1 << 7 {
            out.push(value as u8 | 128);
            value >>= 7;
        }
        out.push(value as u8);
    }
    stdout().write_all(&out).unwrap();
}
