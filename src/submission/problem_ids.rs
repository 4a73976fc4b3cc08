//! The problems of a run, to tell which of them a file is named after.

use super::names::{self, words};

#[derive(Debug)]
pub struct ProblemIds(Vec<String>);

impl ProblemIds {
    pub fn new<'a>(ids: impl Iterator<Item = &'a str>) -> Self {
        Self(ids.map(|id| words(id).concat()).collect())
    }

    pub fn is_single(&self) -> bool {
        self.0.len() == 1
    }

    pub fn is_id(&self, name: &str) -> bool {
        self.0.contains(&words(name).concat())
    }

    pub fn is_named(&self, path: &str) -> bool {
        self.named(path).is_some()
    }

    pub fn is_for_another(&self, path: &str, id: &str) -> bool {
        !self.is_single() && self.named(path).is_some_and(|named| named != words(id).concat())
    }

    /// The words of a name that could be a person's, sorted. `Silva_Ana_NimMove_v2 (1)` has `ana` and `silva`.
    pub fn personal_words(&self, name: &str) -> Vec<String> {
        let mut words = words(names::split_copy(name).map_or(name, |(original, _)| original));
        let runs = (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| start..end));
        if let Some(id) = runs.filter(|run| self.spells_id(&words[run.clone()])).max_by_key(ExactSizeIterator::len) {
            words.drain(id);
        }
        let mut words = names::without_common_words(&words);
        words.sort();
        words
    }

    fn spells_id(&self, words: &[String]) -> bool {
        self.0.iter().any(|id| words.iter().try_fold(id.as_str(), |rest, word| rest.strip_prefix(word)) == Some(""))
    }

    /// The longest id that a run of words spells, in the file's name or else in the nearest folder's.
    pub fn named(&self, path: &str) -> Option<&str> {
        [names::stem(path)].into_iter().chain(names::folder(path).rsplit('/')).find_map(|part| {
            let words = words(part);
            let is_in_name =
                |id: &&String| (1..=words.len()).any(|len| words.windows(len).any(|run| run.concat() == **id));
            self.0.iter().filter(is_in_name).max_by_key(|id| id.len()).map(String::as_str)
        })
    }
}
