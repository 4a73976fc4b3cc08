/// The numbers on your opponent's next line.
fn read_numbers() -> Vec<i64> {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let first_line = read_numbers();

    // Print each move in place of the question mark, then read the reply.
    // println! sends the line at once, so that your opponent sees it.
    println!("? {first_line:?}");
}
