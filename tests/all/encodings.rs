//! Text that people save is decoded. Test data and what programs print keep their bytes.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1256};

use crate::support::{Scratch, check, grader, run};

/// A Latin-1 letter, a lone CR, a CRLF and no final line ending.
const BYTES: &[u8] = b"caf\xe9\ra\r\nb";
const HEX: &str = "636166e90d610d0a62";
const PRINT_HEX: &str = "import sys\nprint(sys.stdin.buffer.read().hex())\n";
const TIMED: &str = "limits: {time_limit: 5}\n";

fn assert_prints(encoding: &'static Encoding, text: &str) {
    let scratch = Scratch::new();
    let problem = scratch.problem("say", "title: Say", &format!("tests: [{{input: '', output: '{text}'}}]"));
    let source = scratch.write("say.py", encoding.encode(&format!("print(\"{text}\")\r\n")).0);
    let result = check(problem, source, &[]);
    assert_eq!(result["verdict"], "accepted", "{text}: {result}");
}

#[test]
fn a_source_in_a_legacy_encoding_prints_what_was_typed() {
    assert_prints(WINDOWS_1252, "„groß“ für");
    assert_prints(WINDOWS_1251, "Привет, мир");
    assert_prints(WINDOWS_1256, "مرحبا بالعالم");
    assert_prints(SHIFT_JIS, "こんにちは");
    assert_prints(GBK, "你好，世界");
}

#[test]
fn a_few_western_characters_are_not_taken_for_another_alphabet() {
    for text in ["£5", "naïve", "¡Hola!", "µs", "così", "ø"] {
        assert_prints(WINDOWS_1252, text);
    }
}

#[test]
fn a_gradebook_in_windows_1256_keeps_its_names() {
    let scratch = Scratch::new();
    scratch.problem("one", "title: One", "tests: [{input: '', output: 1}]");
    scratch.write("class/محمد علي_11_assignsubmission_file/a.py", "print(1)\n");
    let sheet = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,\
        Last modified (submission),Last modified (grade),Feedback comments\r\n\
        Participant 11,محمد علي,m@example.org,Submitted for grading,,10.00,Yes,-,-,\r\n";
    scratch.write("book.csv", WINDOWS_1256.encode(sheet).0);
    let mut command = grader();
    command.current_dir(scratch.path()).args(["regrade", "./one", "class", "--out", "out", "--gradebook", "book.csv"]);
    if !cfg!(target_os = "linux") {
        command.args(["--isolation", "none"]);
    }
    let ran = run(&mut command);
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    let filled = std::fs::read_to_string(scratch.path().join("out/gradebook.csv")).unwrap();
    assert!(filled.contains("محمد علي,m@example.org,Submitted for grading,10"), "{filled}");
}

#[test]
fn a_kattis_test_reaches_the_program_as_its_bytes_are() {
    let scratch = Scratch::new();
    scratch.write("p/problem.yaml", TIMED);
    scratch.write("p/data/secret/1.ans", HEX);
    scratch.write("p/include/python3/table.dat", BYTES);
    let (input, problem) = (scratch.write("p/data/secret/1.in", BYTES), scratch.path().join("p"));
    let source = scratch.write("hex.py", PRINT_HEX);
    assert_eq!(check(&problem, &source, &[])["verdict"], "accepted");

    let ran = run(grader().arg("run").args([&problem, &source]).arg("--input").arg(input));
    assert!(ran.stdout.contains(HEX), "{}", ran.stdout);
    assert!(run(grader().arg("verify").arg(&problem)).stdout.contains("secret/1 has CRLF"));
    let reader = scratch.write("table.py", "print(open('table.dat', 'rb').read().hex())\n");
    assert_eq!(check(&problem, reader, &[])["verdict"], "accepted");
}

#[test]
fn a_kattis_answer_is_compared_as_its_bytes_are() {
    let scratch = Scratch::new();
    scratch.write("p/problem.yaml", TIMED);
    scratch.write("p/data/secret/1.in", "");
    scratch.write("p/data/secret/1.ans", b"caf\xe9\n");
    for (printed, verdict) in [(r"caf\xe9", "accepted"), (r"caf\xc3\xa9", "wrong_answer")] {
        let source = scratch.write("try.py", format!("import sys\nsys.stdout.buffer.write(b'{printed}')\n"));
        assert_eq!(check(scratch.path().join("p"), source, &[])["verdict"], verdict);
    }
}

#[test]
fn generated_inputs_and_binary_files_keep_their_bytes_even_when_exported() {
    let scratch = Scratch::new();
    scratch.write("p/make.py", format!("import sys\nsys.stdout.buffer.write(bytes.fromhex('{HEX}'))\n"));
    scratch.write("p/right.py", format!("print('{HEX}', '610d62', '610a62')\n"));
    scratch.write("p/1.bin", BYTES);
    scratch.write("p/table.dat", "a\rb");
    scratch.write("p/words.txt", "\u{feff}a\r\nb");
    let yaml = "title: P\ngenerator: make.py\nreference: right.py\nfiles: [table.dat, words.txt]";
    let problem = scratch.problem("p", yaml, "tests: [{generate: {seed: 1}}, {input_file: 1.bin}]");
    let source = format!("{PRINT_HEX}for name in 'table.dat', 'words.txt':\n  print(open(name, 'rb').read().hex())\n");
    let source = scratch.write("hex.py", source);
    assert_eq!(check(&problem, &source, &[])["verdict"], "accepted");

    let elsewhere = Scratch::new();
    let exported = elsewhere.path().join("out");
    let ran = run(grader().arg("--problems").arg(scratch.path()).args(["export", "--learner"]).arg(&exported));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    assert_eq!(check(exported.join("p"), &source, &[])["verdict"], "accepted");
}
