//! The programs of one exercise: weighs each feature by how few of them have it, and scores pairs.

use std::collections::{BTreeMap, HashMap};

use super::DEFAULT_MIN;
use super::features::Fingerprint;
use crate::language::Language;
use crate::parallel;

/// Up to this many programs, every pair is scored. Beyond it, each is paired with those that share its rare features.
const ALL_PAIRS_UP_TO: usize = 512;
const RARE_FEATURES: usize = 64;
const MAX_HOLDERS: usize = 64;
const CANDIDATES: usize = 16;
/// How much the larger program's extra code lowers a score, from 0 to 1. Little, so that adding code hides nothing.
const SIZE_EFFECT: f64 = 0.25;
/// The least weight of spelling that can make a full match.
const MIN_SPELLING: f64 = 8.0;
/// How much of the way up to `DEFAULT_MIN` mere likeness can take a pair.
const LIKENESS_SHARE: f64 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct Pair {
    /// Indexes of the programs, the lower first.
    pub a: usize,
    pub b: usize,
    /// From 0 to 1.
    pub similarity: f64,
}

/// Programs are compared only within a language.
pub struct Corpus {
    languages: BTreeMap<Language, Programs>,
}

struct Programs {
    /// Each one's index among all that were given.
    indexes: Vec<usize>,
    structure: Weighted,
    spelling: Weighted,
}

/// One kind of feature. A feature that several programs have gets an id, and the rarest get the lowest.
struct Weighted {
    ids: HashMap<u64, u32>,
    /// By id, as is `holders`.
    weights: Vec<Weight>,
    holders: Vec<Vec<u32>>,
    /// By program, its ids in order, and the weight of all its features.
    programs: Vec<(Vec<u32>, Weight)>,
}

#[derive(Clone, Copy, Default)]
struct Weight {
    /// 1 for what two programs have, and next to nothing for what much of the class has.
    evidence: f64,
    /// About the share of the class that lacks it.
    likeness: f64,
}

impl Weight {
    fn new(holders: usize, programs: usize) -> Self {
        // A class of a few says little about what is usual.
        let (others, all) = (holders as f64 - 1.0, programs as f64 + 3.0);
        Self { evidence: ((all / others.max(1.0)).ln() / all.ln()).powi(2), likeness: 1.0 - others / all }
    }

    fn add(&mut self, other: Self) {
        self.evidence += other.evidence;
        self.likeness += other.likeness;
    }
}

impl Weighted {
    fn new(programs: &[&[u64]], starter: &[u64]) -> Self {
        let mut all = Vec::new();
        for (program, features) in (0u32..).zip(programs) {
            all.extend(features.iter().filter(|it| starter.binary_search(it).is_err()).map(|&it| (it, program)));
        }
        all.sort_unstable();
        let mut features = Vec::from_iter(all.chunk_by(|one, other| one.0 == other.0));
        features.sort_by_key(|holders| holders.len());
        let programs = vec![(Vec::new(), Weight::default()); programs.len()];
        let mut weighted = Self { ids: HashMap::new(), weights: Vec::new(), holders: Vec::new(), programs };
        for holders in features {
            let (id, weight) = (weighted.weights.len() as u32, Weight::new(holders.len(), weighted.programs.len()));
            for &(_, program) in holders {
                let (ids, total) = &mut weighted.programs[program as usize];
                ids.extend((holders.len() > 1).then_some(id));
                total.add(weight);
            }
            if holders.len() > 1 {
                weighted.ids.insert(holders[0].0, id);
                weighted.weights.push(weight);
                weighted.holders.push(holders.iter().take(MAX_HOLDERS + 1).map(|(_, program)| *program).collect());
            }
        }
        weighted
    }

    /// The weight that two programs share, as a part of theirs. Evidence is a part of `least` where that is more.
    fn overlap(&self, a: usize, b: usize, least: f64) -> Weight {
        let ((one, own), (other, others)) = (&self.programs[a], &self.programs[b]);
        let (mut at, mut shared) = (0, Weight::default());
        for id in one {
            while at < other.len() && other[at] < *id {
                at += 1;
            }
            if other.get(at) == Some(id) {
                shared.add(self.weights[*id as usize]);
            }
        }
        let (smaller, larger) = (own.evidence.min(others.evidence), own.evidence.max(others.evidence));
        let size = smaller.powf(1.0 - SIZE_EFFECT) * larger.powf(SIZE_EFFECT);
        Weight {
            evidence: (shared.evidence / size.max(least)).min(1.0),
            likeness: shared.likeness / own.likeness.min(others.likeness).max(1.0),
        }
    }

    /// The programs that share the most of this one's rarest features.
    fn candidates(&self, program: usize) -> Vec<usize> {
        let rare = self.programs[program].0.iter().take(RARE_FEATURES).map(|id| &self.holders[*id as usize]);
        let mut met = Vec::from_iter(rare.filter(|holders| holders.len() <= MAX_HOLDERS).flatten().copied());
        met.sort_unstable();
        let mut counts =
            Vec::from_iter(met.chunk_by(|one, other| one == other).map(|same| (same.len(), same[0] as usize)));
        counts.sort_unstable_by(|one, other| other.cmp(one));
        counts.into_iter().map(|(_, other)| other).filter(|other| *other != program).take(CANDIDATES).collect()
    }
}

impl Programs {
    fn similarity(&self, a: usize, b: usize) -> f64 {
        // A larger class has more pairs that match by chance, so a match must be larger to mean as much.
        let enough = 36.0 + 7.5 * (self.indexes.len() as f64).log2();
        let (structure, spelling) = (self.structure.overlap(a, b, enough), self.spelling.overlap(a, b, MIN_SPELLING));
        // Rare names and texts add to a match of structure, and are nothing without one.
        // Programs of a line or two share their names by chance.
        let size = (self.structure.programs[a].1.likeness.min(self.structure.programs[b].1.likeness) / enough).min(1.0);
        let evidence =
            structure.evidence + (1.0 - structure.evidence) * structure.evidence.min(spelling.evidence) * size;
        // Likeness flags no pair. It orders those that have little evidence.
        let likeness = (structure.likeness + spelling.likeness) / 2.0;
        evidence + (DEFAULT_MIN - evidence).max(0.0) * LIKENESS_SHARE * likeness
    }

    fn pairs(&self, min: f64) -> Vec<Pair> {
        let count = self.indexes.len();
        let found = parallel::map(&Vec::from_iter(0..count), |&a| {
            let others =
                if count <= ALL_PAIRS_UP_TO { Vec::from_iter(a + 1..count) } else { self.structure.candidates(a) };
            let pair = |b: usize| {
                let (a, b) = (a.min(b), a.max(b));
                Pair { a: self.indexes[a], b: self.indexes[b], similarity: self.similarity(a, b) }
            };
            Vec::from_iter(others.into_iter().map(pair).filter(|pair| pair.similarity >= min))
        });
        found.concat()
    }
}

impl Corpus {
    /// What a starter has counts for nothing.
    pub fn new(programs: &[Fingerprint], starters: &[Fingerprint]) -> Self {
        let mut by_language: BTreeMap<Language, Vec<usize>> = BTreeMap::new();
        for (index, program) in programs.iter().enumerate() {
            program.language.into_iter().for_each(|language| by_language.entry(language).or_default().push(index));
        }
        let languages = by_language.into_iter().map(|(language, indexes)| {
            let starter = starters.iter().find(|starter| starter.language == Some(language));
            let weigh = |part: fn(&Fingerprint) -> &[u64]| {
                Weighted::new(
                    &Vec::from_iter(indexes.iter().map(|&index| part(&programs[index]))),
                    starter.map_or(&[], part),
                )
            };
            (language, Programs { structure: weigh(|it| &it.structure), spelling: weigh(|it| &it.spelling), indexes })
        });
        Self { languages: languages.collect() }
    }

    /// The most alike first.
    pub fn pairs(&self, min: f64) -> Vec<Pair> {
        let mut pairs = Vec::from_iter(self.languages.values().flat_map(|programs| programs.pairs(min)));
        pairs.sort_by(|one, other| {
            other.similarity.total_cmp(&one.similarity).then((one.a, one.b).cmp(&(other.a, other.b)))
        });
        pairs.dedup_by_key(|pair| (pair.a, pair.b));
        pairs
    }

    /// Of a feature of structure that several programs have.
    pub(super) fn weight(&self, language: Language, feature: u64) -> f64 {
        let structure = self.languages.get(&language).map(|programs| &programs.structure);
        structure.and_then(|it| Some(it.weights[*it.ids.get(&feature)? as usize].evidence)).unwrap_or(0.0)
    }
}
