#![allow(clippy::all)]
use std::hint::black_box;

fn depth(n: i64) -> i64 {
    if n == 0 { 0 } else { black_box(depth(black_box(n - 1))) + 1 }
}

fn act(mode: i64) -> String {
    let mut hoard: Vec<String> = Vec::new();
    match mode {
        1 => return "wrong".into(),
        2 => loop {},
        3 => for _ in 0..400 {
            black_box(&mut hoard).push("x".repeat(1 << 20));
        },
        4 => return "x".repeat(5 << 20),
        5 => return hoard[mode as usize].clone(), // crashes here
        6 => _ = black_box(depth(200_000)),
        8 => std::process::exit(0),
        9 => drop(black_box("x".repeat(48 << 20))),
        10 => drop(black_box("x".repeat(1 << 50))),
        _ => {}
    }
    eprintln!("debug");
    "é✓".into()
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", act(line.trim().parse().unwrap()));
}
