//! The bundled course: complete in every locale, and proven by `verify`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{check, grader, have, repo, run};

const TRANSLATIONS: [&str; 5] = ["de", "es", "pt", "id", "ar"];
const LESSONS: [&str; 4] = ["winning-states", "nim-and-grundy", "meet-in-the-middle", "debug-fast"];

/// An entry of `list --json`.
#[derive(serde::Deserialize)]
struct Exercise {
    id: String,
    lesson: String,
    kind: String,
}

impl Exercise {
    fn path(&self, name: &str) -> PathBuf {
        repo("problems").join(&self.id).join(name)
    }

    /// The extension of each solution in those folders.
    fn solutions(&self, folders: &[&str]) -> Vec<String> {
        let files = folders.iter().flat_map(|folder| fs::read_dir(self.path("solutions").join(folder))).flatten();
        files.map(|file| file.unwrap().path().extension().unwrap().to_string_lossy().into_owned()).collect()
    }
}

fn exercises() -> Vec<Exercise> {
    serde_json::from_value(run(grader().args(["list", "--json"])).json()["problems"].take()).unwrap()
}

fn read(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.replace("\r\n", "\n")
}

/// Returns the English text, once each translation is known to have its sections and its code.
fn translated(path: &Path) -> String {
    let english = read(path);
    assert!(!english.trim().is_empty(), "{} is empty", path.display());
    for locale in TRANSLATIONS {
        let path = path.with_extension(format!("{locale}.md"));
        let (text, name) = (read(&path), path.display());
        assert!(!text.trim().is_empty() && text != english, "{name} is not translated");
        assert_eq!(sections(&text).len(), sections(&english).len(), "{name} has other sections than English");
        assert!(!sections(&text).contains(&""), "{name} has an empty section");
        let lost: Vec<String> = code(&english).difference(&code(&text)).cloned().collect();
        assert!(lost.is_empty(), "{name} lacks the code {lost:?}");
    }
    english
}

/// The text under each heading.
fn sections(markdown: &str) -> Vec<&str> {
    markdown.split("## ").skip(1).map(|section| section.split_once('\n').map_or("", |(_, text)| text.trim())).collect()
}

/// Every code span and block. Limits and output words are written as code, so they must survive translation.
fn code(markdown: &str) -> BTreeSet<String> {
    markdown.split('`').skip(1).step_by(2).map(|code| code.split_whitespace().collect()).collect()
}

/// What follows `key:` on each line that has that key. The binary cannot tell: it falls back to English.
fn values<'a>(yaml: &'a str, key: &str) -> Vec<&'a str> {
    let entries = yaml.lines().map(|line| line.trim_start_matches([' ', '-']));
    entries.filter_map(|entry| Some(entry.strip_prefix(key)?.strip_prefix(':')?.trim())).collect()
}

fn assert_texts_are_translated(path: &Path) {
    let (yaml, name) = (read(path), path.display());
    let mut maps = 0;
    for text in ["title", "question", "text", "reason"].into_iter().flat_map(|key| values(&yaml, key)) {
        // Numbers and code read the same in every locale.
        let has_words = text.split('`').step_by(2).any(|prose| prose.contains(char::is_alphabetic));
        assert!(!has_words, "{name}: `{text}` should be a map with a line for each locale");
        maps += usize::from(text.is_empty());
    }
    assert!(maps > 0, "{name} has no title");
    for locale in ["en"].into_iter().chain(TRANSLATIONS) {
        let texts = values(&yaml, locale).into_iter().filter(|text| !text.is_empty()).count();
        assert_eq!(texts, maps, "{name} lacks a text in `{locale}`");
    }
}

#[test]
fn four_lessons_hold_six_exercises_or_more_each_and_every_kind() {
    let exercises = exercises();
    let lessons: Vec<&[Exercise]> = exercises.chunk_by(|one, next| one.lesson == next.lesson).collect();
    assert_eq!(Vec::from_iter(lessons.iter().map(|lesson| lesson[0].lesson.as_str())), LESSONS);
    for lesson in lessons {
        assert!(lesson.len() >= 6, "{} is too short", lesson[0].lesson);
    }
    let kinds: BTreeSet<&str> = exercises.iter().map(|exercise| exercise.kind.as_str()).collect();
    assert_eq!(Vec::from_iter(kinds), ["breaker", "class", "function", "interactive", "stdio"]);
}

#[test]
fn the_exercises_with_fixed_ids_are_bundled() {
    let exercises = exercises();
    for (id, kind) in [
        ("take-one-or-two", "function"),
        ("subtraction-game", "stdio"),
        ("nim-winner", "stdio"),
        ("nim-move", "stdio"),
        ("mex", "function"),
        ("kayles", "function"),
        ("play-nim", "interactive"),
        ("subset-sum", "stdio"),
    ] {
        assert!(exercises.iter().any(|exercise| exercise.id == id && exercise.kind == kind), "{id}");
    }
}

#[test]
fn every_lesson_has_its_title_text_and_quick_checks_in_every_locale() {
    for lesson in LESSONS {
        let folder = repo("problems/lessons").join(lesson);
        translated(&folder.join("lesson.md"));
        assert_texts_are_translated(&folder.join("lesson.yaml"));
        assert!(values(&read(&folder.join("lesson.yaml")), "question").len() >= 3, "{lesson} has too few checks");
    }
}

#[test]
fn every_exercise_has_its_title_statement_and_three_hints_in_every_locale() {
    for exercise in exercises() {
        assert_texts_are_translated(&exercise.path("problem.yaml"));
        translated(&exercise.path("statement.md"));
        assert_eq!(sections(&translated(&exercise.path("hints.md"))).len(), 3, "the hints of {}", exercise.id);
    }
}

#[test]
fn every_exercise_has_right_solutions_and_two_that_fail() {
    for exercise in exercises() {
        let accepted = exercise.solutions(&["accepted"]);
        let has = |extensions: &[&str]| accepted.iter().any(|extension| extensions.contains(&extension.as_str()));
        if exercise.kind == "breaker" {
            assert!(has(&["txt"]), "{} lacks an accepted input", exercise.id);
        } else {
            assert!(has(&["py"]), "{} lacks an accepted solution in Python", exercise.id);
            assert!(has(&["c", "cpp", "rs", "java", "go"]), "{} lacks a compiled accepted solution", exercise.id);
        }
        let failing = exercise.solutions(&["wrong_answer", "time_limit", "memory_limit", "runtime_error"]);
        assert!(failing.len() >= 2, "{} lacks two wrong or slow solutions", exercise.id);
    }
}

#[test]
fn every_exercise_but_a_breaker_has_samples_and_is_worth_100_points() {
    for exercise in exercises().iter().filter(|exercise| exercise.kind != "breaker") {
        let tests = read(&exercise.path("tests.yaml"));
        assert!(values(&tests, "visible").contains(&"true"), "{} has no samples", exercise.id);
        let points: u32 = values(&tests, "points").iter().map(|points| points.parse::<u32>().unwrap()).sum();
        assert_eq!(points, 100, "{}", exercise.id);
    }
}

#[test]
fn three_exercises_or_more_use_an_authors_checker_program() {
    let has_program = |exercise: &Exercise| {
        values(&read(&exercise.path("problem.yaml")), "checker").iter().any(|checker| checker.contains("program:"))
    };
    assert!(exercises().into_iter().filter(has_program).count() >= 3);
}

#[test]
fn a_starter_to_mend_passes_the_first_sample_and_fails_a_later_one_as_its_statement_says() {
    if !have("python3") {
        return;
    }
    for (id, verdict) in
        [("mend-the-crash", "runtime_error"), ("mend-the-answer", "wrong_answer"), ("mend-the-speed", "time_limit")]
    {
        let result = check(id, repo("problems").join(id).join("starter.py"), &[]);
        assert_eq!(result["verdict"], verdict, "{id}");
        let tests = result["tests"].as_array().unwrap();
        let first_failure = tests.iter().position(|test| test["verdict"] != "accepted").unwrap();
        assert!(first_failure > 0 && tests[first_failure]["group"] == "samples", "{id}: {result:#}");
    }
}

#[test]
#[ignore = "grades every solution of the course, which takes minutes in a debug build"]
fn verify_passes_the_whole_course() {
    if !have("python3") || !have("gcc") {
        return;
    }
    let ran = run(grader().args(["verify", "--json"]));
    let proofs: Vec<Value> = serde_json::from_value(ran.json()["problems"].take()).unwrap();
    let faults: Vec<String> =
        proofs.iter().filter(|proof| proof["ok"] != true).map(|proof| format!("{proof:#}")).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!((ran.status, proofs.len()), (0, exercises().len()), "{}", ran.stderr);
    for proof in &proofs {
        // A solution that could not be run is only a warning to `verify`.
        for solution in proof["solutions"].as_array().unwrap() {
            assert_eq!(solution["verdict"], solution["expected"], "{} {}", proof["id"], solution["path"]);
        }
    }
}

#[test]
fn no_text_tells_a_learner_on_the_page_to_run_a_command() {
    let mut unread = vec![repo("problems"), repo("src/author/templates")];
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "md") || path.ends_with("lesson.yaml") {
            let text = read(&path);
            assert!(!text.contains("`grader") && !text.contains("`--"), "{}", path.display());
        }
    }
}
