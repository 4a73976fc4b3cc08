use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cursor::LOOKAHEAD_BYTES;
use super::*;

const TOKENS: Comparer = Comparer::Tokens { ignore_case: false };
const ANY_CASE: Comparer = Comparer::Tokens { ignore_case: true };
const FLOAT: Comparer = Comparer::Float { tolerance: 1e-6 };

fn kattis(args: &str) -> Comparer {
    Comparer::Kattis(KattisFlags::parse(&args.split_whitespace().map(str::to_owned).collect::<Vec<_>>()).unwrap())
}

fn words(judgement: Judgement) -> String {
    match judgement {
        Judgement::Accept => "accept".to_owned(),
        Judgement::Reject(message) => {
            message.args.iter().fold(message.id, |text, (key, value)| format!("{text} {key}={value}"))
        }
    }
}

fn says(comparer: &Comparer, answer: &str, output: &str) -> String {
    words(comparer.check(&Blob::default(), &answer.into(), &output.into()).unwrap())
}

#[track_caller]
fn judges(comparer: &Comparer, answer: &str, right: &[&str], wrong: &[&str]) {
    for output in right {
        assert_eq!(says(comparer, answer, output), "accept", "{output:.80?}");
    }
    for output in wrong {
        assert_ne!(says(comparer, answer, output), "accept", "{output:.80?}");
    }
}

#[test]
fn tokens_forgive_white_space_and_nothing_else() {
    judges(&TOKENS, "Yes 12\n", &["Yes 12", " Yes\r\n\x0b12\t\n\n"], &["yes 12", "Yes 1 2", "Yes 123", "Yes 1", ""]);
    judges(&ANY_CASE, "Öl 7", &["öL 7"], &["Ol 7", "Öl 07"]);
}

#[test]
fn lines_forgive_only_trailing_white_space() {
    let wrong = ["a  b\nc", " a b\nc", "a b c", "a b\n\nc", "a b", "a b\nc\nd", "a b\ncd"];
    judges(&Comparer::Lines, "a b\nc\n", &["a b \t\r\nc", "a b\nc \n\n \n"], &wrong);
}

#[test]
fn exact_forgives_line_endings_and_a_final_one_that_the_answer_lacks() {
    judges(&Comparer::Exact, "a\nb", &["a\r\nb", "a\r\r\nb\r\n", "a\nb\n"], &["a\nb\n\n", "a \nb", "a\nb ", "a\rb"]);
    judges(&Comparer::Exact, "a\n", &["a\r\n"], &["a", "a\n\n", "a\r\n\r\n", ""]);
}

#[test]
fn nan_and_infinity_match_only_themselves() {
    judges(&FLOAT, "1.5", &["1.500001", "15e-1"], &["nan", "inf", "1.50001", "1.5x", "1,5"]);
    judges(&FLOAT, "inf", &["Infinity"], &["0", "-inf", "1e999", "nan"]);
    judges(&FLOAT, "nan", &["NaN", "-nan"], &["0", "inf"]);
    judges(&FLOAT, "0.3", &["0.300001", "0.299999"], &["0.3000011"]);
}

#[test]
fn integers_must_be_equal_except_in_a_kattis_package() {
    judges(&FLOAT, "1000000 0.5", &["1000000.0 .5"], &["1000001 0.5"]);
    judges(&FLOAT, "0 123456789012345678901234", &["-0 +123456789012345678901234"], &["0 123456789012345678901235"]);
    judges(&kattis("float_tolerance 1e-6"), "1000000 0.5", &["1000001 0.5"], &["1000002 0.5"]);
}

#[test]
fn each_kattis_flag_has_its_effect() {
    judges(&kattis(""), "Yes 1.0 Ö", &["yES\n1.0 Ö"], &["Yes 1.00 Ö", "Yes 1.0 ö"]);
    judges(&kattis("case_sensitive"), "Yes", &["Yes\n"], &["yes"]);
    judges(&kattis("space_change_sensitive"), "a  b\n", &["A  B\n"], &["a b\n", "a   b\n", "a  b", " a  b\n"]);
    judges(&kattis("float_absolute_tolerance 0.5"), "100 INF", &["100.5 inf"], &["101 INF", "100 infinity", "nan INF"]);
    judges(&kattis("float_relative_tolerance 0.1"), "100 0", &["109 0.0"], &["111 0", "100 0.01"]);
    assert!(KattisFlags::parse(&["float_tolerance".to_owned()]).is_err());
    assert!(KattisFlags::parse(&["case_insensitive".to_owned()]).is_err());
}

#[test]
fn a_rejection_says_where_and_what() {
    let token = r#"compare-token line=2 token=3 expected="5" found="6""#;
    assert_eq!(says(&TOKENS, "1 2 3 4 5", "1 2\n 3 4 6"), token);
    assert_eq!(says(&TOKENS, "1\n2", "1"), r#"compare-missing line=2 expected="2""#);
    assert_eq!(says(&TOKENS, "1", "1\n\n\x1b[2J"), r#"compare-extra line=3 found="\u{1b}[2J""#);
    assert_eq!(says(&TOKENS, "1", " \n"), r#"compare-empty expected="1""#);
    assert_eq!(says(&Comparer::Exact, "é\n", "é \n"), r#"compare-line column=2 expected="é" found="é·" line=1"#);
    assert_eq!(says(&Comparer::Exact, "a\n", "a"), "compare-no-final-newline line=1");
    assert_eq!(says(&Comparer::Exact, "a\n", "a\n\n"), r#"compare-extra-line found="" line=2"#);
    assert_eq!(says(&Comparer::Exact, "a\nb\n", "a\n"), r#"compare-missing-line expected="b" line=2"#);
}

#[test]
fn a_token_longer_than_any_buffer_is_compared_to_its_end() {
    let long = "x".repeat(5 * LOOKAHEAD_BYTES);
    for comparer in [TOKENS, ANY_CASE, FLOAT, Comparer::Lines, Comparer::Exact, kattis("")] {
        let [same, other, shorter, longer] = ["a\n", "b", "", "aa"].map(|end| format!("{long}{end}"));
        judges(&comparer, &format!("{long}a"), &[&same], &[&other, &shorter, &longer, "x"]);
        let message = says(&comparer, &same, &other);
        assert!(message.len() < 200 && message.contains("xa\"") && message.contains("xb\""), "{message}");
    }
}

#[test]
fn a_returned_value_is_compared_item_by_item() {
    let ty = &"tuple<int, list<float>>".parse().unwrap();
    let nested = |last| Value::List(vec![Value::Int(1), Value::List(vec![Value::Float(last)])]);
    assert_eq!(words(FLOAT.check_value(&nested(0.5), &nested(0.5000001), ty)), "accept");
    let inner = words(TOKENS.check_value(&nested(0.5), &nested(f64::NAN), ty));
    assert_eq!(inner, "compare-value-at expected=0.5 found=NaN position=[1][0]");
    assert_eq!(words(TOKENS.check_value(&nested(0.5), &Value::List(vec![]), ty)), "compare-length expected=2 found=0");
    assert_ne!(words(FLOAT.check_value(&Value::Int(10_000_000), &Value::Int(10_000_001), &Type::Int)), "accept");
    let text = |text: &str| Value::String(text.to_owned());
    assert_eq!(words(ANY_CASE.check_value(&text("a b"), &text("A B"), &Type::String)), "accept");
    assert_ne!(words(ANY_CASE.check_value(&text("a b"), &text("a  b"), &Type::String)), "accept");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The padding puts the texts astride the end of the first buffer.
    #[test]
    fn streaming_agrees_with_comparing_whole_texts(answer in "[a \n]{0,5}", output in "[a \n]{0,5}", gap in 0..6usize) {
        let padding = "ab\n".repeat(4 * LOOKAHEAD_BYTES / 3 - 2) + &"c".repeat(gap);
        let accepts = |comparer| {
            says(&comparer, &format!("{padding}{answer}"), &format!("{padding}{output}")) == "accept"
        };
        let [answer, output] = [&answer, &output].map(|text| format!("ab\n{}{text}", "c".repeat(gap)));
        prop_assert_eq!(accepts(TOKENS), answer.split_whitespace().eq(output.split_whitespace()));
        let same_lines = answer.trim_end().lines().map(str::trim_end).eq(output.trim_end().lines().map(str::trim_end));
        prop_assert_eq!(accepts(Comparer::Lines), same_lines);
        let exact = answer == output || (!answer.ends_with('\n') && output == format!("{answer}\n"));
        prop_assert_eq!(accepts(Comparer::Exact), exact);
    }
}
