//! A package's programs, each a file or a folder of files.

use std::collections::BTreeSet;

use super::folder::{Entry, Folder, Result};
use super::languages::{flags, language_of_code, language_of_name, row};
use super::metadata::Metadata;
use crate::blob::NamedBlob;
use crate::language::{Language, Source};
use crate::problem::folder::is_source;

/// The format's other languages, by extension.
const OTHER_LANGUAGES: &str = "adb:Ada a68:Algol apl:APL sh:Bash cob:COBOL cr:Crystal cs:C# d:D dart:Dart ex:Elixir \
    erl:Erlang fth:Forth f90:Fortran fs:F# ss:Gerbil hs:Haskell jl:Julia kt:Kotlin lisp:Lisp cl:Lisp lua:Lua nim:Nim \
    m:Objective-C ml:OCaml odin:Odin pas:Pascal pm:Perl php:PHP pl:Prolog rkt:Racket rb:Ruby scala:Scala sim:Simula \
    st:Smalltalk swift:Swift ts:TypeScript vb:Visual_Basic zig:Zig py2:Python_2";
/// The files that a program of several starts from, where its language goes by name.
const ENTRY_POINTS: [&str; 5] = ["__main__.py", "main.py", "Main.java", "main.js", "main.rs"];

/// What we would need in order to run a program, such as "programs in Haskell".
pub struct Unsupported(pub String);

/// What `submissions.yaml` may say of a program.
#[derive(Default)]
pub struct Overrides {
    pub language: Option<String>,
    pub entry_point: Option<String>,
}

pub fn read(folder: &Folder, entry: &Entry, overrides: &Overrides) -> Result<std::result::Result<Source, Unsupported>> {
    let paths = if entry.is_directory { folder.files_under(&entry.path)? } else { vec![entry.path.clone()] };
    let base = if entry.is_directory { entry.path.len() + 1 } else { entry.path.len() - entry.name.len() };
    let names: Vec<&str> = paths.iter().map(|path| &path[base..]).collect();
    let language = match language_of(&names, overrides) {
        Ok(language) => language,
        Err(feature) => return Ok(Err(feature)),
    };
    let mut files = Vec::new();
    for (path, name) in paths.iter().zip(names) {
        files.extend(read_program_file(folder, path, name)?);
    }
    let Some(main) = main_file(&files, language, overrides) else {
        return Ok(Err(Unsupported("a program of several files with no clear entry point".to_owned())));
    };
    let NamedBlob { name, content } = files.remove(main);
    let text = content.text().map_err(|error| folder.error(&entry.path, error))?;
    let shebang = text.lines().next().filter(|line| line.starts_with("#!")).unwrap_or_default();
    if overrides.language.is_none() && shebang.contains("python2") {
        return Ok(Err(Unsupported("programs in Python 2".to_owned())));
    }
    Ok(Ok(Source { language, tree: crate::source::SourceTree::new(name, text, files), flags: flags(language) }))
}

/// None for a program that somebody built and left there.
fn read_program_file(folder: &Folder, path: &str, name: &str) -> Result<Option<NamedBlob>> {
    if [".bin", ".exe", ".o", ".class", ".pyc", ".gch", "a.out"].iter().any(|ending| name.ends_with(ending)) {
        return Ok(None);
    }
    let bytes = folder.bytes(path)?;
    let content = match str::from_utf8(&bytes) {
        _ if is_source(name) => folder.text(path)?.into_bytes(),
        Ok(data) => folder.fill_constants(path, data)?.into_bytes(),
        Err(_) => bytes,
    };
    Ok(Some(NamedBlob::new(name, content)))
}

fn language_of(names: &[&str], overrides: &Overrides) -> std::result::Result<Language, Unsupported> {
    if let Some(code) = &overrides.language {
        return language_of_code(code).ok_or_else(|| Unsupported(format!("programs in `{code}`")));
    }
    if names.iter().any(|name| matches!(*name, "build" | "run")) {
        return Err(Unsupported("programs with `build` or `run` scripts".to_owned()));
    }
    let languages: BTreeSet<_> = names.iter().filter_map(|name| language_of_name(name)).collect();
    match Vec::from_iter(languages)[..] {
        [language] => return Ok(language),
        [] => {}
        _ => return Err(Unsupported("programs in several languages at once".to_owned())),
    }
    let mut others = OTHER_LANGUAGES.split_whitespace().filter_map(|pair| pair.split_once(':'));
    let other = others.find(|(extension, _)| names.iter().any(|name| name.ends_with(&format!(".{extension}"))));
    Err(Unsupported(
        other.map_or("files of this kind".to_owned(), |(_, name)| format!("programs in {}", name.replace('_', " "))),
    ))
}

fn main_file(files: &[NamedBlob], language: Language, overrides: &Overrides) -> Option<usize> {
    let only = |is_main: &dyn Fn(&NamedBlob) -> bool| {
        let found: Vec<_> = (0..files.len()).filter(|&index| is_main(&files[index])).collect();
        (found.len() == 1).then(|| found[0])
    };
    let is_source = |file: &NamedBlob| language_of_name(&file.name) == Some(language);
    if let Some(entry_point) = &overrides.entry_point {
        let class_file = format!("{}.java", entry_point.replace('.', "/"));
        return only(&|file| file.name == *entry_point || file.name == class_file).or_else(|| only(&|_| true));
    }
    let defines_main = |file: &NamedBlob| {
        let text = file.content.text().unwrap_or_default();
        text.match_indices("main").any(|(at, word)| {
            !text[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_')
                && text[at + word.len()..].trim_start().starts_with('(')
        })
    };
    only(&|_| true)
        .or_else(|| only(&is_source))
        .or_else(|| ENTRY_POINTS.iter().find_map(|name| only(&|file| file.name == *name)))
        .or_else(|| only(&|file| is_source(file) && defines_main(file)))
}

/// None where the default validator judges.
pub fn output_validator(folder: &Folder, metadata: &Metadata) -> Result<Option<Source>> {
    let is_needed = metadata.has_custom_validation || metadata.is_interactive;
    let path = if folder.has("output_validator") { "output_validator" } else { "output_validators" };
    let mut entries = folder.list(path)?;
    // A legacy package uses its validator only if it says so.
    if !is_needed && (metadata.is_legacy || entries.is_empty()) {
        return Ok(None);
    }
    if path == "output_validator" && entries.len() > 1 {
        entries = vec![Entry { name: path.to_owned(), path: path.to_owned(), is_directory: true }];
    }
    entries.retain(|entry| entry.is_directory || !is_not_program(&entry.name));
    match &entries[..] {
        [] => Err(folder.error(path, "problem.yaml asks for an output validator, but there is none")),
        [entry] => match read(folder, entry, &Overrides::default())? {
            Ok(source) => Ok(Some(source)),
            Err(Unsupported(feature)) => Err(folder.unsupported(&entry.path, feature)),
        },
        _ => Err(folder.unsupported(path, "more than one output validator")),
    }
}

/// Notes and build products, which lie among the programs of real packages.
pub fn is_not_program(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with("readme")
        || [".bin", ".exe", ".out", ".class", ".txt", ".md"].iter().any(|end| name.ends_with(end))
}

/// The files of `include/`. A language whose files we cannot use is no longer allowed.
pub fn included(
    folder: &Folder,
    allowed: &mut Option<BTreeSet<Language>>,
    omissions: &mut Vec<String>,
) -> Result<Vec<NamedBlob>> {
    let mut files: Vec<NamedBlob> = Vec::new();
    for language in allowed.clone().unwrap_or_else(|| Language::all().collect()) {
        let code = row(language).1;
        let own = format!("include/{code}");
        let directory = if folder.has(&own) { own } else { "include/default".to_owned() };
        let mut more = Vec::new();
        for path in folder.files_under(&directory)? {
            more.extend(read_program_file(folder, &path, &path[directory.len() + 1..])?);
        }
        let is_driver = |file: &&NamedBlob| match language.is_built_in() {
            true => ENTRY_POINTS.contains(&&*file.name) && language_of_name(&file.name) == Some(language),
            false => !directory.ends_with("default"),
        };
        if let Some(driver) = more.iter().find(is_driver) {
            let name = language.name();
            omissions.push(format!("{name} is not allowed, as {directory}/{} would have to start it", driver.name));
            allowed.get_or_insert_with(|| Language::all().collect()).remove(&language);
            continue;
        }
        for file in more {
            match files.iter().find(|known| known.name == file.name) {
                None => files.push(file),
                Some(known) if known.content.digest().ok() == file.content.digest().ok() => {}
                Some(_) => {
                    return Err(folder.unsupported(&directory, format!("a `{}` that differs by language", file.name)));
                }
            }
        }
    }
    if allowed.as_ref().is_some_and(BTreeSet::is_empty) {
        return Err(folder.unsupported("include", "included files that start the submission"));
    }
    Ok(files)
}
