//! A language file: its keys, and what they must hold. `docs/language-files.md` describes them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::language::hints::CrashKind;

pub const MAIN: &str = "{main}";
pub const FLAGS: &str = "{flags}";

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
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
        let mut file: Self = serde_yaml::from_str(text).map_err(|error| error.to_string())?;
        for extension in &mut file.extensions {
            *extension = extension.trim_start_matches('.').to_ascii_lowercase();
        }
        let is_plain = |name: &String| !name.is_empty() && !name.contains(['/', '\\']) && !name.starts_with('.');
        let is_extension = |extension: &String| is_plain(extension) && !extension.contains(['.', ' ', '*']);
        let rules = [
            (!file.name.trim().is_empty(), "`name` is empty"),
            (!file.extensions.is_empty(), "`extensions` is empty"),
            (file.extensions.iter().all(is_extension), "`extensions`: each must be one word, such as `rb`"),
            (!file.run.is_empty(), "`run` is empty"),
            (file.build.iter().chain(&file.version).all(|words| !words.is_empty()), "a command is empty"),
            (file.commands.values().all(|names| !names.is_empty()), "`commands`: a list of names is empty"),
            (file.main.is_some() || file.mentions(MAIN), "neither `build` nor `run` uses \"{main}\", the source"),
            (file.main.iter().chain(file.files.keys()).all(is_plain), "`main` and `files` take plain file names"),
            (file.out_of_memory.iter().chain(file.crashes.keys()).all(|it| !it.is_empty()), "a crash's text is empty"),
        ];
        match rules.into_iter().find(|(holds, _)| !holds) {
            Some((_, broken)) => Err(broken.to_owned()),
            None => Ok(file),
        }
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
        for program in started.chain(self.commands.keys()).filter(|word| !word.starts_with(['.', '{'])) {
            if programs.iter().all(|(known, _)| known != program) {
                let names = self.commands.get(program).map_or(std::slice::from_ref(program), Vec::as_slice);
                programs.push((program, names.iter().map(String::as_str).collect()));
            }
        }
        programs
    }
}
