//! Every message exists in every locale, and the reader's locale is the one used.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;

use crate::support::{grader, repo, run};

const TRANSLATIONS: [&str; 5] = ["de", "es", "pt", "id", "ar"];

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = entries.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn name_at_start(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next().unwrap()
}

/// Each message's id, with the names of its arguments.
fn messages(locale: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for path in files(&repo("locales").join(locale), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
            panic!("{}: {errors:?}", path.display());
        }
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
                id = name_at_start(line);
                assert!(messages.insert(id.to_owned(), BTreeSet::new()).is_none(), "{locale} has `{id}` twice");
            }
            for argument in line.split('$').skip(1).map(name_at_start).filter(|name| !name.is_empty()) {
                messages.get_mut(id).unwrap().insert(argument.to_owned());
            }
        }
    }
    messages
}

#[test]
fn every_locale_has_every_message_with_the_same_arguments() {
    let english = messages("en");
    let mut faults = Vec::new();
    for locale in TRANSLATIONS {
        let translated = messages(locale);
        for id in english.keys().chain(translated.keys()).collect::<BTreeSet<_>>() {
            let (wanted, found) = (english.get(id), translated.get(id));
            if wanted != found {
                faults.push(format!("{id}: en has {wanted:?}, {locale} has {found:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_id_in_the_source_has_a_message() {
    let english = messages("en");
    let mut used = BTreeSet::new();
    for path in ["src", "checkers"].iter().flat_map(|folder| files(&repo(folder), "rs")) {
        let source = fs::read_to_string(&path).unwrap();
        let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for (at, _) in product.match_indices('"') {
            let (before, id) = (product[..at].trim_end(), name_at_start(&product[at + 1..]));
            // The report also passes ids around before it words them.
            if before.ends_with("Message::new(") || before.ends_with(".word(") || id.starts_with("report-") {
                used.insert(id.to_owned());
            }
        }
    }
    assert!(used.contains("quiz-right"), "the search for notes is broken");
    let missing: Vec<_> = used.iter().filter(|id| !english.contains_key(*id)).collect();
    assert!(missing.is_empty(), "no English message for {missing:?}");
}

#[test]
fn the_flag_comes_before_the_system_and_english_is_the_fallback() {
    let (english, german, portuguese) = ("there is no lesson", "die Lektion", "a lição");
    type Variables = &'static [(&'static str, &'static str)];
    let cases: [(&[&str], Variables, &str); 9] = [
        (&[], &[("LANG", "de_DE.UTF-8")], german),
        (&[], &[("LANG", "de_DE.UTF-8"), ("LC_MESSAGES", "pt_BR")], portuguese),
        (&[], &[("LANG", "en_US.UTF-8"), ("LANGUAGE", "fr:de")], german),
        (&[], &[("LANG", "de_DE.UTF-8"), ("LANGUAGE", "de"), ("LC_ALL", "C")], english),
        (&[], &[("LANG", "de_DE.UTF-8"), ("LC_ALL", "fr_FR.UTF-8")], english),
        (&[], &[("LANG", "de_DE.UTF-8"), ("LC_ALL", "")], german),
        (&["--locale", "pt-BR"], &[("LANG", "de_DE.UTF-8")], portuguese),
        (&["--locale", "DE"], &[], german),
        (&["--locale", "tlh"], &[("LANG", "de_DE.UTF-8")], english),
    ];
    for (flags, variables, expected) in cases {
        for words in [[flags, &["quiz", "none"]].concat(), [&["quiz", "none"], flags].concat()] {
            let mut command = grader();
            command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env_remove("LANG").envs(variables.iter().copied());
            let ran = run(command.args(&words));
            assert!(ran.stderr.contains(expected), "{words:?} {variables:?}: {}", ran.stderr);
        }
    }
}
