//! In an interactive problem, blame goes to the side that failed first.

use crate::support::{Scratch, check, repo};

/// Set to repeat every case, as when looking for a race.
fn repeats() -> usize {
    std::env::var("BLAME_REPEATS").map_or(3, |count| count.parse().unwrap())
}

/// The submission must answer 7 with 8.
const OPPONENT: &str =
    "import sys\nprint(7, flush=True)\nsys.exit(42 if sys.stdin.readline().strip() == '8' else 43)\n";
/// It takes the end of its input for an error of its own.
const CARELESS_OPPONENT: &str = "import sys\nprint(7, flush=True)\nsys.exit(42 if int(input()) == 8 else 43)\n";

fn expect(problem: &std::path::Path, source: &str, verdict: &str) -> serde_json::Value {
    let scratch = Scratch::new();
    let file = scratch.write("player.py", source);
    let mut results = (0..repeats()).map(|_| check(problem, &file, &["--all"]));
    let first = results.next().unwrap();
    for result in std::iter::once(first.clone()).chain(results) {
        assert_eq!(result["verdict"], verdict, "{source}\n{result}");
    }
    first
}

fn game(scratch: &Scratch, opponent: &str) -> std::path::PathBuf {
    scratch.write("game/opponent.py", opponent);
    let problem =
        "title: Game\nkind: interactive\nchecker: {program: opponent.py}\nlimits: {time: 200ms, output: 64KiB}\n";
    scratch.problem("game", problem, "tests:\n  - {input: '7'}\n")
}

#[test]
fn an_author_s_opponent_blames_the_side_that_failed_first() {
    let scratch = Scratch::new();
    let game = game(&scratch, OPPONENT);
    expect(&game, "print(int(input()) + 1)", "accepted");
    expect(&game, "input()\nprint(0, flush=True)\ninput()", "wrong_answer");
    expect(&game, "print(0, flush=True)\n1 / 0", "wrong_answer");
    expect(&game, "print(0, flush=True)\nwhile True: pass", "wrong_answer");
    expect(&game, "input()", "wrong_answer");
    expect(&game, "input()\n1 / 0", "runtime_error");
    expect(&game, "print(8, flush=True)\n1 / 0", "runtime_error");
    expect(&game, "while True: print('x' * 999, end='')", "output_limit");
}

#[test]
fn a_deadlock_is_a_time_limit() {
    let scratch = Scratch::new();
    expect(&game(&scratch, OPPONENT), "import sys\nprint(8)\nsys.stdin.read()", "time_limit");
}

#[test]
fn an_opponent_s_crash_is_not_charged_to_the_learner_nor_the_reverse() {
    let scratch = Scratch::new();
    expect(&game(&scratch, "1 / 0"), "print(int(input()) + 1)", "grader_error");
    expect(&game(&scratch, CARELESS_OPPONENT), "input()\n1 / 0", "runtime_error");
}

#[test]
fn a_built_in_opponent_blames_the_side_that_failed_first() {
    let scratch = Scratch::new();
    let problem = "title: Nim\nkind: interactive\nchecker: {builtin: play-nim}\nlimits: {time: 200ms}\n";
    let game = scratch.problem("nim", problem, "tests:\n  - {input: \"2\\n1 2\\n\"}\n");
    let start = "input()\ninput()\n";
    let result = expect(&game, &format!("{start}print(9, 9, flush=True)\ninput()"), "wrong_answer");
    assert!(result["tests"][0].to_string().contains("9 9"), "{result}");
    assert_eq!(result["tests"][0]["stderr"], "", "an end of input would be the grader's doing");
    expect(&game, &format!("{start}print(9, 9, flush=True)\n1 / 0"), "wrong_answer");
    expect(&game, &format!("{start}print(2, 1, flush=True)\ninput()\n1 / 0"), "runtime_error");
    expect(&game, start, "wrong_answer");
    expect(&game, &format!("{start}input()"), "time_limit");
    let winner = repo("problems/play-nim/solutions/accepted").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let winner = winner.into_iter().find(|path| path.extension().unwrap() == "py").unwrap();
    expect(&game, &std::fs::read_to_string(winner).unwrap(), "accepted");
}

/// A submission that says all of `bytes`, a Python expression, and is gone before anything can stop it.
fn blurting(bytes: &str) -> String {
    format!("import os\nos.write(1, {bytes})\nos._exit(0)")
}

#[test]
fn an_opponent_hears_only_what_fits_the_output_limit() {
    let scratch = Scratch::new();
    scratch.write("own/opponent.py", OPPONENT);
    for (name, checker) in [("own", "program: opponent.py"), ("nim", "builtin: play-nim")] {
        let problem = format!("title: Game\nkind: interactive\nchecker: {{{checker}}}\nlimits: {{output: 1KiB}}\n");
        let game = scratch.problem(name, &problem, "tests:\n  - {input: \"2\\n1 2\\n\"}\n");
        expect(&game, &blurting("b'x' * 1024"), "wrong_answer");
        expect(&game, &blurting("b'x' * 1025"), "output_limit");
        expect(&game, &blurting("b'x' * 1023 + b'\\n' + b'x'"), "wrong_answer");
        expect(&game, &blurting("b'x' * 1024 + b'\\n'"), "output_limit");
        expect(&game, &blurting("b'9 9\\n' + b'x' * 2000"), "wrong_answer");
        let result = expect(&game, "while True: print('x' * 999, end='')", "output_limit");
        assert_eq!(result["tests"][0]["stderr"], "", "a broken pipe would be the grader's doing");
    }
}
