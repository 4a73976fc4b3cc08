//! Pairs of students whose programs are alike.

use anyhow::Result;

use super::{Audit, Program, SimilarPair};
use crate::grade::starter_files;
use crate::language::Language;
use crate::parallel;
use crate::problem::Problem;
use crate::regrade::sheet;
use crate::similarity::{Corpus, DEFAULT_MIN, Fingerprint, Pair};
use crate::source::SourceFile;

const PAIRS_SHOWN: usize = 50;
/// How much of the way up to 1 a rare wrong answer takes a pair. It cannot flag one that shares no rare code.
const MISTAKE_SHARE: f64 = 0.25;

pub struct Comparison<'a> {
    programs: &'a [Program],
    fingerprints: Vec<Fingerprint>,
    corpus: Corpus,
}

/// The files that the student wrote in the program's language, and that language.
fn sources(Program { submission, .. }: &Program) -> Option<(Vec<SourceFile>, Language)> {
    let language = submission.language.or_else(|| Language::of_file(&submission.tree.entry.name))?;
    let (entry, mut files) = (submission.tree.own_name(&submission.tree.entry.name), submission.tree.written_texts());
    files.retain(|file| {
        file.name == entry || language.has_file(&file.name) || crate::language::parts::is_header(&file.name)
    });
    Some((files, language))
}

impl<'a> Comparison<'a> {
    /// The problem gives the starter code.
    pub fn new(programs: &'a [Program], problem: Option<&Problem>) -> Self {
        let fingerprint =
            |program: &Program| sources(program).map(|(files, language)| Fingerprint::new(&files, language));
        let fingerprints = parallel::map(programs, |program| fingerprint(program).unwrap_or_default());
        let starter = |language| Some(Fingerprint::new(&starter_files(problem?, language).ok()?, language));
        let corpus = Corpus::new(&fingerprints, &Vec::from_iter(Language::all().filter_map(starter)));
        Self { programs, fingerprints, corpus }
    }

    /// The most alike first. Earlier years' programs are paired only with this year's.
    pub fn pairs(&self, min: f64) -> Vec<Pair> {
        let mut pairs = self.corpus.pairs(min);
        pairs.retain(|pair| {
            let (a, b) = (&self.programs[pair.a], &self.programs[pair.b]);
            a.origin != b.origin && (a.verdict.is_some() || b.verdict.is_some())
        });
        pairs
    }

    /// Each of `rare_mistakes` lists students whose programs give the same wrong answers.
    pub fn evidence(&self, rare_mistakes: &[Vec<&str>]) -> Vec<SimilarPair> {
        let name = |index: usize| self.programs[index].student.as_str();
        let weigh = |mut pair: Pair| {
            let same_mistake =
                rare_mistakes.iter().any(|group| group.contains(&name(pair.a)) && group.contains(&name(pair.b)));
            pair.similarity += if same_mistake { (1.0 - pair.similarity) * MISTAKE_SHARE } else { 0.0 };
            (pair.similarity >= DEFAULT_MIN).then_some((pair, same_mistake))
        };
        let lowest = (DEFAULT_MIN - MISTAKE_SHARE) / (1.0 - MISTAKE_SHARE);
        let mut pairs = Vec::from_iter(self.pairs(lowest).into_iter().filter_map(weigh));
        pairs.sort_by(|(one, _), (other, _)| other.similarity.total_cmp(&one.similarity));
        let side = |(own, other): (usize, usize)| {
            Some(self.corpus.mark(&sources(&self.programs[own])?.0, &self.fingerprints[other]))
        };
        let shown =
            pairs.into_iter().enumerate().map(|(rank, (Pair { a, b, similarity }, same_mistake))| SimilarPair {
                a: name(a).to_owned(),
                b: name(b).to_owned(),
                similarity: (similarity * 1000.0).round() / 1000.0,
                same_mistake,
                sides: [(a, b), (b, a)].into_iter().filter(|_| rank < PAIRS_SHOWN).filter_map(side).collect(),
            });
        shown.collect()
    }
}

pub fn similar_csv(audits: &[Audit]) -> Result<Vec<u8>> {
    let rows = audits.iter().flat_map(|audit| {
        audit
            .pairs
            .iter()
            .map(|pair| [audit.problem.clone(), pair.a.clone(), pair.b.clone(), pair.similarity.to_string()])
    });
    sheet::table(["problem", "student_a", "student_b", "similarity"], rows)
}
