use std::io::{stdin, Read};

fn main() {
    let (mut value, mut shift) = (0i64, 0);
    for byte in stdin().bytes().map(Result::unwrap) {
        value |= i64::from(byte & 127) << shift;
        shift += 7;
        if byte < 128 {
            match value {
                0 => print!("false;"),
                1 => print!("true;"),
                _ => print!("{};", value - 3),
            }
            (value, shift) = (0, 0);
        }
    }
}
