// The mortgages are a counted list. The count shares a byte with the number of players.
use std::io::{stdin, stdout, Write};

fn main() {
    let line = stdin().lines().next().unwrap().unwrap();
    let words: Vec<&str> = line.split_terminator(';').collect();
    let (players, rest) = words.split_at(words.len() - 116);
    let small = |word: &str| (word.parse::<i8>().unwrap() + 1) as u8;
    let mortgaged: Vec<u8> = (0..28).filter(|&lot| rest[lot as usize * 3 + 1] == "true").collect();
    let mut out = vec![(small(players[0]) - 2) * 28 + mortgaged.len() as u8];
    out.extend(mortgaged);
    out.extend(rest[..84].chunks(3).map(|lot| small(lot[0]) << 4 | small(lot[2])));
    out.extend(rest[84..].iter().map(|card| small(card)));
    out.extend(players[1..].join(";").replace(";false;", "F").bytes());
    stdout().write_all(&out).unwrap();
}
