//! The lines of a program that match another.

use serde::{Deserialize, Serialize};

use super::corpus::Corpus;
use super::features::{Fingerprint, read, visit_structure};
use crate::source::SourceFile;

const MAX_LINES: usize = 1000;
/// A statement is marked when most of its features are shared, and they weigh at least this.
const MIN_WEIGHT: f64 = 0.25;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct MarkedFile {
    pub name: String,
    /// At most 1,000.
    pub lines: Vec<MarkedLine>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct MarkedLine {
    pub text: String,
    pub matches: bool,
}

impl Corpus {
    /// `files` are in the language of `other`. Starter code, and what much of the class has, is not marked.
    pub fn mark(&self, files: &[SourceFile], other: &Fingerprint) -> Vec<MarkedFile> {
        let Some(language) = other.language else { return Vec::new() };
        let statements = read(files, language);
        // How many more features are shared than are not, and their weight.
        let mut tallies = vec![(0, 0.0); statements.len()];
        visit_structure(&statements, |index, feature| {
            let (lead, weight) = &mut tallies[index];
            match other.structure.binary_search(&feature) {
                Ok(_) => (*lead, *weight) = (*lead + 1, *weight + self.weight(language, feature)),
                Err(_) => *lead -= 1,
            }
        });
        let matching = statements.iter().zip(tallies).filter(|(_, (lead, weight))| *lead >= 0 && *weight >= MIN_WEIGHT);
        let matching = Vec::from_iter(matching.map(|(statement, _)| statement));
        let marked = |(index, file): (usize, &SourceFile)| {
            let mut end = 0;
            let lines = file.text.split_inclusive('\n').take(MAX_LINES).map(|line| {
                let start = end;
                end += line.len();
                let matches =
                    matching.iter().any(|it| it.file == index && it.bytes.start < end && start < it.bytes.end);
                MarkedLine { text: line.trim_end().to_owned(), matches }
            });
            MarkedFile { name: file.name.clone(), lines: lines.collect() }
        };
        files.iter().enumerate().map(marked).collect()
    }
}
