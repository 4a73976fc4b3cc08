//! Languages that are YAML files: those under `languages/`, and an operator's.
//!
//! `file` reads one, and `recipe` runs its commands. They are read once, and live as long as the process.

mod file;
mod outline;
mod recipe;

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use file::{FLAGS, LanguageFile};
use include_dir::{Dir, include_dir};
use recipe::FileRecipe;

use super::code::Quoting;
use super::hints::HintRules;
use super::{Allowance, Spec};
use crate::sandbox::ByteSize;

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

const MAX_FILE: ByteSize = ByteSize::kib(64);
const MAX_FILES: usize = 100;
const MAX_ID_BYTES: usize = 32;

pub fn bundled() -> impl Iterator<Item = &'static Spec> {
    BUNDLED.files().map(|file| read(file.path(), file.contents()).expect("a test reads each bundled file"))
}

/// The `.yaml` and `.yml` files of a folder, by name. An error names the file.
pub fn read_folder(folder: &Path, is_reserved: impl Fn(&str) -> bool) -> Result<Vec<&'static Spec>, String> {
    let entries = std::fs::read_dir(folder).map_err(|error| format!("cannot read {}: {error}", folder.display()))?;
    let is_yaml = |name: &str| !name.starts_with('.') && [".yaml", ".yml"].iter().any(|end| name.ends_with(end));
    let files = entries.flatten().filter(|entry| is_yaml(&entry.file_name().to_string_lossy().to_lowercase()));
    let mut paths: Vec<_> = files.map(|entry| entry.path()).collect();
    paths.sort();
    if !(1..=MAX_FILES).contains(&paths.len()) {
        return Err(format!("{} must hold from 1 to {MAX_FILES} files such as `perl.yaml`", folder.display()));
    }
    let mut specs: Vec<&Spec> = Vec::new();
    for path in paths {
        // Opening a named pipe would wait for ever.
        if !path.is_file() {
            return Err(format!("{}: it is not a regular file", path.display()));
        }
        let mut bytes = Vec::new();
        let loaded = std::fs::File::open(&path).and_then(|file| file.take(MAX_FILE.0 + 1).read_to_end(&mut bytes));
        let spec = loaded.map_err(|error| error.to_string()).and_then(|_| read(&path, &bytes)).and_then(|spec| {
            match is_reserved(spec.id) || specs.iter().any(|earlier| earlier.id == spec.id) {
                true => Err(format!("there is already a language `{}`; give the file another name", spec.id)),
                false => Ok(spec),
            }
        });
        specs.push(spec.map_err(|why| format!("{}: {why}", path.display()))?);
    }
    Ok(specs)
}

/// For an id that was stored when its file was still there.
pub fn removed(id: &str) -> &'static Spec {
    spec(id, LanguageFile { name: id.to_owned(), extensions: vec!["txt".into()], ..LanguageFile::default() })
}

fn read(path: &Path, bytes: &[u8]) -> Result<&'static Spec, String> {
    if bytes.len() as u64 > MAX_FILE.0 {
        return Err(format!("it is larger than {MAX_FILE}"));
    }
    // An id goes into a queue's subjects and into addresses.
    let id = path.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    if id.len() > MAX_ID_BYTES || !id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)) {
        return Err(format!("its name is the language's id: use at most {MAX_ID_BYTES} letters, digits, `-` and `_`"));
    }
    Ok(spec(&id, LanguageFile::parse(&crate::text::decode(bytes))?))
}

fn spec(id: &str, file: LanguageFile) -> &'static Spec {
    fn leak<T>(value: T) -> &'static T {
        Box::leak(Box::new(value))
    }
    let file = leak(file);
    let commands: Vec<_> = file.programs().into_iter().flat_map(|(_, names)| names).collect();
    let install = || &*format!("install {}, and put its programs on the PATH", file.name).leak();
    let exceptions = file.crashes.iter().filter_map(|(name, kind)| Some((name.as_str(), (*kind)?)));
    leak(Spec {
        id: id.to_owned().leak(),
        name: &file.name,
        extensions: Vec::from_iter(file.extensions.iter().map(String::as_str)).leak(),
        install: file.install.as_deref().unwrap_or_else(install),
        commands: commands.leak(),
        hello: file.hello.as_deref(),
        allowance: Allowance {
            time: Duration::from_millis(file.allowance.time_ms.into()),
            memory: ByteSize::mib(file.allowance.memory_mib.into()),
        },
        is_script: true,
        takes_flags: file.mentions(FLAGS),
        line_comment: file.comment.as_deref().unwrap_or("#"),
        quoting: Quoting::Plain,
        program_starter: &file.starters.program,
        game_starter: file.games.unwrap_or(true).then_some(&file.starters.game),
        recipe: leak(FileRecipe(file)),
        calls: None,
        grammar: None,
        modules: outline::modules(file),
        frameworks: &[],
        packages: None,
        tracer: None,
        hints: leak(HintRules { exceptions: Vec::from_iter(exceptions).leak(), ..HintRules::NONE }),
    })
}
