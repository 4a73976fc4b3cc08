fn main() {
    // Print no prompt: all that you print is your answer.
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();

    // For a number: let n: i64 = words.next().unwrap().parse().unwrap();
    let first = words.next().unwrap_or("");

    // Work out the answer and print it in place of the question mark.
    println!("? {first}");
}
