use std::collections::HashMap;

use super::*;
use crate::problem::Course;
use crate::problem::input::InputFormat;
use crate::problem::input::random::Random;

const PILES: &str = "input: [{n: {min: 1, max: 1000}}, {piles: {length: n, min: 0, max: 10^18}}]";
const SIGNED: &str = "input: [{n: {min: 0, max: 1000}}, {values: {length: n, min: -10^9, max: 10^9}}]";

fn format(description: &str) -> InputFormat {
    let folder = tempfile::tempdir().unwrap();
    let problem = format!("title: T\nreference: {{builtin: nim-winner}}\n{description}");
    std::fs::write(folder.path().join("problem.yaml"), problem).unwrap();
    std::fs::write(folder.path().join("tests.yaml"), "tests: [{generate: {seed: 1}}]").unwrap();
    Course::bundled().problem(folder.path().to_str().unwrap()).unwrap().input.unwrap()
}

fn numbers(text: &str) -> Vec<i128> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Remembers its answers, as the real one does.
struct Predicate<'a> {
    fails: &'a dyn Fn(&str) -> bool,
    asked: HashMap<String, bool>,
}

impl Oracle for Predicate<'_> {
    fn first_failing(&mut self, inputs: &mut dyn Iterator<Item = String>) -> Option<usize> {
        let mut answers = inputs.map(|input| *self.asked.entry(input).or_insert_with_key(|input| (self.fails)(input)));
        answers.position(|fails| fails)
    }

    fn is_exhausted(&self) -> bool {
        false
    }
}

/// The smallest input on one line, and how many runs it took.
fn shrunk<S: Shrinkable>(start: S, fails: &dyn Fn(&str) -> bool) -> (String, usize) {
    assert!(fails(&start.text()), "{} does not fail", start.text());
    let mut oracle = Predicate { fails, asked: HashMap::new() };
    let smallest = Shrinker::shrink(start, &mut oracle).text();
    (smallest.split_whitespace().collect::<Vec<_>>().join(" "), oracle.asked.len())
}

fn shrunk_within(description: &str, start: &str, fails: impl Fn(&str) -> bool) -> String {
    let format = format(description);
    let checked = |input: &str| {
        assert_eq!(format.validate(input), Ok(()), "{input}");
        fails(input)
    };
    let (smallest, runs) = shrunk(Described::read(&format, start).unwrap(), &checked);
    assert!(runs < 2500, "{runs} runs for {smallest}");
    smallest
}

fn shrunk_list(description: &str, start: &[i64], fails: impl Fn(&[i128]) -> bool) -> String {
    let words: Vec<_> = start.iter().map(i64::to_string).collect();
    shrunk_within(description, &format!("{}\n{}\n", start.len(), words.join(" ")), |input| fails(&numbers(input)[1..]))
}

#[test]
fn a_boundary_is_met_exactly() {
    let start = [5, 987_654_321_987_654_321, 77];
    assert_eq!(shrunk_list(PILES, &start, |it| it.iter().any(|&pile| pile > i32::MAX.into())), "1 2147483648");
    assert_eq!(shrunk_list(PILES, &start, |it| it.iter().any(|&pile| pile > 123_456_789_012)), "1 123456789013");
    assert_eq!(
        shrunk_list(PILES, &start, |it| it.iter().any(|&pile| pile as f64 as i128 != pile)),
        "1 9007199254740993"
    );
    assert_eq!(shrunk_list(PILES, &start, |it| it.iter().any(|&pile| pile > 5000 && pile % 2 == 1)), "1 5001");
    assert_eq!(shrunk_list(SIGNED, &[3, -900_000], |it| it.iter().any(|&value| value < -4321)), "1 -4322");
}

#[test]
fn a_sum_or_a_product_is_shared_out_over_the_fewest_items() {
    let overflows = |total: i128| i32::try_from(total).is_err();
    let sum = shrunk_list(SIGNED, &[-400_000_000; 7], |it| overflows(it.iter().sum()));
    assert_eq!(sum, "3 715827882 715827883 715827883");
    let product = shrunk_list(SIGNED, &[3, 900_000_000], |it| it.len() >= 2 && overflows(it[0] * it[1]));
    assert_eq!(product, "2 46341 46341");
}

#[test]
fn equal_and_related_values_go_down_together() {
    let large = 555_555_555_555;
    let equal = |it: &[i128]| it.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 70_000);
    assert_eq!(shrunk_list(PILES, &[9, large, large, 4], equal), "2 70001 70001");
    let apart = |it: &[i128]| it.windows(2).any(|pair| pair[0] - pair[1] == 17 && pair[1] > 70_000);
    assert_eq!(shrunk_list(PILES, &[9, large + 17, large, 4], apart), "2 70018 70001");
}

#[test]
fn a_failure_that_needs_a_long_input_ends_at_the_exact_length() {
    let start: Vec<i64> = (0..300).map(|index| index * 7919 % 1009).collect();
    assert_eq!(shrunk_list(PILES, &start, |it| it.len() > 100), format!("101{}", " 0".repeat(101)));
}

#[test]
fn rows_strings_and_dependent_bounds_stay_valid() {
    let graph = "input:
      - {n: {min: 2, max: 50}, m: {min: 0, max: 2 * n}}
      - {repeat: m, lines: [{u: {min: 1, max: n - 1}, v: {min: u + 1, max: n}}]}";
    let has_path = |input: &str| {
        let edges: Vec<_> = numbers(input)[2..].chunks(2).map(<[_]>::to_vec).collect();
        edges.iter().any(|first| edges.iter().any(|second| first[1] == second[0]))
    };
    assert_eq!(shrunk_within(graph, "40 4\n3 9\n20 31\n1 2\n31 38\n", has_path), "3 2 1 2 2 3");
    let word = "input: [{word: {type: string, length: {min: 1, max: 30}, alphabet: a-z}}]";
    assert_eq!(shrunk_within(word, "thequickbrownfox\n", |it| it.contains('q') && it.contains('w')), "qw");
    let set = "input: [{k: {min: 1, max: 20}}, {moves: {length: k, min: 1, max: 99, distinct: true, sorted: true}}]";
    assert_eq!(shrunk_list(set, &[4, 17, 30, 55, 80, 98], |it| it.len() > 3), "4 1 2 3 4");
}

#[test]
fn where_small_inputs_can_be_listed_in_full_none_smaller_fails() {
    let description = "input: [{n: {min: 0, max: 3}}, {values: {length: n, min: -3, max: 4}}]";
    let format = format(description);
    let mut all = vec![vec![]];
    for length in 1..=3 {
        all.extend(
            (0..8_i64.pow(length)).map(|code| (0..length).map(|at| code / 8_i64.pow(at) % 8 - 3).collect::<Vec<_>>()),
        );
    }
    let text =
        |list: &[i64]| format!("{}\n{}\n", list.len(), list.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
    let mut texts: Vec<_> = all.iter().map(|list| text(list)).collect();
    let mut listed: Vec<_> = smallest_first(&format).flatten().collect();
    texts.sort();
    listed.sort();
    assert_eq!(listed, texts);

    // Failures scattered at random give the passes nothing to follow.
    let mut random = Random::new(7, 0);
    for _ in 0..25 {
        let failing: Vec<_> = (0..6).map(|_| random.pick(&all)).collect();
        let size = |list: &&Vec<i64>| (list.len(), list.iter().map(|value| value.abs()).sum::<i64>());
        let (least, most) = (failing.iter().min_by_key(size).unwrap(), failing.iter().max_by_key(size).unwrap());
        let found = shrunk_within(description, &text(most), |input| failing.iter().any(|it| text(it) == input));
        let found: Vec<i64> = numbers(&found)[1..].iter().map(|&value| value as i64).collect();
        assert_eq!(size(&&found), size(&least), "{failing:?}");
    }
}

#[test]
fn drawn_and_scaled_inputs_are_valid_for_every_kind_of_field() {
    let format = format(
        "kind: function
function:
  name: f
  returns: int
  params:
    rows: {type: list<list<float>>, min: -2.5, max: 2.5, length: {max: 40}}
    pairs: {type: 'list<tuple<string, bool>>', alphabet: xyz}
    maybe: {type: optional<int>, one_of: [7, -2, 9]}
    set: {type: list<int>, min: -5, max: 60, distinct: true, sorted: true}",
    );
    let drawn = (0..40).flat_map(|seed| [small_random(&format, seed), near_boundaries(&format, seed)]);
    let scaled = FAMILIES.map(|family| family.input(&format, 9).map(|(_, text)| text));
    for input in drawn.chain(scaled).chain(smallest_first(&format).take(40)) {
        let input = input.unwrap();
        assert_eq!(Described::read(&format, &input).map(|it| it.text()), Some(input));
    }
}

#[test]
fn plain_text_shrinks_with_its_counts_under_a_validator() {
    let is_valid = |input: &str| {
        let lines: Vec<_> = input.lines().map(numbers).collect();
        let [n, m] = lines.first().map_or(&[][..], Vec::as_slice)[..] else { return false };
        let is_edge = |line: &Vec<i128>| line.len() == 2 && line.iter().all(|end| (1..=n).contains(end));
        lines.len() as i128 == m + 2 && lines[1].len() as i128 == n && lines[2..].iter().all(is_edge)
    };
    let has_loop = |input: &str| input.lines().skip(2).map(numbers).any(|edge| edge[0] == edge[1]);
    let start = Plain::new("5 4\n10 20 30 40 50\n1 2\n4 4\n5 3\n2 5\n");
    assert_eq!(shrunk(start, &|input| is_valid(input) && has_loop(input)).0, "1 1 0 1 1");
}
