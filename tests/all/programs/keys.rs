//! Advice for a test's keys that are used wrongly.

use super::*;

#[test]
fn a_key_that_is_used_wrongly_leads_to_the_right_one() {
    let scratch = Scratch::new();
    let mine = scratch.write("mine.py", "");
    let function = "kind: function\nfunction: {name: f, returns: int}";
    for (settings, test, advice) in [
        ("", "args: [a], output: b", "go in `argv`"),
        ("", "stdin: a, output: b", "did you mean `input`?"),
        ("", "input: a, expected: b", "did you mean `output`?"),
        ("", "argv: [], exit_code: 1", "did you mean `exit`?"),
        ("", "argv: a b, output: c", "write `argv: [a, b]`"),
        ("", "argv: [\"\\0\"], output: c", "NUL"),
        ("", "argv: [a]", "give it an `output`"),
        ("", "exit: 256", "from 0 to 255, `nonzero` or `crash`"),
        ("", "files: [in.txt], output: a", "{in.txt: {file: data/in.txt}}"),
        ("", "files: {a: {path: b}}, output: a", "did you mean `file`?"),
        ("", "files: {../a: b}, output: a", "not a file inside the work directory"),
        ("", "files: {a: {file: ../mine.py}}, output: a", "leaves the problem's folder"),
        ("", "files: {a: b, a/c: d}, output: a", "`a/c` clashes with `a`"),
        ("", "writes: {/tmp/a: b}", "not a file inside the work directory"),
        ("", "writes: [out.txt]", "or name a `reference`"),
        ("", "dialogue: \"a\\nName? <<Ana\"", "line 2 of this dialogue has `<<` and no `>>`"),
        ("", "dialogue: a, input: b", "holds both the input and the output"),
        ("checker: pattern", "output: 'f(x'", "not a regular expression: unclosed group"),
        ("checker: regex", "output: a", "did you mean `pattern`?"),
        ("prompts: any", "output: a", "did you mean `ignore`?"),
        (function, "argv: [a], returns: 1", "go in `args`"),
        (function, "exit: 1, returns: 1", "`exit` needs `kind: stdio`"),
    ] {
        let problem = scratch.problem("bad", &format!("title: Bad\n{settings}\n"), &format!("tests: [{{{test}}}]"));
        let ran = command("check", &problem, &[mine.to_str().unwrap()]);
        assert!(
            ran.status == 2 && ran.stderr.contains(advice) && ran.stderr.contains(".yaml:"),
            "{test}: {}",
            ran.stderr
        );
    }
}

#[test]
fn a_test_can_expect_a_crash_the_error_output_or_lines_in_any_order() {
    let scratch = Scratch::new();
    let function = "kind: function\nfunction: {name: f}\nchecker: {program: check.py}";
    let check_py = "import sys\nsys.exit(42 if sorted(sys.stdin.read().split()) == ['1', '2'] else 43)\n";
    let pyramid = "input('Rows: ')\nprint('SPACES#\\n##')";
    let [flat, right, far] = ["", " ", "   "].map(|spaces| pyramid.replace("SPACES", spaces));
    for (settings, test, right, wrong) in [
        ("", "exit: crash, stderr: ZeroDivisionError", "1 / 0", vec!["", "int('x')", "exit('ZeroDivisionError')"]),
        ("", "exit: 1, stderr: bad  number", "exit('error: bad number')", vec!["exit(1)", "print('bad number')"]),
        (
            "checker: unordered",
            r#"output: "a\nb\na""#,
            r"print('b\na \na')",
            vec![r"print('a\nb')", r"print('a\nb\na\nc')"],
        ),
        (
            function,
            "args: [], writes: {o: 1 2}",
            "def f(): open('o', 'w').write('2 1')",
            vec!["def f(): open('o', 'w').write('2')"],
        ),
        ("prompts: ignore\nchecker: lines", r#"dialogue: "Height: <<2>>\n #\n##""#, &right, vec![&flat, &far]),
    ] {
        let problem = scratch.problem("p", &format!("title: P\n{settings}\n"), &format!("tests: [{{{test}}}]"));
        scratch.write("p/check.py", check_py);
        let verdict = |source: &str| check(&problem, scratch.write("mine.py", source), &[])["verdict"].clone();
        assert_eq!(verdict(right), "accepted", "{test}");
        wrong.into_iter().for_each(|source| assert_eq!(verdict(source), "wrong_answer", "{test}: {source}"));
    }
}
