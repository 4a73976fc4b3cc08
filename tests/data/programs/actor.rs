use std::io::Write;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args[0].as_str() {
        "echo" => args[1..].iter().for_each(|word| print!("[{word}]")),
        "copy" => {
            std::fs::write(&args[2], std::fs::read(&args[1]).unwrap()).unwrap();
            writeln!(std::fs::File::options().append(true).open(&args[1]).unwrap(), "more").unwrap();
        }
        "fail" => std::process::exit(1),
        "crash" => panic!("by mistake"),
        "roll" => {}
        _ => {
            let numbers = std::io::stdin().lines().take(2).map(|line| line.unwrap().parse::<i32>().unwrap());
            println!("Total: {}", numbers.sum::<i32>());
        }
    }
}
