//! A language file: its keys, and what they must hold. `docs/language-files.md` describes them.

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::path::Path;

use serde::Deserialize;

use crate::language::hints::CrashKind;
use crate::language::{Language, registry};

pub const MAIN: &str = "{main}";
pub const SOURCES: &str = "{sources}";
pub const FLAGS: &str = "{flags}";

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the keys `name`, `extensions` and `run`")]
pub struct LanguageFile {
    pub name: String,
    pub extensions: Vec<String>,
    #[serde(default)]
    pub build: Vec<Vec<String>>,
    pub run: Vec<String>,
    pub main: Option<String>,
    /// For a program, the names to look for on the PATH.
    #[serde(default)]
    pub commands: BTreeMap<String, Vec<String>>,
    /// For a program, the arguments that make it print its real path.
    #[serde(default)]
    pub locate: BTreeMap<String, Vec<String>>,
    /// For a program, the built-in language whose toolchain has it.
    #[serde(default)]
    pub uses: BTreeMap<String, BuiltIn>,
    /// The built-in language whose imports its sources share.
    pub imports_like: Option<BuiltIn>,
    pub version: Option<Vec<String>>,
    pub install: Option<String>,
    #[serde(default)]
    pub paths: Vec<String>,
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    pub hello: Option<String>,
    #[serde(default)]
    pub starters: Starters,
    pub games: Option<bool>,
    pub comment: Option<String>,
    #[serde(default)]
    pub allowance: AllowanceKeys,
    #[serde(default)]
    pub out_of_memory: Vec<String>,
    #[serde(default)]
    pub crashes: BTreeMap<String, Option<CrashKind>>,
    /// Texts, of which one is in the runtime's report of an error that nothing caught.
    pub uncaught: Option<Vec<String>>,
    /// Added to `env` for the runs of a problem whose tests have a seed.
    #[serde(default)]
    pub seed_env: BTreeMap<String, String>,
    #[serde(default)]
    pub hide_lines: Vec<String>,
    pub bad_input_status: Option<NonZeroU8>,
    #[serde(default)]
    pub auxiliary: bool,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct BuiltIn(pub Language);

impl TryFrom<String> for BuiltIn {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        registry::built_in(&id).map(Self).ok_or_else(|| format!("`{id}` is not a built-in language"))
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Starters {
    pub program: String,
    pub game: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AllowanceKeys {
    pub time_ms: u16,
    pub memory_mib: u16,
}

impl LanguageFile {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut file: Self = serde_yaml::from_str(text).map_err(with_help)?;
        for extension in &mut file.extensions {
            *extension = extension.trim_start_matches('.').to_ascii_lowercase();
        }
        let Some((key, cause)) = file.broken_rule() else { return Ok(file) };
        let line = text.lines().position(|line| line.strip_prefix(key).is_some_and(|rest| rest.starts_with(':')));
        Err(format!("{key}: {cause}{}", line.map(|index| format!(" at line {}", index + 1)).unwrap_or_default()))
    }

    /// The first key with a value that cannot work, and the cause.
    fn broken_rule(&self) -> Option<(&'static str, &'static str)> {
        const NOT_A_COMMAND: &str = "expected a program and each argument apart, as in [perl, \"{main}\"],";
        const EMPTY_TEXT: &str = "found an empty text";
        const NOT_A_NAME: &str = "expected a file name with no folder";
        let is_name = |name: &String| !name.is_empty() && !name.contains(['/', '\\']) && !name.starts_with('.');
        let is_extension = |extension: &String| is_name(extension) && !extension.contains(['.', ' ', '*', ',']);
        let is_command = |words: &Vec<String>| {
            let is_program = |word: &String| !word.is_empty() && (!word.contains(' ') || Path::new(word).is_absolute());
            words.first().is_some_and(is_program) && words.iter().all(|word| !word.contains('\0'))
        };
        let has_text = |text: &String| !text.trim().is_empty();
        let has_extensions = !self.extensions.is_empty() && self.extensions.iter().all(is_extension);
        let is_variable = |name: &String| !name.is_empty() && !name.contains('=');
        let rules = [
            ("name", has_text(&self.name) && !self.name.contains(char::is_control), "expected one line of text"),
            ("extensions", has_extensions, "expected one word for each, as in [pl, pm],"),
            ("build", self.build.iter().all(is_command), NOT_A_COMMAND),
            ("run", is_command(&self.run), NOT_A_COMMAND),
            (
                "run",
                self.main.is_some() || self.mentions(MAIN) || self.mentions(SOURCES),
                "no command uses \"{main}\", the source,",
            ),
            ("version", self.version.iter().all(is_command), NOT_A_COMMAND),
            ("commands", self.commands.values().all(|names| !names.is_empty()), "found an empty list"),
            (
                "paths",
                self.paths.iter().all(|it| it.starts_with("{root}") || Path::new(it).has_root()),
                "found a relative path",
            ),
            ("env", self.env.keys().all(is_variable), "expected `NAME: value`"),
            ("main", self.main.iter().all(is_name), NOT_A_NAME),
            ("files", self.files.keys().all(is_name), NOT_A_NAME),
            ("comment", self.comment.iter().all(has_text), EMPTY_TEXT),
            ("out_of_memory", self.out_of_memory.iter().all(has_text), EMPTY_TEXT),
            ("crashes", self.crashes.keys().all(has_text), EMPTY_TEXT),
            ("uncaught", self.uncaught.iter().flatten().all(has_text), EMPTY_TEXT),
            ("seed_env", self.seed_env.keys().all(is_variable), "expected `NAME: value`"),
            ("hide_lines", self.hide_lines.iter().all(has_text), EMPTY_TEXT),
        ];
        rules.into_iter().find(|(_, holds, _)| !holds).map(|(key, _, cause)| (key, cause))
    }

    pub fn steps(&self) -> impl Iterator<Item = &Vec<String>> {
        self.build.iter().chain([&self.run])
    }

    pub fn mentions(&self, placeholder: &str) -> bool {
        self.steps().flatten().any(|word| word.contains(placeholder))
    }

    /// Each program of the toolchain with the names to look for, in the order of use.
    pub fn programs(&self) -> Vec<(&str, Vec<&str>)> {
        let started = self.steps().chain(&self.version).filter_map(|words| words.first());
        let mut programs: Vec<(&str, Vec<&str>)> = Vec::new();
        // A relative path, such as `./prog`, is something that the build makes.
        let is_installed = |word: &&String| Path::new(word).has_root() || !word.contains(['/', '{']);
        for program in started.chain(self.commands.keys()).chain(self.uses.keys()).filter(is_installed) {
            if programs.iter().all(|(known, _)| known != program) {
                let names = self.commands.get(program).map_or(std::slice::from_ref(program), Vec::as_slice);
                programs.push((program, names.iter().map(String::as_str).collect()));
            }
        }
        programs
    }
}

/// Adds the way out of the two mistakes that YAML invites in a command.
fn with_help(error: serde_yaml::Error) -> String {
    let message = error.to_string();
    let is_in_command = message.starts_with("build") || message.starts_with("run");
    if is_in_command && message.contains("map, expected a string") {
        format!("{message}; put a placeholder in quotes, as in \"{MAIN}\"")
    } else if is_in_command && message.contains("expected a sequence") {
        format!("{message}; write `run: [perl, \"{MAIN}\"]`, and `build: [[perl, -c, \"{MAIN}\"]]`")
    } else {
        message
    }
}
