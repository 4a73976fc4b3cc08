//! What the name of a file or a folder says.

use std::ffi::OsStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::language::{HEADER_EXTENSIONS, Language};
pub use crate::source::{file_name, folder, split_extension, stem};

/// Words that number an attempt, as in `attempt-2` and `main_v3.py`.
const ATTEMPT_WORDS: [&str; 10] =
    ["attempt", "try", "sub", "submission", "version", "v", "versuch", "intento", "tentativa", "percobaan"];
const MAIN_FILE_WORDS: [&str; 5] = ["main", "solution", "answer", "final", "submission"];
/// Not `archive`, which is what macOS calls any zip.
const BACKUP_WORDS: [&str; 8] = ["old", "older", "backup", "backups", "bak", "previous", "draft", "drafts"];
/// Words for a piece of work, which a number may follow.
const TASK_WORDS: [&str; 13] = [
    "ex",
    "exercise",
    "q",
    "question",
    "part",
    "task",
    "problem",
    "hw",
    "homework",
    "lab",
    "project",
    "week",
    "assignment",
];
/// Words for the parts of a program, and for later copies of it.
const FILE_WORDS: [&str; 20] = [
    "src",
    "lib",
    "include",
    "docs",
    "helper",
    "helpers",
    "util",
    "utils",
    "test",
    "tests",
    "init",
    "code",
    "copy",
    "new",
    "late",
    "fixed",
    "updated",
    "revised",
    "resubmit",
    "resubmission",
];
/// A count of attempts is below it, and a year is not.
const FIRST_YEAR: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Code(Language),
    /// Its name tells a language, but not as that language's tools want it: `main.py.txt`.
    Misnamed(Language),
    /// Without an extension: a script, or a compiled program.
    NoExtension,
    Header,
    Text,
    Zip,
    /// Code may be inside, in a form that we do not open.
    Unsupported,
    Other,
}

pub fn file_type(path: &str) -> FileType {
    let (stem, extension) = split_extension(file_name(path));
    match extension.to_ascii_lowercase().as_str() {
        header if HEADER_EXTENSIONS.contains(&header) => FileType::Header,
        "zip" => FileType::Zip,
        "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" => FileType::Unsupported,
        "rtf" if Language::of_file(stem).is_some() => FileType::Unsupported,
        "txt" => Language::of_file(stem).map_or(FileType::Text, FileType::Misnamed),
        "in" => FileType::Text,
        "" => FileType::NoExtension,
        other => Language::of_file(path).map(FileType::Code).unwrap_or_else(|| {
            let is_its = |it: &Language| it.spec().modules.is_some_and(|it| it.other_extensions.contains(&other));
            Language::all().find(is_its).map_or(FileType::Other, FileType::Misnamed)
        }),
    }
}

/// `unzip` leaves names in the code page of the machine that packed them.
pub fn from_os_str(name: &OsStr) -> String {
    name.to_str().map_or_else(|| crate::text::decode(name.as_encoded_bytes()), str::to_owned)
}

/// Files that systems and tools leave in `folder`. A hidden source is kept, since it may be the student's work.
pub fn is_junk(folder: &str, name: &str) -> bool {
    let is_source = || {
        let is_setting = stem(name).ends_with("rc") || is_test_or_build_script(name);
        !folder.is_empty()
            && matches!(file_type(name), FileType::Code(it) if !it.recipe().is_auxiliary())
            && !is_setting
    };
    let is_in_build = is_build_folder(folder.trim_end_matches('/'));
    name.starts_with("._")
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
        || (["node_modules", "site-packages"].contains(&name) && !folder.is_empty())
        || ((name.starts_with('.') || is_in_build) && !is_source())
}

/// Text that a program may be built with, or that `submit:` may ask for.
pub fn is_text_data(path: &str) -> bool {
    ["json", "csv", "tsv", "md", "inc", "tpp"].contains(&split_extension(file_name(path)).1)
}

/// At the top, a build folder's name could be a student's.
pub fn is_build_folder(path: &str) -> bool {
    path.rsplit_once('/').is_some_and(|(_, name)| is_for_builds(name))
}

fn is_for_builds(name: &str) -> bool {
    ["target", "venv"].contains(&name) || name.starts_with("cmake-build-")
}

/// Whether a student's file is hidden, or lies where tools write.
pub fn is_hidden_or_generated(path: &str) -> bool {
    file_name(path).starts_with('.') || folder(path).split('/').any(is_for_builds)
}

/// Whether its path calls it old or a backup, in a word that is not the problem's.
pub fn is_backup(path: &str, problem: &str) -> bool {
    let said = words(path);
    said.iter().any(|word| BACKUP_WORDS.contains(&word.as_str()) && !words(problem).contains(word))
        && said.iter().all(|word| word != "final")
}

pub fn has_main_file_name(name: &str) -> bool {
    words(stem(name)).iter().any(|word| MAIN_FILE_WORDS.contains(&word.as_str()))
}

/// What a build reads or writes, other than sources.
pub fn is_build_file(path: &str) -> bool {
    let name = file_name(path).to_lowercase();
    let (stem, extension) = split_extension(&name);
    let products = ["class", "o", "obj", "a", "so", "dll", "exe", "out", "pyc", "d", "pdb", "lock", "sum", "ans"];
    let settings = ["toml", "mod", "xml", "iml", "gradle", "properties", "cfg", "ini", "cmake", "sln", "vcxproj"];
    products.contains(&extension)
        || settings.contains(&extension)
        || ["makefile", "dockerfile", "gradlew", "mvnw", "gradle-wrapper", "cmakecache"].contains(&stem)
}

/// A file about the class or the project, rather than somebody's work.
pub fn is_document_or_data(name: &str) -> bool {
    let name = file_name(name).to_lowercase();
    let (stem, extension) = split_extension(&name);
    let is_notice =
        ["readme", "license", "licence"].iter().any(|word| stem.split(['-', '_', '.']).next() == Some(word));
    (is_notice && !matches!(file_type(&name), FileType::Code(_)))
        || ["readme", "requirements", "cmakelists", "copying", "changelog", "contributing"].contains(&stem)
        || ["csv", "tsv", "xlsx", "ods", "yaml", "yml", "json", "log"].contains(&extension)
}

/// A repository's tests and build scripts.
pub fn is_test_or_build_script(path: &str) -> bool {
    let stem = stem(path);
    folder(path).split('/').any(|part| ["test", "tests", "__tests__"].contains(&part))
        || ["__init__.py", "conftest.py", "setup.py", "build.rs"].contains(&file_name(path))
        || stem.starts_with("test_")
        || ["_test", ".test", ".spec", ".config", "Test"].iter().any(|ending| stem.ends_with(ending))
}

/// The words of a name in lower case and without accents. `NimMove`, `nim_move` and `nim-move` agree.
pub fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut previous = ' ';
    for character in name.nfkd().filter(|&character| !is_combining_mark(character)) {
        let turns =
            character.is_numeric() != previous.is_numeric() || previous.is_lowercase() && character.is_uppercase();
        if turns || !character.is_alphanumeric() {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| character.is_alphanumeric()) {
            word.extend(character.to_lowercase());
        }
        previous = character;
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Where a folder such as `attempt-2` or `2026-03-01T14-05` stands among attempts. A bare number may be an exercise's.
pub fn attempt_order(folder: &str) -> Option<Vec<u64>> {
    let words = words(folder.strip_suffix(".zip").unwrap_or(folder));
    let (first, rest) = words.split_first()?;
    let is_date = first.starts_with("20") && folder.bytes().filter(u8::is_ascii_digit).count() >= 8;
    let numbers = if is_date { &words[..] } else { ATTEMPT_WORDS.contains(&first.as_str()).then_some(rest)? };
    let numbers = numbers.iter().filter(|word| !matches!(word.as_str(), "t" | "z")).map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

/// The numbers of all the attempts' folders in a path.
pub fn attempt_of(folder: &str) -> Vec<u64> {
    folder.split('/').filter_map(attempt_order).flatten().collect()
}

pub fn is_dated(order: &[u64]) -> bool {
    order.first().is_some_and(|&first| first >= FIRST_YEAR)
}

/// Splits `main_v2` or `ana-attempt-2` into the name and the number.
pub fn split_attempt(stem: &str) -> Option<(&str, u64)> {
    stem.rmatch_indices(['_', '-', ' ', '.']).find_map(|(offset, _)| {
        let [number] = attempt_order(&stem[offset..])?[..] else { return None };
        (offset > 0 && stem[offset + 1..].starts_with(char::is_alphabetic)).then_some((&stem[..offset], number))
    })
}

/// Splits `main (2)`, as a browser names a second download.
pub fn split_copy(stem: &str) -> Option<(&str, u64)> {
    let (name, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim_end(), number.parse().ok()?))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_task_word(word: &str) -> bool {
    TASK_WORDS.contains(&word)
}

/// Leaves out the words for a file, a task, an attempt or a date, which name no person.
pub fn without_common_words(mut words: &[String]) -> Vec<String> {
    let is_up_to = |word: &str, max: u32| word.len() <= 2 && word.parse().is_ok_and(|it| (1..=max).contains(&it));
    let is_day = |year: &str, month: &str, day: &str| {
        year.len() == 4 && is_number(year) && year.starts_with("20") && is_up_to(month, 12) && is_up_to(day, 31)
    };
    let is_clock = |word: &&String| *word == "t" || (is_number(word) && word.len() <= 6);
    let mut kept = Vec::new();
    while let [word, rest @ ..] = words {
        let is_common = [&MAIN_FILE_WORDS[..], &BACKUP_WORDS, &FILE_WORDS].iter().any(|it| it.contains(&word.as_str()));
        let is_counted = is_task_word(word) || ATTEMPT_WORDS.contains(&word.as_str());
        words = match rest {
            [month, day, rest @ ..] if is_day(word, month, day) => &rest[rest.iter().take_while(is_clock).count()..],
            [number, rest @ ..] if is_counted && is_number(number) && number.len() <= 2 => rest,
            _ if is_common => rest,
            _ => {
                kept.push(word.clone());
                rest
            }
        };
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_says_so_numbers_an_attempt() {
        assert_eq!(attempt_order("Attempt 10"), Some(vec![10]));
        assert_eq!(attempt_order("2026-03-01T14-05"), Some(vec![2026, 3, 1, 14, 5]));
        assert_eq!(["2", "ex2", "submission", "sub2sum"].map(attempt_order), [None, None, None, None]);
        assert_eq!(
            ["main_v2", "ana-attempt-3", "part-2"].map(split_attempt),
            [Some(("main", 2)), Some(("ana", 3)), None]
        );
    }
}
