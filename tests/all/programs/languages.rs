//! `tests/data/programs` has one program in each language, which does what its first argument says.

use super::*;
use crate::support::{have_optional, repo};

const TESTS: &str = r#"
tests:
  - argv: [echo, --version, "{work}", "", a b, -x, é, "@in.txt", "*", +RTS, --, solution.py]
    files: {in.txt: a}
    output: "[--version][{work}][][a b][-x][é][@in.txt][*][+RTS][--][solution.py]"
  - {argv: [copy, in.txt, out.txt], files: {in.txt: "a\n"}, writes: {out.txt: "a\n", in.txt: "a\nmore\n"}}
  - {argv: [fail], exit: 1}
  - {argv: [fail], exit: 2}
  - {argv: [fail], output: ""}
  - {argv: [crash], exit: nonzero}
  - {argv: [ask], dialogue: "From? <<3>>\nTo? <<5>>\nTotal: 8"}
  - {argv: [ask], dialogue: "From? <<3>>\nTo? <<15>>\nTotal: 8"}
  - {argv: [roll], seed: 7, exit: 0}
  - {argv: [roll], seed: 7, exit: 0}
  - {argv: [roll], seed: 0, exit: 0}
"#;

/// `rolled` is what the language itself gives for the seed 7, where every version agrees on that.
fn keeps_every_key(language: &str, extension: &str, rolled: Option<&str>) {
    let scratch = Scratch::new();
    let problem = scratch.problem("all", "title: All\nprompts: ignore\nlimits: {time: 10s}\n", TESTS);
    let result = check(&problem, repo(&format!("tests/data/programs/actor.{extension}")), &["--language", language]);
    let [right, wrong, crash] = ["accepted", "wrong_answer", "runtime_error"];
    assert_eq!(
        verdicts(&result),
        [right, right, right, wrong, crash, crash, right, wrong, right, right, right],
        "{result:#}"
    );
    let [first, again, other] = [8, 9, 10].map(|test| result["tests"][test]["output"].as_str().unwrap());
    if let Some(start) = rolled {
        assert!(first == again && first != other && first.starts_with(start), "{first}, {again}, {other}");
    }
}

macro_rules! table {
    ($($language:ident $extension:literal $have:ident $command:literal $rolled:expr;)*) => {
        mod a_program_gets_its_arguments_files_and_seed_and_its_exit_counts {
            use super::*;

            $(#[test]
            fn $language() {
                if $have($command) {
                    keeps_every_key(stringify!($language), $extension, $rolled);
                }
            })*
        }
    };
}

table! {
    python "py" have "python3" Some("347712782");
    c "c" have "gcc" Some("1045618677");
    cpp "cpp" have "g++" Some("1045618677");
    java "java" have "javac" Some("-1156638823 ");
    javascript "js" have "node" Some("0.");
    go "go" have "go" Some("8475284246537043955 ");
    rust "rs" have "rustc" None;
    ruby "rb" have "ruby" Some("");
    php "php" have "php" Some("");
    lua "lua" have "lua5.4" Some("");
    bash "sh" have "bash" Some("");
    typescript "ts" have "tsc" Some("0.");
    pascal "pas" have "fpc" None;
    csharp "cs" have_optional "mcs" None;
    haskell "hs" have_optional "ghc" None;
    r "r" have_optional "Rscript" Some("0.9889");
    pypy "py" have_optional "pypy3" Some("347712782");
}
