//! Programs are simulated here. `tests/all/dialogues.rs` runs real ones.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const TOKENS: Comparer = Comparer::Tokens { ignore_case: false };
/// In a simulated output, where the program reads a line.
const READ: char = '§';

#[derive(Clone, Copy, Debug, PartialEq)]
enum AtEnd {
    /// As Python's `input`.
    Fails,
    /// As `scanf`, and by bad luck with the same output.
    GoesOn,
}

struct Simulated<'a>(&'a str, AtEnd);

impl Rerun for Simulated<'_> {
    fn ending_after(&mut self, lines: usize) -> io::Result<Option<ShortRun>> {
        let has_failed = self.1 == AtEnd::Fails && !self.exits_after(lines)?;
        let output = self.0.split(READ).take(if has_failed { lines + 1 } else { usize::MAX }).collect();
        Ok(Some(ShortRun { output, has_failed }))
    }

    fn exits_after(&mut self, lines: usize) -> io::Result<bool> {
        Ok(self.0.matches(READ).count() <= lines)
    }
}

/// A session that starts with `!` stands for a plain test, whose prompts a reference has shown.
fn judge(session: &str, others: &[&str], comparer: &Comparer, program: &str, at_end: AtEnd) -> Judgement {
    let read = crate::problem::dialogue::parse(session.trim_start_matches('!')).unwrap();
    let is_written = !session.starts_with('!');
    let script =
        Script { stdout: &read.stdout, spans: &read.prompts.spans, typed: read.stdin.lines().collect(), is_written };
    let mut known = KnownAnswers::default();
    known.extend(others.iter().copied());
    let output = program.replace(READ, "");
    for is_right in [true, false] {
        let typed_at = Layout::new(&script, comparer, &output, true, is_right).typed_at;
        assert!(typed_at.is_sorted() && typed_at.iter().all(|&at| output.is_char_boundary(at)), "{program:?}");
    }
    check(&script, comparer, &known, &output, &mut Simulated(program, at_end)).unwrap()
}

fn assert_table(session: &str, others: &[&str], comparer: &Comparer, right: &[&str], wrong: &[&str]) {
    let mut mistakes = Vec::new();
    for (programs, is_right) in [(right, true), (wrong, false)] {
        for (program, at_end) in programs.iter().flat_map(|it| [(it, AtEnd::Fails), (it, AtEnd::GoesOn)]) {
            // A program marked with `~` can be judged only if it fails at the end of its input.
            let judgement = judge(session, others, comparer, program.trim_start_matches('~'), at_end);
            if (judgement == Judgement::Accept) != is_right && !(program.starts_with('~') && at_end == AtEnd::GoesOn) {
                mistakes.push(format!("{program:?} {at_end:?}: {judgement:?}"));
            }
        }
    }
    assert!(mistakes.is_empty(), "for {session:?}:\n{}", mistakes.join("\n"));
}

#[test]
fn any_prompts_pass_and_no_other_total_does() {
    let right = [
        "§§Total: 12\n",
        "§§Total: 12",
        "Start? §End? §Total: 12\n",
        "Start?§End?§Total: 12\n",
        "Start§End§Total: 12\n",
        "Enter number 1:\n§Enter number 2:\n§Total: 12\n",
        "Enter a number from 1 to 10\n§Enter a number from 1 to 10\n§Total: 12\n",
        "§§First\nSecond\nTotal: 12\n",
        "Two numbers, please: §§\nTotal: 12\n\n",
        "First:\n> §Second:\n> §Total: 12\n",
        "Start? (0-100) §End? (0-200) §Total: 12\n",
        "من؟ §إلى؟ §Total: 12\n",
    ];
    let wrong = [
        "",
        "From? §To? §",
        "From? §To? §Total: 112\n",
        "From? §To? §Total: 12 13\n",
        "From? §To? §Sum: 12\n",
        "From? §To? §12\n",
        "From? §To? §Grand Total: 12\n",
        "~§§SubTotal: 12\n",
        "§§Total: 11\nTotal: 12\n",
        "§§Total: 12\nTotal: 13\n",
        "From? §To? §Total: 11 Total: 12\n",
        "From? §To? §Total: 12\nFrom? §",
        "A\nB\nC\n§§Total: 12\n",
    ];
    for session in ["From? <<3>>\nTo? <<5>>\nTotal: 12\n", "<<3>>\n<<5>>\nTotal: 12"] {
        assert_table(session, &[], &TOKENS, &right, &wrong);
    }
    assert_table("!From? <<3>>\nTo? <<5>>\nTotal: 12\n", &[], &TOKENS, &right, &wrong[..11]);
}

#[test]
fn a_prompt_cannot_hide_the_start_of_a_wrong_number() {
    let right =
        ["§12\n", "Number:§12\n", "Enter number 2:§12\n", "Enter number 2 §12\n", "~Enter number 2§12\n", "n = §12\n"];
    let wrong = [
        "§112\n",
        "§-12\n",
        "§0.12\n",
        "Number: §112\n",
        "Number: §-12\n",
        "Number §0.12\n",
        "§1 2 3 4 5 6 7 8 9 10 11 12\n",
        "Number: §11 12\n",
        "Number §10 11 12\n",
        "§11\n12\n",
        "Number: §11\n12\n",
        "§12\n13\n",
        "~§It is not 12\n",
        "~Enter a number from 1 to 12§",
    ];
    for session in ["Number? <<6>>\n12\n", "!<<6>>\n12\n"] {
        assert_table(session, &[], &TOKENS, &right, &wrong);
    }
}

#[test]
fn a_prompt_cannot_hide_the_start_of_a_wrong_word() {
    let right = [
        "Number: §prime\n",
        "Enter a number §prime\n",
        "Prime or not prime? §prime\n",
        "~Which number may be prime\n§prime\n",
        "~I tell if it is prime §prime\n",
    ];
    let wrong = [
        "Number: §Not prime\n",
        "§Not prime\n",
        "Enter a number §not prime\n",
        "§Not prime\nprime\n",
        "§prime\nNot prime\n",
        "Enter a number §Not prime\nprime\n",
        "§Not prime, prime\n",
    ];
    assert_table("Number: <<7>>\nprime\n", &["Not prime"], &TOKENS, &right, &wrong);
    assert_table("Number: <<7>>\nprime\n", &[], &TOKENS, &[], &["Number: §Not prime\n", "~§Not prime\n"]);
    assert_table("<<a>>\nvalid\n", &["invalid"], &TOKENS, &["Code§valid\n"], &["§invalid\n", "Code: §invalid\n"]);
}

#[test]
fn every_answer_in_each_round_does_not_pass() {
    let session = "Guess: <<9>>\nToo high\nGuess: <<2>>\nToo low\nGuess: <<5>>\nRight\n";
    let right = [
        "§Too high\n§Too low\n§Right\n",
        "Try 1\n§Too high\nTry 2\n§Too low\nTry 3\n§Right\n",
        "Go §Too high\nGo §Too low\nGo §Right\n",
    ];
    let wrong = [
        "§Too high\nToo low\n§Too high\nToo low\n§Right\n",
        "Guess: §Too high\nToo low\nGuess: §Too high\nToo low\nGuess: §Right\n",
        "§Too high Too low\n§Too high Too low\n§Right\n",
        "§x Too high\nx Too low\n§x Too high\nx Too low\n§Right\n",
        "§Too low\n§Too high\n§Right\n",
        "§Too high\n§Right\n",
    ];
    for session in [session.to_owned(), format!("!{session}")] {
        assert_table(&session, &[], &TOKENS, &right, &wrong);
    }
}

#[test]
fn a_program_must_ask_again_as_often_as_the_dialogue_does() {
    let session = "Password: <<no>>\nPassword: <<yes>>\nWelcome\n";
    let right = ["§§Welcome\n", "Word? §Word? §Welcome\n", "Word? §Wrong, try again: §Welcome\n", "Word? §§Welcome\n"];
    let wrong =
        ["Word? §Welcome\n", "§Welcome\n", "Word? §Word? §Word? §Welcome\n", "Word?\n§Word?\n§Word?\n§Welcome\n"];
    assert_table(session, &[], &TOKENS, &right, &wrong);
    let session = "Age: <<x>>\nInvalid\nAge: <<7>>\nYou are 7\n";
    let wrong = ["Age: §Age: §You are 7\n", "§Invalid\n§Invalid\n§You are 7\n"];
    assert_table(session, &[], &TOKENS, &["§Invalid\n§You are 7\n"], &wrong);
}

#[test]
fn an_answer_to_the_last_word_is_no_prompt() {
    let right = ["§CAT\n§", "Next\n§CAT\nNext\n§", "Next: §CAT\nNext: §"];
    let wrong = ["§CAT\n§QUIT\n", "Next: §CAT\nNext: §QUIT\n", "~§CAT\n§Bye now\n"];
    for session in ["Word: <<cat>>\nCAT\nWord: <<quit>>\n", "!<<cat>>\n<<quit>>\nCAT\n"] {
        assert_table(session, &[], &TOKENS, &right, &wrong);
    }
}

#[test]
fn the_answers_go_through_the_checker() {
    let float = Comparer::Float { tolerance: 1e-3 };
    assert_table(
        "r? <<1>>\n3.1416\n",
        &[],
        &float,
        &["R:§3.14159\n", "§3.1420\n"],
        &["R: §13.1416\n", "§-3.1416\n", "§3.2\n"],
    );
    let any_case = Comparer::Tokens { ignore_case: true };
    assert_table("? <<1>>\nYes\n", &["No"], &any_case, &["Yes or no? §YES\n"], &["§no\nyes\n", "§NO yes\n"]);
    let (right, wrong) =
        (["Rows: § #\n##\n", "§ #  \n##"], ["§#\n##\n", "§ #\n ##\n", "§ #\n\n##\n", "§###\n #\n##\n"]);
    for session in ["Height: <<2>>\n #\n##\n", "!Height: <<2>>\n #\n##\n"] {
        assert_table(session, &[], &Comparer::Lines, &right, &wrong);
    }
    assert_table("A: <<1>>\nb\n", &[], &Comparer::Exact, &["x? §b\n"], &["x? §b \n", "x? §b", "§b\n\n"]);
    let session = "Sides (2+)? <<6>>\nYou rolled [1-6]\n";
    assert_table(
        session,
        &[],
        &Comparer::Pattern,
        &["§You rolled 4\n", "n:§You rolled 1"],
        &["§You rolled 7\n", "§You rolled 12\n"],
    );
    let session = "A? <<1>>\none\nB? <<2>>\ntwo\n";
    assert_table(session, &[], &Comparer::Contains, &["x:§one !\ny:§so two\n"], &["§two\n§one\n", "§none\n§two\n"]);
}

#[test]
fn a_rejection_names_the_answer_and_not_the_prompts() {
    let why = |program| match judge("From? <<3>>\nTo? <<5>>\nTotal: 12\n", &[], &TOKENS, program, AtEnd::Fails) {
        Judgement::Reject(why) => crate::locale::Locale::ENGLISH.translate(&why),
        Judgement::Accept => String::new(),
    };
    assert_eq!(why("A: §B: §Total: 7\n"), r#"Expected the answer "Total: 12", found "Total: 7"."#);
    assert_eq!(why("A: §B: §Grand Total: 12\n"), r#"Expected the answer "Total: 12", found "Grand Total: 12"."#);
    assert_eq!(why("A\n§B\n§Sum 12\n"), r#"Expected the answer "Total: 12", found "Sum 12"."#);
    assert_eq!(why("A: §B: §"), r#"The answer "Total: 12" is missing."#);
}

#[test]
fn a_long_output_that_repeats_itself_is_judged_with_bounded_work() {
    let session = format!("!{}{}", "<<1>>\n".repeat(1500), "1\n".repeat(1500));
    assert_table(
        &session,
        &[],
        &TOKENS,
        &[&"n: §1\n".repeat(1500)],
        &[&format!("{}\n{}2\n", "1 ".repeat(1500), "1\n".repeat(1499))],
    );
}

fn answers() -> impl Strategy<Value = Vec<String>> {
    let answer = prop_oneof![
        prop::sample::select(&["prime", "Not prime", "Too high", "Too low", "valid", "invalid"][..])
            .prop_map(String::from),
        (-20..130).prop_map(|number: i32| number.to_string()),
        (0..130).prop_map(|number: i32| format!("Total: {number}")),
    ];
    prop::collection::vec(answer, 1..5)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 200, ..Default::default() })]

    #[test]
    fn with_any_prompt_only_the_right_answers_pass(
        answers in answers(),
        others in answers(),
        prompt in "|(Enter|Your|Next) (value|guess|number [0-9]){1}(:|: |\\? |> | |\n|:\n)",
        place in any::<prop::sample::Index>(),
        is_plain: bool,
        fails: bool,
    ) {
        let session: String = answers.iter().map(|answer| format!("Input: <<x>>\n{answer}\n")).collect();
        let session = if is_plain { format!("!{session}") } else { session };
        let known: Vec<_> = answers.iter().chain(&others).map(String::as_str).collect();
        let passes = |printed: &[String]| {
            let program: String = printed.iter().map(|answer| format!("{prompt}{READ}{answer}\n")).collect();
            judge(&session, &known, &TOKENS, &program, if fails { AtEnd::Fails } else { AtEnd::GoesOn }) == Judgement::Accept
        };
        prop_assert!(passes(&answers));
        let (at, other) = (place.index(answers.len()), &others[0]);
        let own = &answers[at];
        // `Enter value 0` is a fair prompt, unless a run that ends at this very place tells otherwise.
        let is_unmarked = prompt.ends_with(' ') && !ends_with_mark(&prompt);
        prop_assume!(!is_unmarked || fails && !is_plain || other.parse::<i32>().is_err() && own.parse::<i32>().is_err());
        for printed in [other.clone(), format!("{own}\n{other}"), format!("{other}\n{own}"), format!("{own} {other}")] {
            let mut changed = answers.clone();
            changed[at] = printed;
            prop_assert!(changed == answers || !passes(&changed), "{changed:?}");
        }
    }

    #[test]
    fn no_text_makes_the_checker_fail(session in "([a1:?> é\n]|<<x>>\n){0,12}", program in "[a1:?> é؟(§\n)]{0,24}") {
        for comparer in [TOKENS, Comparer::Lines, Comparer::Exact, Comparer::Contains] {
            judge(&session, &["a"], &comparer, &program, AtEnd::Fails);
            judge(&format!("!{session}"), &[], &comparer, &program, AtEnd::GoesOn);
        }
    }
}
