//! The scheduler's promise: whatever the order in which tests end, the result is that of running them one by one.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::grade::score;
use crate::problem::{Test, TestInput};

/// For each group, whether it is `scoring: all`, and what each of its tests would give.
type Layout = Vec<(bool, Vec<Verdict>)>;

fn layouts() -> impl Strategy<Value = Layout> {
    let verdict = prop_oneof![
        6 => Just(Verdict::Accepted),
        1 => Just(Verdict::WrongAnswer),
        1 => Just(Verdict::TimeLimit),
        1 => Just(Verdict::GraderError),
    ];
    vec((any::<bool>(), vec(verdict, 1..8)), 1..5)
}

fn groups(layout: &Layout) -> Vec<Group> {
    let test = Test {
        name: String::new(),
        input: TestInput::Generated { seed: 0, size: 0 },
        answer: None,
        setup: Default::default(),
    };
    let group = |(is_all, verdicts): &(bool, Vec<Verdict>)| Group {
        name: String::new(),
        visible: false,
        points: 1.0,
        scoring: if *is_all { Scoring::All } else { Scoring::Each },
        checker: None,
        tests: vec![test.clone(); verdicts.len()],
    };
    layout.iter().map(group).collect()
}

fn in_order(layout: &Layout, options: &Options) -> Vec<Verdict> {
    let mut results: Vec<Verdict> = Vec::new();
    for (is_all, verdicts) in layout {
        let start = results.len();
        for &verdict in verdicts {
            let failed_since = |from: usize| results[from..].iter().any(|verdict| verdict.is_failure());
            let is_skipped = (options.fail_fast && failed_since(0)) || (*is_all && !options.all && failed_since(start));
            results.push(if is_skipped { Verdict::Skipped } else { verdict });
        }
    }
    results
}

/// Each choice picks the next running test to end, and whether it notices a request to stop.
fn overlapping(layout: &Layout, options: &Options, threads: usize, choices: &[(usize, bool)]) -> Vec<Verdict> {
    let groups = groups(layout);
    let places: Vec<_> = (layout.iter().zip(&groups))
        .flat_map(|((_, verdicts), group)| {
            verdicts.iter().enumerate().map(move |(test, &verdict)| (group, test, verdict))
        })
        .collect();
    let (mut slots, mut running, mut announced) = (Slots::new(places.len()), Vec::new(), vec![0; places.len()]);
    for &(choice, notices_stop) in choices.iter().cycle() {
        let claim = || Some(Stop::default()).and_then(|stop| Some((slots.claim(&stop)?, stop)));
        running.extend(std::iter::from_fn(claim).take(threads - running.len()).collect::<Vec<_>>());
        if running.is_empty() {
            break;
        }
        let (index, stop) = running.swap_remove(choice % running.len());
        let (group, test, verdict) = places[index];
        let verdict = if notices_stop && stop.requested().is_some() { Verdict::Skipped } else { verdict };
        slots.finish(index, verdict, skipped_after(group, test, verdict, options), |index, _| announced[index] += 1);
    }
    assert!(announced.iter().all(|&count| count == 1), "{announced:?}");
    slots.take_results().map(|result| result.unwrap_or(Verdict::Skipped)).collect()
}

fn is_fault(layout: &Layout, verdicts: Vec<Verdict>) -> bool {
    let result = |verdict| TestResult {
        group: String::new(),
        name: String::new(),
        visible: false,
        attempt: Attempt::bare(verdict),
    };
    score::has_counted_fault(&groups(layout), &verdicts.into_iter().map(result).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_overlap_gives_the_result_of_running_in_order(
        layout in layouts(),
        (all, fail_fast, threads) in (any::<bool>(), any::<bool>(), 1..9_usize),
        choices in vec((0..840_usize, any::<bool>()), 1..32),
    ) {
        let options = Options { all, fail_fast, ..Options::default() };
        let results = overlapping(&layout, &options, threads, &choices);
        prop_assert_eq!(&results, &in_order(&layout, &options));
        // Running the tests that would be skipped changes nobody's grade into a fault.
        let plain = in_order(&layout, &Options { fail_fast, ..Options::default() });
        prop_assert_eq!(is_fault(&layout, results), plain.contains(&Verdict::GraderError));
    }
}
