//! Jars, found by their names on the `CLASSPATH` or where the system keeps them.

use std::path::{Path, PathBuf};

use crate::language::packages::listed_in;
use crate::language::{MissingPackage, Packages, Toolchain, host};

const SYSTEM_FOLDERS: [&str; 4] =
    ["/usr/local/share/java", "/usr/share/java", "/usr/share/java/junit5", "/usr/share/java/opentest4j"];
const STANDALONE: &str = "junit-platform-console-standalone";
const JUNIT5: [&str; 7] = [
    "junit-jupiter-api",
    "junit-jupiter-engine",
    "junit-platform-commons",
    "junit-platform-engine",
    "junit-platform-launcher",
    "opentest4j",
    "junit-jupiter-params",
];
/// Added where they exist, since only some versions need them.
const OPTIONAL: [(&str, &[&str]); 3] = [
    ("junit5", &["apiguardian-api", "univocity-parsers"]),
    ("junit4", &["hamcrest", "hamcrest-core"]),
    ("assertj-core", &["byte-buddy"]),
];

pub fn find(_toolchain: &Toolchain, names: &[String]) -> Result<Packages, MissingPackage> {
    let places = listed_in("CLASSPATH").into_iter().chain(SYSTEM_FOLDERS.map(PathBuf::from));
    let jars = Vec::from_iter(places.flat_map(|place| jars_at(&place)));
    let jar = |name: &str| jars.iter().find(|path| version_of(path, name).is_some()).map(|path| host::real(path));
    let mut packages = Packages::default();
    for name in names {
        let choices: &[&[&str]] = match name.as_str() {
            "junit5" => &[&[STANDALONE], &JUNIT5],
            "junit4" => &[&["junit4"], &["junit-4"], &[STANDALONE]],
            other => &[&[other]],
        };
        let found = choices.iter().find_map(|choice| choice.iter().map(|name| jar(name)).collect::<Option<Vec<_>>>());
        let optional = OPTIONAL.iter().filter(|(user, _)| user == name).flat_map(|(_, names)| *names);
        for path in found.ok_or_else(|| missing(name))?.into_iter().chain(optional.filter_map(|name| jar(name))) {
            let file = host::text(Path::new(path.file_name().unwrap_or_default()));
            // A system's jar names those that it needs in its manifest.
            packages.trees.extend(SYSTEM_FOLDERS.iter().map(PathBuf::from).find(|folder| path.starts_with(folder)));
            packages.versions.entry(name.clone()).or_insert_with(|| file.clone());
            packages.entries.insert(file, path);
        }
    }
    packages.trees.sort();
    packages.trees.dedup();
    Ok(packages)
}

/// An entry of a class path may be a jar, a folder, or a folder and `*`.
fn jars_at(place: &Path) -> Vec<PathBuf> {
    let folder = if place.ends_with("*") { place.parent().unwrap_or(place) } else { place };
    let inside = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut jars = Vec::from_iter(inside.chain([place.to_owned()]).filter(|path| path.is_file()));
    jars.sort_by(|one, other| other.cmp(one));
    jars
}

/// What follows the name in `gson-2.10.jar`, if that is the jar's name.
fn version_of<'a>(jar: &'a Path, name: &str) -> Option<&'a str> {
    let rest = jar.file_name()?.to_str()?.strip_suffix(".jar")?.strip_prefix(name.trim_end_matches(".jar"))?;
    let is_version =
        rest.strip_prefix(['-', '.']).is_some_and(|it| it.starts_with(|first: char| first.is_ascii_digit()));
    (rest.is_empty() || is_version).then_some(rest)
}

fn missing(name: &str) -> MissingPackage {
    let (package, jar) = match name {
        "junit5" => (name.to_owned(), STANDALONE),
        "junit4" => (name.to_owned(), STANDALONE),
        _ => (format!("lib{name}-java"), name),
    };
    MissingPackage { name: name.to_owned(), install: format!("apt install {package}, or add {jar}.jar to CLASSPATH") }
}
