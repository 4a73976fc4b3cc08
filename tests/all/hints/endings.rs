//! Programs that end badly, read on when all is done, or wait for an end that never comes.

use super::{echo, expect, expect_none, quick_game};
use crate::support::{Scratch, have};

const WINS: &str = "input()\ninput()\nprint(2, 1)\nprint(3 - int(input().split()[0]), 1, flush=True)\n";

#[test]
fn a_right_answer_with_a_bad_exit_status_is_named() {
    let scratch = Scratch::new();
    let problem = echo(&scratch, "7");
    expect(&problem, "a.c", "#include <stdio.h>\nvoid main() { printf(\"%d\\n\", 7); }", "exit-status", "`int main`");
    expect(&problem, "a.c", "#include <stdio.h>\nint main() { puts(\"7\"); return 1; }", "exit-status", "`return 0;`");
    expect(&problem, "a.py", "print(input())\nexit(1)", "exit-status", "sys.exit(0)");
    expect(quick_game(&scratch), "a.py", &format!("{WINS}exit(1)"), "exit-status", "is right");
    expect_none(&problem, "a.py", "print(8)\nexit(1)");
    expect_none(&problem, "a.py", "print(input())\nraise Exception('mine')");
}

#[test]
fn a_hidden_test_does_not_tell_whether_the_output_was_right() {
    let scratch = Scratch::new();
    let tests = "groups: [{name: secret, points: 100, tests: [{input: '2', output: '2'}]}]";
    let problem = scratch.problem("secret", "title: Secret", tests);
    expect_none(&problem, "a.py", "print(2)\nexit(1)");
    expect(&problem, "a.py", "print(input())\ninput()", "read-past-input", "share one line");
}

#[test]
fn a_read_after_the_whole_answer_is_told_from_one_before_it() {
    let scratch = Scratch::new();
    let (problem, game) = (echo(&scratch, "7"), quick_game(&scratch));
    let complete = "Line 2: Your answer was already complete";
    expect(&problem, "a.py", "print(input())\ninput()", "read-past-input", complete);
    expect(&problem, "a.py", "print(input())\ninput('Press Enter to exit')", "read-past-input", complete);
    expect(&problem, "a.py", "print(input() + '0')\ninput()", "read-past-input", "share one line");
    expect(&game, "a.py", &format!("{WINS}input()"), "read-past-input", "already complete");
    let unpacking = format!("{WINS}import sys\npile, stones = sys.stdin.readline().split()");
    expect(&game, "a.py", &unpacking, "runs-after-game", "already won");
    expect(&game, "a.py", "pile, stones = input().split()", "unpacking", "Line 1");
}

#[test]
fn a_player_that_reads_all_of_its_input_is_told_that_the_end_never_comes() {
    let scratch = Scratch::new();
    let (game, id) = (quick_game(&scratch), "waits-for-end-of-input");
    expect(&game, "a.py", "import sys\nwords = sys.stdin.read().split()\nprint(2, 1)", id, "Line 2: ");
    expect_none(&game, "a.py", "# not sys.stdin.read()\ninput()\ninput()\ninput()");
    if have("node") {
        expect(&game, "a.js", "require('fs').readFileSync(0, 'utf8');\nconsole.log(2, 1);", id, "Line 1: ");
        let gathering = "process.stdin.on('data', () => {});\nprocess.stdin.on(\"end\", () => console.log(2, 1));";
        expect(&game, "a.js", gathering, id, "Line 2: ");
    }
}
