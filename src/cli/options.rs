//! The options that several commands share.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::language::Language;
use crate::sandbox::Tier;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Globals {
    /// Use the problem folders under DIR in place of the bundled course
    #[arg(long, global = true, value_name = "DIR")]
    pub problems: Option<PathBuf>,
    /// Add the languages whose YAML files are in DIR
    #[arg(long, global = true, value_name = "DIR", env = "GRADER_LANGUAGES")]
    pub languages: Option<PathBuf>,
    /// The sandbox tier [default: the strongest that works]
    #[arg(long, global = true, value_name = "TIER", value_parser = tier_parser())]
    pub isolation: Option<Tier>,
    /// Start Java and JavaScript anew for every test, and Python for every submission
    #[arg(long, global = true, env = "GRADER_NO_REUSE")]
    pub no_reuse: bool,
    /// The language of messages: en, de, es, pt, id or ar [default: the system's]
    #[arg(long, global = true, value_name = "LOCALE")]
    pub locale: Option<String>,
}

fn tier_parser() -> impl TypedValueParser<Value = Tier> {
    PossibleValuesParser::new(Tier::ALL.map(Tier::name))
        .try_map(|name| Tier::ALL.into_iter().find(|tier| tier.name() == name).ok_or("no such tier"))
}

#[derive(Debug, clap::Args)]
pub struct LanguageArg {
    /// A language's id, as `grader doctor --json` lists them [default: by the file's extension]
    #[arg(long)]
    language: Option<String>,
}

impl LanguageArg {
    /// It also takes a name or an extension, such as `C++` or `py`. Clap cannot look it up, as `--languages` adds some.
    pub fn get(&self) -> Result<Option<Language>> {
        let find = |word: &str| {
            let by_name = || Language::all().find(|language| language.name().eq_ignore_ascii_case(word));
            let found = Language::from_id(word).or_else(by_name).or_else(|| Language::of_file(format!("main.{word}")));
            found.ok_or_else(|| {
                let ids = Language::all().map(Language::id).collect::<Vec<_>>().join(", ");
                anyhow::anyhow!("invalid value '{word}' for '--language': the languages are {ids}")
            })
        };
        self.language.as_deref().map(find).transpose()
    }
}
