//! An Exercism exercise's folder, read as a problem of `kind: unit`. `docs/suites.md` says what is taken from it.

use std::time::Duration;

use serde::Deserialize;

use super::folder::{Folder, is_source};
use super::suites::{GroupSuite, Suites};
use super::{Group, KindSpec, Limits, LoadError, Localized, Problem, Reference, Scoring, hints};
use crate::blob::NamedBlob;
use crate::language::outline::Linking;
use crate::language::parts::is_header;
use crate::language::{Language, Source};
use crate::sandbox::ByteSize;
use crate::source::{SourceFile, SourceTree, file_name, folder as folder_of, split_extension, stem};

#[cfg(feature = "service")]
pub const FOLDERS: [&str; 2] = [".meta", ".docs"];
const CONFIG: &str = ".meta/config.json";
const STATEMENT: [&str; 4] = ["introduction", "introduction.append", "instructions", "instructions.append"];
/// An exercise states none, and some of their tests are long.
const LIMITS: Limits = Limits { time: Duration::from_secs(10), memory: ByteSize::mib(1024), output: ByteSize::mib(8) };
/// Frameworks, which a suite brings along by itself, and what builds leave or need.
const SKIPPED_FOLDERS: [&str; 7] = ["test", "test-framework", "benches", "gradle", "build", "target", "node_modules"];
const MAX_DEPTH: usize = 6;

#[derive(Deserialize)]
struct Config {
    files: Files,
}

#[derive(Deserialize)]
struct Files {
    solution: Vec<String>,
    test: Vec<String>,
    #[serde(default, alias = "exemplar")]
    example: Vec<String>,
}

pub fn recognize(folder: &Folder) -> bool {
    folder.yaml_name("problem").is_none() && folder.data(CONFIG).is_ok()
}

pub fn load(folder: &Folder) -> Result<Problem, LoadError> {
    read(folder).map_err(|error| error.at(folder.show(CONFIG)))
}

fn read(folder: &Folder) -> Result<Problem, LoadError> {
    let Config { files } = serde_json::from_str(&folder.text(CONFIG)?).map_err(|error| {
        LoadError::new(&error).at(format_args!("{}:{}:{}", folder.show(CONFIG), error.line(), error.column()))
    })?;
    let language = files.test.iter().find_map(Language::of_file);
    let language = language.ok_or_else(|| LoadError::new("`files.test` names no source in a known language"))?;
    // Java finds a class wherever its file lies, and learners seldom hand in the folders.
    let is_flat = language.spec().modules.is_some_and(|modules| modules.linking == Linking::ClassNames);
    let name_of = |path: &str| if is_flat { file_name(path) } else { path }.to_owned();
    let read = |path: &String| Ok::<_, LoadError>(SourceFile { name: name_of(path), text: folder.text(path)? });
    let is_code = |path: &&String| language.has_file(path) || is_header(path);

    let mut problem = Problem::without_tests(&folder.name(), LIMITS);
    problem.starter_files = files.solution.iter().filter(is_code).map(read).collect::<Result<_, _>>()?;
    problem.submit.insert(language, problem.starter_files.iter().map(|file| file.name.clone()).collect());
    let mut tests = files.test.clone();
    for path in other_files(folder, "", 0).iter().filter(|path| !files.test.contains(path)) {
        let is_test =
            ["_test", "Test", ".spec"].iter().any(|ending| stem(path).ends_with(ending)) || path.starts_with("tests/");
        if is_test && language.has_file(path) {
            tests.push(path.clone());
        } else if !problem.submit_names(language).contains(&name_of(path)) && is_needed(path, &files) {
            problem.files.push(NamedBlob::new(name_of(path), folder.text(path)?));
        }
    }
    let mut suite = GroupSuite::read(folder, &problem, language, &tests, None)?;
    for file in suite.suite.files.iter_mut().filter(|file| language.has_file(&file.name)) {
        file.content = (suite.suite.framework.switch_on)(&file.content.text().unwrap_or_default()).into();
    }
    let examples = files.example.iter().filter(is_code).map(read).collect::<Result<_, _>>()?;
    let tree = example(&problem.starter_files, examples)?;

    let page = |name: &str| folder.text(&format!(".docs/{name}.md")).ok();
    problem.title = english(title(&problem.id));
    problem.statement =
        english(Vec::from_iter(STATEMENT.into_iter().filter_map(page).map(|text| plain_markdown(&text))).join("\n"));
    problem.hints = english(page("hints").map(|text| hints::split(&text)).unwrap_or_default());
    problem.reference = Some(Reference::Program(Source { language, tree, flags: flags(folder) }));
    problem.languages = Some([(language, flags(folder))].into());
    problem.folder = folder.on_disk().map(ToOwned::to_owned);
    problem.explain = true;
    problem.kind = KindSpec::Unit(Suites { groups: vec![suite], framework: None });
    let (name, scoring) = ("tests".to_owned(), Scoring::Each);
    problem.groups = vec![Group { name, visible: true, points: 100.0, scoring, checker: None, tests: Vec::new() }];
    Ok(problem)
}

/// The standard that a makefile names. A strict one declares fewer functions, and a call of another would crash.
fn flags(folder: &Folder) -> Vec<String> {
    let makefile = folder.text("makefile").unwrap_or_default();
    let standard = makefile.split_whitespace().find(|word| word.starts_with("-std="));
    standard.into_iter().flat_map(|flag| [flag, "-Werror=implicit-function-declaration"]).map(String::from).collect()
}

fn other_files(folder: &Folder, prefix: &str, depth: usize) -> Vec<String> {
    let entries = folder.entries(prefix).into_iter().filter(|_| depth < MAX_DEPTH);
    let entries = entries.filter(|entry| depth > 0 || !SKIPPED_FOLDERS.contains(&entry.name.as_str()));
    entries
        .flat_map(|entry| match entry.is_folder {
            true => other_files(folder, &format!("{prefix}{}/", entry.name), depth + 1),
            false => vec![format!("{prefix}{}", entry.name)],
        })
        .collect()
}

/// Sources and data that the tests may use, and a manifest such as `Cargo.toml`.
fn is_needed(path: &String, files: &Files) -> bool {
    (is_source(path) && !path.contains(".config.")) || path.starts_with("data/") || files.solution.contains(path)
}

/// Each example takes the place of the stub of its name, or else of its extension. The other stubs stay.
fn example(stubs: &[SourceFile], examples: Vec<SourceFile>) -> Result<SourceTree, LoadError> {
    let (mut files, beside) = (stubs.to_vec(), stubs.first().map_or("", |stub| folder_of(&stub.name)));
    if stubs.is_empty() || examples.is_empty() {
        return Err(LoadError::new("`files` names no solution or no example"));
    }
    for SourceFile { name, text } in examples {
        // It moves up from `.meta`.
        let text = text.replace(" from '../", " from './");
        let is_unnamed = ["example", "exemplar", "proof.ci"].contains(&stem(&name));
        let is_its_stub = |stub: &&mut SourceFile| match is_unnamed {
            true => split_extension(&stub.name).1 == split_extension(&name).1,
            false => file_name(&stub.name) == file_name(&name),
        };
        match files.iter_mut().find(is_its_stub) {
            Some(stub) => stub.text = text,
            None => files.push(SourceFile { name: format!("{beside}{}", file_name(&name)), text }),
        }
    }
    let entry = files.remove(0);
    Ok(SourceTree::new(entry.name, entry.text, files.into_iter().map(|it| NamedBlob::new(it.name, it.text)).collect()))
}

fn english<T>(value: T) -> Localized<T> {
    Localized([("en".to_owned(), value)].into())
}

fn title(id: &str) -> String {
    let mut letters = id.chars().map(|letter| if letter == '-' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A page's title becomes a heading under the exercise's, and Exercism's own boxes become quotations.
fn plain_markdown(page: &str) -> String {
    let (mut text, mut fence) = (String::new(), None);
    for (index, line) in page.lines().enumerate() {
        match (line.split_once("exercism/"), fence) {
            (_, None) if index == 0 && line.starts_with("# ") && line.to_lowercase().contains("append") => {}
            (_, None) if index == 0 && line.starts_with("# ") => text += &format!("#{line}\n"),
            (Some((opening, _)), None) if opening.starts_with("~~~") || opening.starts_with("```") => {
                fence = Some(opening)
            }
            (_, Some(opening)) if line.trim_end() == opening => fence = None,
            (_, Some(_)) => text += &format!("> {line}\n"),
            (_, None) => text += &format!("{line}\n"),
        }
    }
    text
}
