//! Lasting ids for quick checks and their options, so that an edit of a lesson moves no stored answer.
//!
//! The database keeps every question that a lesson has had. After an edit, each question and option takes the id of
//! the old one that it is, or is a rewording of. A lesson's first ids are its positions, which earlier releases stored.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::problem::{Choice, Lesson, Localized, QuickCheck};
use crate::service::store::Store;

/// The least similarity, from 0 to 1, of a text and its rewording.
const MIN_SIMILARITY: f64 = 0.5;
/// A shorter reason, such as "Yes.", fits any question.
const MIN_REASON_WORDS: usize = 3;
/// Added for an unchanged text, so that it wins over any rewording.
const SAME_TEXT: f64 = 10.0;

/// The ids of one quick check.
#[derive(Debug, PartialEq)]
pub struct Ids {
    pub question: u32,
    pub options: Vec<u32>,
}

/// A question's or an option's id is its position in the list of these, which only grows.
#[derive(Clone, Serialize, Deserialize)]
struct Known<T> {
    latest: T,
    /// Only its exact text brings a removed one back.
    is_removed: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct History {
    checks: Vec<Known<QuickCheck>>,
    /// For each of `checks`.
    options: Vec<Vec<Known<Choice>>>,
}

/// In the order of the lesson's quick checks. It records the lesson as the latest version.
pub async fn of(store: &Store, lesson: &Lesson) -> sqlx::Result<Vec<Ids>> {
    loop {
        let stored = store.quick_check_history(&lesson.id).await?;
        let history = stored.as_deref().map(serde_json::from_str::<History>).transpose();
        let mut history = history.map_err(|error| sqlx::Error::Decode(error.into()))?.unwrap_or_default();
        let ids = history.update(&lesson.quick_checks);
        let text = serde_json::json!(history).to_string();
        // Another request or server may have written meanwhile.
        if stored.as_ref() == Some(&text) || store.set_quick_check_history(&lesson.id, stored, &text).await? {
            return Ok(ids);
        }
    }
}

/// Records the lessons as they are served now. A failure is made good when a lesson is next read.
pub async fn record(store: &Store, lessons: &[Lesson]) {
    for lesson in lessons {
        if let Err(error) = of(store, lesson).await {
            tracing::warn!(lesson = lesson.id, %error, "cannot record the quick checks");
        }
    }
}

impl History {
    fn update(&mut self, checks: &[QuickCheck]) -> Vec<Ids> {
        let questions = assign(&mut self.checks, checks, match_check);
        self.options.resize_with(self.checks.len(), Vec::new);
        let ids = questions.into_iter().zip(checks).map(|(question, check)| Ids {
            question,
            options: assign(&mut self.options[question as usize], &check.options, match_option),
        });
        ids.collect()
    }
}

/// Pairs old with new, best match first and then the oldest. What has no match gets a new id.
fn assign<T: Clone + PartialEq>(known: &mut Vec<Known<T>>, items: &[T], score: fn(&T, &T) -> Option<f64>) -> Vec<u32> {
    let mut ids: Vec<Option<usize>> = vec![None; items.len()];
    let mut taken = HashSet::new();
    // Nearly always nothing has changed, and this spares the comparisons below.
    for (item, slot) in items.iter().zip(&mut ids) {
        *slot = (0..known.len()).find(|id| known[*id].latest == *item && taken.insert(*id));
    }
    let mut pairs = Vec::new();
    for (position, item) in items.iter().enumerate().filter(|(position, _)| ids[*position].is_none()) {
        for (id, old) in known.iter().enumerate().filter(|(id, _)| !taken.contains(id)) {
            let found = score(&old.latest, item).filter(|score| !old.is_removed || *score >= SAME_TEXT);
            pairs.extend(found.map(|score| (score, id, position)));
        }
    }
    pairs.sort_by(|one, other| other.0.total_cmp(&one.0).then((one.1, one.2).cmp(&(other.1, other.2))));
    for (_, id, position) in pairs {
        if ids[position].is_none() && taken.insert(id) {
            ids[position] = Some(id);
        }
    }
    known.iter_mut().for_each(|old| old.is_removed = true);
    let place = |(item, id): (&T, Option<usize>)| {
        let (current, id) = (Known { latest: item.clone(), is_removed: false }, id.unwrap_or(known.len()));
        if id == known.len() {
            known.push(current)
        } else {
            known[id] = current
        }
        id as u32
    };
    items.iter().zip(ids).map(place).collect()
}

fn match_check(old: &QuickCheck, new: &QuickCheck) -> Option<f64> {
    let overlap = |part: fn(&Choice) -> &Localized<String>| {
        let best = |one: &Choice| new.options.iter().map(|it| similarity(part(one), part(it))).fold(0.0, f64::max);
        old.options.iter().map(best).sum::<f64>() / old.options.len() as f64
    };
    let question = similarity(&old.question, &new.question);
    let score = (2.0 * question + overlap(|it| &it.text) + overlap(|it| &it.reason)) / 4.0;
    if is_same(&old.question, &new.question) {
        return Some(SAME_TEXT + score);
    }
    // A rewording asks about the same numbers, and has the same right answer.
    let [old_right, new_right] = [old, new].map(|check| check.options.iter().find(|option| option.correct));
    let (old_right, new_right) = (old_right?, new_right?);
    let was_wrong = old.options.iter().any(|option| !option.correct && is_same(&option.text, &new_right.text));
    let has_own_reason = old_right.reason.0.values().any(|it| it.split_whitespace().count() >= MIN_REASON_WORDS);
    let keeps_answer = !was_wrong
        && match_option(old_right, new_right).is_some()
        && (has_own_reason || similarity(&old_right.text, &new_right.text) >= MIN_SIMILARITY);
    (score >= MIN_SIMILARITY && keeps_answer && !numbers_differ(&old.question, &new.question)).then_some(score)
}

fn match_option(old: &Choice, new: &Choice) -> Option<f64> {
    let (text, reason) = (similarity(&old.text, &new.text), similarity(&old.reason, &new.reason));
    if is_same(&old.text, &new.text) {
        return Some(SAME_TEXT + reason);
    }
    let is_alike = text >= MIN_SIMILARITY || is_same(&old.reason, &new.reason);
    (is_alike && old.correct == new.correct && !numbers_differ(&old.text, &new.text)).then_some(text + reason)
}

/// Each locale's old and new text. With no locale in common, the two default texts.
fn versions<'a>(old: &'a Localized<String>, new: &'a Localized<String>) -> Vec<(&'a String, &'a String)> {
    let shared: Vec<_> = old.0.iter().filter_map(|(locale, text)| Some((text, new.0.get(locale)?))).collect();
    if shared.is_empty() { old.get("en").zip(new.get("en")).into_iter().collect() } else { shared }
}

fn is_same(old: &Localized<String>, new: &Localized<String>) -> bool {
    versions(old, new).iter().any(|(old, new)| old == new)
}

fn similarity(old: &Localized<String>, new: &Localized<String>) -> f64 {
    let dice = |(old, new): (&String, &String)| strsim::sorensen_dice(&old.to_lowercase(), &new.to_lowercase());
    versions(old, new).into_iter().map(dice).fold(0.0, f64::max)
}

/// Whether each has a number that the other lacks.
fn numbers_differ(old: &Localized<String>, new: &Localized<String>) -> bool {
    fn numbers(text: &str) -> HashSet<&str> {
        text.split(|it: char| !it.is_numeric()).filter(|number| !number.is_empty()).collect()
    }
    versions(old, new).iter().all(|(old, new)| {
        let (old, new) = (numbers(old), numbers(new));
        !old.is_subset(&new) && !new.is_subset(&old)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From `question | option: reason | *right option: reason`.
    fn check(text: &str) -> QuickCheck {
        let english = |text: &str| Localized([("en".to_owned(), text.to_owned())].into());
        let (question, options) = text.split_once(" | ").unwrap();
        let option = |option: &str| {
            let (text, reason) = option.trim_start_matches('*').split_once(": ").unwrap();
            Choice { text: english(text), correct: option.starts_with('*'), reason: english(reason) }
        };
        QuickCheck { question: english(question), options: options.split(" | ").map(option).collect() }
    }

    /// The last version's ids, each question's before its options'.
    fn ids_after(versions: &[&[&str]]) -> Vec<Vec<u32>> {
        let mut history = History::default();
        let mut last = Vec::new();
        for version in versions {
            last = history.update(&version.iter().map(|text| check(text)).collect::<Vec<_>>());
        }
        last.into_iter().map(|ids| [vec![ids.question], ids.options].concat()).collect()
    }

    const EVEN: &str = "Which number is even? | one: It is odd. | *two: It splits in halves.";
    const SUM: &str = "What is 2 + 2? | 3: No. | *4: Yes. | 5: No.";

    #[test]
    fn ids_follow_questions_and_options_that_move() {
        let shuffled = "What is 2 + 2? | 6: No. | 5: No. | *4: Yes. | 3: No.";
        let twin = "What is 2 + 3? | 3: No. | 4: No. | *5: Yes.";
        assert_eq!(ids_after(&[&[EVEN, SUM]]), [vec![0, 0, 1], vec![1, 0, 1, 2]]);
        let moved = ids_after(&[&[EVEN, SUM], &[twin, shuffled, EVEN]]);
        assert_eq!(moved, [vec![2, 0, 1, 2], vec![1, 3, 2, 1, 0], vec![0, 0, 1]]);
    }

    #[test]
    fn a_rewording_keeps_its_id() {
        for reworded in [
            "Which of these numbers is even? | *the number two: It splits in halves. | a single one: It is odd.",
            "Pick a multiple of a pair. | *two: It splits in halves. | one: It is odd.",
            "Which number is even? | *two: Right! | one: Try dividing it.",
        ] {
            assert_eq!(ids_after(&[&[EVEN, SUM], &[SUM, reworded]])[1], [0, 1, 0], "{reworded}");
        }
    }

    #[test]
    fn a_different_question_or_option_takes_no_old_id() {
        for other in ["What is 3 + 1? | 3: No. | *4: Yes. | 5: No.", "What is 2 - 2 + 3? | *3: Yes. | 4: No.", EVEN] {
            assert_eq!(ids_after(&[&[SUM], &[other]])[0][0], 1, "{other}");
        }
        let france = "What is the capital of France? | *Paris: Yes. | Madrid: No.";
        for spain in ["*Madrid: Yes. | Paris: No.", "*Toledo: Yes. | Lisbon: No."] {
            let spain = format!("What is the capital of Spain? | {spain}");
            assert_eq!(ids_after(&[&[france], &[&spain]])[0][0], 1, "{spain}");
        }
        assert_eq!(ids_after(&[&[SUM], &[&SUM.replace('5', "22")]]), [[0, 0, 1, 3]]);
    }

    #[test]
    fn a_question_that_is_put_back_or_was_copied_keeps_its_id() {
        assert_eq!(ids_after(&[&[EVEN, SUM], &[SUM], &[SUM, EVEN]])[1], [0, 0, 1]);
        assert_eq!(ids_after(&[&[SUM], &[SUM, SUM], &[EVEN, SUM]])[1], [0, 0, 1, 2]);
    }
}
