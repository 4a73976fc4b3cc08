//! `packages:`: the third-party libraries that a problem's programs may use.

use std::collections::BTreeMap;

use super::spec::ProblemFile;
use super::submit::language_named;
use super::yaml::{At, Either, YamlError};
use super::{Problem, Reference};
use crate::language::Language;

/// Of one language's names together, since they are part of a queue's name in a cluster.
const MAX_LENGTH: usize = 120;

/// A plain list is for the one allowed language that has packages, or else for the reference's, or else for Python.
pub fn read(file: &ProblemFile, problem: &Problem) -> Result<BTreeMap<Language, Vec<String>>, YamlError> {
    let Some(At { value, place }) = &file.packages else { return Ok(BTreeMap::new()) };
    let lists = match value {
        Either::Long(lists) => {
            let named = lists.0.iter().map(|(id, names)| Ok((language_named(id, problem.languages.as_ref())?, names)));
            named.collect::<Result<_, YamlError>>()?
        }
        Either::Short(names) => {
            let allowed = Vec::from_iter(problem.languages.iter().flat_map(BTreeMap::keys).copied());
            let of_reference = match &problem.reference {
                Some(Reference::Program(source)) => Some(source.language),
                _ => None,
            };
            let with_packages = Vec::from_iter(allowed.iter().filter(|language| language.spec().packages.is_some()));
            let language = match with_packages[..] {
                [only] => *only,
                [] => allowed.first().copied().or(of_reference).unwrap_or_default(),
                _ => {
                    let help = "give a list for each language, as in `packages: {python: [numpy]}`";
                    return Err(place.error("it is not clear which language these packages are for").help(help));
                }
            };
            vec![(language, names)]
        }
    };
    for (language, names) in &lists {
        let is_plain = |name: &&String| {
            name.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '@')
                && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "@/._-".contains(letter))
                && !name.contains("..")
        };
        if language.spec().packages.is_none() {
            let help = "list the library's sources under `files:`";
            return Err(place.error(format_args!("the grader has no packages for {}", language.name())).help(help));
        } else if let Some(name) = names.0.iter().find(|name| !is_plain(name)) {
            let help = "write the name alone, such as `numpy`; the version that is installed is used";
            return Err(place.error(format_args!("`{}` is not a package's name", super::shorten(name))).help(help));
        } else if names.0.join(",").len() > MAX_LENGTH {
            let help = "name only those that are imported; what they need comes with them";
            return Err(place
                .error(format_args!("these names are longer than {MAX_LENGTH} characters together"))
                .help(help));
        }
    }
    Ok(lists.into_iter().map(|(language, names)| (language, names.0.clone())).collect())
}
