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
        ("", "exit: 256", "from 0 to 255, or `nonzero`"),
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
