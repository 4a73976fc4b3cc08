//! The terminal report of `check`.

use std::process::Stdio;

use insta::assert_snapshot;
use unicode_width::UnicodeWidthStr;

use super::{Desk, RIGHT_TOTAL, SMALL_TOTAL, screen};
use crate::support::run;

#[test]
fn an_accepted_solution_is_told_the_next_exercise() {
    assert_snapshot!(screen(&Desk::new().check("total", RIGHT_TOTAL)));
}

#[test]
fn a_wrong_token_is_marked_without_colour() {
    let source = "print(input())\nprint(input().replace('fish', 'dish'))\n";
    assert_snapshot!(screen(&Desk::new().check("words", source)));
}

#[test]
fn a_trailing_space_is_made_visible() {
    assert_snapshot!(screen(&Desk::new().check("words", "print(input(), '')\nprint(input())\n")));
}

#[test]
fn a_hidden_failure_is_followed_by_the_smallest_input_that_fails() {
    // The first input that the search tries is already the smallest, so a busy machine finds it too.
    let source = "input()\ntotal = sum(map(int, input().split()))\nprint(total if total in (3, 15, 7) else -1)\n";
    assert_snapshot!(screen(&Desk::new().write("my.py", source).run("check total my.py")));
}

#[test]
fn a_function_is_shown_as_a_call_with_its_debug_prints() {
    let source = "def largest(items):\n    print('got', items)\n    return max([0] + items)\n";
    assert_snapshot!(screen(&Desk::new().check("largest", source)));
}

#[test]
fn a_game_shows_its_transcript() {
    assert_snapshot!(screen(
        &Desk::new().check("echo-game", "for _ in range(3):\n    print(int(input()) + 1, flush=True)\n")
    ));
}

#[test]
fn a_breaker_shows_what_the_target_printed() {
    let desk = Desk::new();
    let harmless = desk.write("in.txt", "2\n1 2\n").run("check break-total in.txt");
    let breaking = desk.write("in.txt", "2\n1 1\n").run("check break-total in.txt");
    assert_snapshot!(format!("{}\n{}", screen(&harmless), screen(&breaking)));
}

#[test]
fn a_token_that_is_no_number_is_quoted() {
    let ran = Desk::new().write("in.txt", "2\n1, 2\n").run("check break-total in.txt");
    assert!(ran.stdout.contains("`1,`."), "{}", ran.stdout);
}

#[test]
fn a_crash_shows_the_learners_own_traceback() {
    let ran = Desk::new().check("total", "n = input()\nprint([][0])\n");
    assert!(ran.stdout.starts_with("✗ Runtime error · 0/100 · total · Python\n"), "{}", ran.stdout);
    assert!(ran.stdout.contains("my.py\", line 2") && ran.stdout.contains("IndexError"), "{}", ran.stdout);
}

#[test]
fn a_counterexample_does_not_repeat_the_traceback_above_it() {
    let ran = Desk::new().write("my.py", "print([][0])\n").run("check total my.py");
    assert!(ran.stdout.contains("Smallest input that fails"), "{}", ran.stdout);
    assert_eq!(ran.stdout.matches("Traceback").count(), 1, "{}", ran.stdout);
}

#[test]
fn a_line_printed_before_an_endless_loop_is_shown() {
    let desk = Desk::new();
    desk.write("course/words/problem.yaml", "title: Words\nlimits: {time: 200ms}\n");
    let ran = desk.check("words", "print('got here')\nwhile True: pass\n");
    assert!(ran.stdout.starts_with("✗ Did not finish in time") && ran.stdout.contains("got here"), "{}", ran.stdout);
}

#[test]
fn a_huge_output_still_fits_on_a_screen() {
    let desk = Desk::new();
    for source in ["print('x' * 3_000_000)", "print('1\\n' * 1_000_000)", "import sys\nsys.exit('no\\n' * 100_000)"] {
        let ran = desk.check("total", source);
        assert_eq!(ran.status, 1);
        assert!(ran.stdout.lines().count() < 45 && ran.stdout.contains('…'), "{}", ran.stdout);
    }
}

#[test]
fn a_submission_cannot_steer_the_terminal() {
    let desk = Desk::new();
    let shout = "import sys\ns = '\\x1b]0;owned\\x07\\x1b[2J\\r\\x9b\\u202e'\nprint(s)\nprint(s, file=sys.stderr)\n";
    let function = format!("{shout}def largest(items):\n    return s\n");
    for (problem, source) in
        [("total", shout), ("echo-game", shout), ("largest", &function), ("total", "x = \x1b]0;owned\x07")]
    {
        let mut command = desk.write("\x1b]0;.py", source).command(&format!("check {problem} \x1b]0;.py --no-explain"));
        let ran = run(command.env("CLICOLOR_FORCE", "1"));
        let text = ran.stdout + &ran.stderr;
        assert!(text.contains("\\x1b]0;"), "{text}");
        for raw in ["\x1b]", "\x1b[2J", "\x07", "\r", "\u{9b}", "\u{202e}"] {
            assert!(!text.contains(raw), "{raw:?} in {text:?}");
        }
    }
}

#[test]
fn a_narrow_terminal_gets_each_block_under_its_label() {
    let desk = Desk::new();
    desk.write("my.py", "print(input())\nprint('blue fish' + ' and chips' * 30)\n");
    let ran = run(desk.command("check words my.py --no-explain").env("COLUMNS", "30"));
    assert!(ran.stdout.lines().all(|line| line.width() <= 30 || line.contains("grader ")), "{}", ran.stdout);
    assert_snapshot!(screen(&ran));
}

#[test]
fn in_arabic_data_stands_on_lines_of_its_own() {
    let ran = Desk::new().write("my.py", "print(0)").run("check total my.py --no-explain --locale ar");
    assert!(ran.stdout.contains("  المدخلات\n    2\n    1 2\n"), "{}", ran.stdout);
}

#[test]
fn all_lists_the_other_failures() {
    let ran = Desk::new().write("my.py", SMALL_TOTAL).run("check total my.py --no-explain --all");
    assert!(ran.stdout.contains("Also failed   large / 2 (its data is hidden): Wrong answer"), "{}", ran.stdout);
}

#[test]
fn a_closed_pipe_leaves_the_exit_status_alone() {
    let desk = Desk::new();
    desk.write("my.py", SMALL_TOTAL);
    for (words, status) in [("check total my.py --no-explain", 1), ("list --json", 0), ("completions bash", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = run(desk.command(words).stdout(writer).stderr(Stdio::piped()));
        assert_eq!((ran.status, ran.stderr.as_str()), (status, ""), "{words}");
    }
}

#[test]
fn the_none_tier_warns_on_standard_error() {
    let ran = Desk::new().write("my.py", RIGHT_TOTAL).run("check total my.py --isolation none --json");
    assert_eq!(ran.json()["isolation"], "none");
    assert!(ran.stderr.starts_with("warning: no sandbox"), "{}", ran.stderr);
}

#[test]
fn bad_input_names_its_cause_and_the_way_out() {
    let desk = Desk::new();
    desk.write("my.txt", "print(1)").write("my.c", "int main() {}").write("a.py", b"\x7fELF\0\0\0\x01\0\0\x02");
    let said = ["total my.txt", "words my.c", "total a.py", "total course"]
        .map(|words| screen(&desk.run(&format!("check {words}"))));
    assert_snapshot!(said.join("\n"));
    let missing = desk.run("check total gone.py --json");
    assert_eq!((missing.status, missing.stdout.as_str()), (2, ""));
    assert!(missing.stderr.starts_with("error: there is no file gone.py\n  help: "), "{}", missing.stderr);
}
