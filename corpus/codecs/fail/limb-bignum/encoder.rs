//! The state as one mixed-radix number: 32-bit limbs, lowest first, then a zero limb.
use std::io::{self, Write};

fn main() {
    let line = io::stdin().lines().next().unwrap().unwrap();
    let mut fields = line.split(';').map(|f| f.parse().unwrap_or((f == "true") as i64));
    let mut digits = Vec::new();
    let mut take = |radix: u64, lowest: i64| {
        let value: i64 = fields.next().unwrap();
        digits.push(((value - lowest) as u64, radix));
        value
    };
    let seats = take(8, 1);
    take(seats as u64, 0);
    for _ in 0..seats {
        if take(2, 0) == 0 {
            for (radix, lowest) in [(65536, 0), (3, 0), (40, 0), (4, -1)] {
                take(radix, lowest);
            }
        }
    }
    for _ in 0..28 {
        take(9, -1);
        take(2, 0);
        take(6, 0);
    }
    for _ in 0..32 {
        take(17, -1);
    }

    let mut limbs: Vec<u32> = Vec::new();
    for &(mut carry, radix) in digits.iter().rev() {
        for limb in &mut limbs {
            carry += *limb as u64 * radix;
            *limb = carry as u32;
            carry >>= 32;
        }
        if carry > 0 {
            limbs.push(carry as u32);
        }
    }
    limbs.push(0);
    let bytes: Vec<u8> = limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect();
    io::stdout().write_all(&bytes).unwrap();
}
