//! Kattis's language codes, mapped to our languages.

use crate::language::Language;

/// Where Kattis differs from us: our id, its code, its flags, and a rank that is lower for faster languages.
/// The flag asks for C++23, as compilers older than the standard spell it too.
const LANGUAGES: [(&str, &str, &[&str], u8); 3] =
    [("c", "c", &[], 0), ("cpp", "cpp", &["-std=gnu++2b"], 0), ("python", "python3", &[], 1)];
/// The extensions that Kattis reads otherwise than we do, with their codes.
const EXTENSIONS: [(&str, &str); 1] = [(".C", "cpp")];

pub fn row(language: Language) -> (&'static str, &'static str, &'static [&'static str], u8) {
    LANGUAGES.into_iter().find(|row| row.0 == language.id()).unwrap_or((language.id(), language.id(), &[], 2))
}

pub fn language_of_code(code: &str) -> Option<Language> {
    Language::from_id(LANGUAGES.iter().find(|row| row.1 == code).map_or(code, |row| row.0))
}

/// Only a built-in one, so that a derived time limit does not depend on which other toolchains a machine has.
pub fn language_of_name(name: &str) -> Option<Language> {
    match EXTENSIONS.iter().find(|(extension, _)| name.ends_with(extension)) {
        Some((_, code)) => language_of_code(code),
        None => Language::of_file(name).filter(|language| language.is_built_in()),
    }
}

pub fn flags(language: Language) -> Vec<String> {
    row(language).2.iter().map(|&flag| flag.to_owned()).collect()
}

pub fn speed_rank(language: Language) -> u8 {
    row(language).3
}
