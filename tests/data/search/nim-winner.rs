fn main() {
    let (text, mut total) = (std::io::read_to_string(std::io::stdin()).unwrap(), 0);
    for (at, word) in text.split_whitespace().skip(1).enumerate() {
        let pile: u64 = word.parse().unwrap();
        total = if FAULT == 1 { total | pile } else if FAULT == 2 && at == 2 { total } else { total ^ pile };
    }
    println!("{}", if total > 0 { "First" } else { "Second" });
}
