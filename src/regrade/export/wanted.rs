//! The problems of a run, to tell which of them a file's name speaks of.

use super::names::{self, words};

#[derive(Debug)]
pub struct Wanted(Vec<String>);

impl Wanted {
    pub fn new<'a>(ids: impl Iterator<Item = &'a str>) -> Self {
        Self(ids.map(|id| words(id).concat()).collect())
    }

    pub(super) fn is_one(&self) -> bool {
        self.0.len() == 1
    }

    pub(super) fn is_id(&self, name: &str) -> bool {
        self.0.contains(&words(name).concat())
    }

    pub(super) fn is_named(&self, path: &str) -> bool {
        self.named(path).is_some()
    }

    pub(super) fn is_for_another(&self, path: &str, id: &str) -> bool {
        !self.is_one() && self.named(path).is_some_and(|named| named != words(id).concat())
    }

    /// The longest id that a run of words spells, in the file's name or else in the nearest folder's.
    fn named(&self, path: &str) -> Option<&str> {
        [names::stem(path)].into_iter().chain(names::folder(path).rsplit('/')).find_map(|part| {
            let words = words(part);
            let spelt = |id: &&String| (1..=words.len()).any(|len| words.windows(len).any(|run| run.concat() == **id));
            self.0.iter().filter(spelt).max_by_key(|id| id.len()).map(String::as_str)
        })
    }
}
