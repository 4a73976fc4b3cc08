use std::collections::{BTreeMap, HashSet};

fn tally(words: &[String]) -> BTreeMap<String, i64> {
    let mut counts = BTreeMap::new();
    for word in words {
        *counts.entry(word.clone()).or_insert(0) += 1;
    }
    counts
}
fn twice(values: &mut [i64]) { values.iter_mut().for_each(|value| *value *= 2); }
fn push(values: &mut Vec<i32>, value: i32) { values.push(value); }
fn greet(name: &str) { print!("Hello {name}"); }
fn root(n: i64) -> i64 {
    assert!(n >= 0, "negative");
    (n as f64).sqrt() as i64
}
fn tenfold(n: String) -> String { n + "0" }
fn shifted(values: &HashSet<i32>) -> HashSet<i32> { values.iter().map(|value| value + 1).collect() }
