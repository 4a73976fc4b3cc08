fn main() {
    // The words after the program's name. Read a file by its name alone: std::fs::read_to_string("in.txt")
    let arguments: Vec<String> = std::env::args().skip(1).collect();

    // To end with exit status 1: std::process::exit(1);
    println!("? {}", arguments.len());
}
