//! The floor: a process that only reads its input and prints a line.

use std::io::Read;

fn main() {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).unwrap();
    println!("{}", input.len());
}
