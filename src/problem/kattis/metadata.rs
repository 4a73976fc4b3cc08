//! A package's `problem.yaml`.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::folder::{Folder, Result};
use super::languages::language_of_code;
use super::package::{Derivation, Guarantees};
use super::values::{Flags, OneOrMore, Unused};
use crate::language::Language;
use crate::problem::Limits;
use crate::sandbox::ByteSize;

const FILE: &str = "problem.yaml";
/// Where contest systems keep a legacy package's time limit, in seconds.
const TIME_LIMIT_FILE: &str = ".timelimit";
/// The format's "typical system default", which its packages are written for.
const MEMORY_MIB: f64 = 2048.0;
const OUTPUT_MIB: f64 = 8.0;
const VALIDATION_SECONDS: f64 = 60.0;
const MAX_SECONDS: f64 = 3600.0;
const MAX_MIB: f64 = 1_048_576.0;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "keys are listed so that a misspelt one is refused")]
struct RawSettings {
    problem_format_version: Option<String>,
    r#type: Option<OneOrMore>,
    name: Option<Value>,
    limits: Option<RawLimits>,
    validation: Option<String>,
    validator_flags: Option<Flags>,
    #[serde(alias = "scoring")]
    grading: Option<Grading>,
    languages: Option<OneOrMore>,
    constants: Option<BTreeMap<String, Value>>,
    allow_file_writing: Unused,
    author: Unused,
    credits: Unused,
    #[serde(alias = "embargo-until")]
    embargo_until: Unused,
    keywords: Unused,
    libraries: Unused,
    license: Unused,
    rights_owner: Unused,
    source: Unused,
    source_url: Unused,
    uuid: Unused,
    version: Unused,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "keys are listed so that a misspelt one is refused")]
struct RawLimits {
    time_limit: Option<f64>,
    time_resolution: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Option<Multipliers>,
    memory: Option<f64>,
    output: Option<f64>,
    code: Unused,
    compilation_time: Option<f64>,
    compilation_memory: Option<f64>,
    time_safety_margin: Unused,
    validation_memory: Option<f64>,
    validation_output: Option<f64>,
    validation_passes: Unused,
    validation_time: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "keys are listed so that a misspelt one is refused")]
struct Multipliers {
    ac_to_time_limit: Option<f64>,
    time_limit_to_tle: Unused,
}

#[derive(Deserialize)]
struct Grading {
    objective: Option<String>,
}

pub struct Metadata {
    pub is_legacy: bool,
    pub is_draft: bool,
    pub is_scoring: bool,
    pub is_interactive: bool,
    /// The legacy format's `validation: custom` and `score`.
    pub has_custom_validation: bool,
    pub has_validator_scores: bool,
    pub validator_args: Vec<String>,
    /// By language code.
    pub names: BTreeMap<String, String>,
    pub limits: Limits,
    pub guarantees: Guarantees,
    pub derivation: Option<Derivation>,
    /// None allows all.
    pub languages: Option<BTreeSet<Language>>,
    pub constants: BTreeMap<String, String>,
    pub omissions: Vec<String>,
}

impl Metadata {
    pub fn read(folder: &Folder) -> Result<Self> {
        folder.data(FILE)?;
        let written: RawSettings = folder.yaml(FILE)?;
        let (is_legacy, is_draft) = match written.problem_format_version.as_deref().unwrap_or("legacy") {
            "legacy" | "legacy-icpc" => (true, false),
            "2025-09" => (false, false),
            "draft" | "2023-07" | "2023-07-draft" | "2025-09-draft" => (false, true),
            other => return Err(folder.unsupported(FILE, format!("version `{other}` of the package format"))),
        };
        let mut traits = OneOrMore::words(written.r#type.as_ref());
        traits.extend(written.validation.iter().flat_map(|text| text.split_whitespace()));
        for &word in &traits {
            match word {
                "pass-fail" | "scoring" | "interactive" | "default" | "custom" | "score" => {}
                "multi-pass" | "submit-answer" => return Err(folder.unsupported(FILE, format!("{word} problems"))),
                _ => return Err(folder.error(FILE, format!("`{word}` is no kind of `type` or `validation`"))),
            }
        }
        if written.grading.and_then(|grading| grading.objective).is_some_and(|objective| objective != "max") {
            return Err(folder.unsupported(FILE, "scores where less is better (`objective: min`)"));
        }
        if folder.has("static_validator") {
            return Err(folder.unsupported("static_validator", "static validators"));
        }

        let limits = written.limits.unwrap_or_default();
        let omissions = limits.code.map(|_| "limits.code is not enforced".to_owned()).into_iter().collect();
        let (limits, guarantees, derivation) = limits.checked(folder, is_legacy)?;
        Ok(Self {
            is_legacy,
            is_draft,
            is_scoring: traits.contains(&"scoring"),
            is_interactive: traits.contains(&"interactive"),
            has_custom_validation: traits.contains(&"custom"),
            has_validator_scores: traits.contains(&"score"),
            validator_args: written.validator_flags.unwrap_or_default().0,
            names: written.name.map(|name| variants(&name, "en")).unwrap_or_default(),
            limits,
            guarantees,
            derivation,
            languages: languages(folder, &OneOrMore::words(written.languages.as_ref()))?,
            constants: constants(&written.constants.unwrap_or_default()),
            omissions,
        })
    }
}

impl RawLimits {
    fn checked(&self, folder: &Folder, is_legacy: bool) -> Result<(Limits, Guarantees, Option<Derivation>)> {
        let positive = |key: &str, value: f64, max: f64| {
            let error = || folder.error(FILE, format!("`{key}` must be from 0.001 to {max}, but is {value}"));
            (0.001..=max).contains(&value).then_some(value).ok_or_else(error)
        };
        let size = |key, mib| Ok(ByteSize((positive(key, mib, MAX_MIB)? * ByteSize::mib(1).0 as f64) as u64));
        let time = |key, seconds| positive(key, seconds, MAX_SECONDS).map(Duration::from_secs_f64);

        let mut stated = self.time_limit;
        if stated.is_none() && folder.has(TIME_LIMIT_FILE) {
            let seconds = folder.text(TIME_LIMIT_FILE)?.trim().parse();
            stated = Some(seconds.map_err(|_| folder.error(TIME_LIMIT_FILE, "expected a number of seconds"))?);
        }
        let multiplier = self.time_multipliers.as_ref().and_then(|all| all.ac_to_time_limit).or(self.time_multiplier);
        let derivation = Derivation {
            multiplier: positive("time_multiplier", multiplier.unwrap_or(if is_legacy { 5.0 } else { 2.0 }), 1000.0)?,
            resolution: time("time_resolution", self.time_resolution.unwrap_or(1.0))?,
        };
        let limits = Limits {
            time: stated.map_or(Ok(derivation.resolution), |seconds| time("time_limit", seconds))?,
            memory: size("memory", self.memory.unwrap_or(MEMORY_MIB))?,
            output: size("output", self.output.unwrap_or(OUTPUT_MIB))?,
        };
        let validator = Limits {
            time: time("validation_time", self.validation_time.unwrap_or(VALIDATION_SECONDS))?,
            memory: size("validation_memory", self.validation_memory.unwrap_or(MEMORY_MIB))?,
            output: size("validation_output", self.validation_output.unwrap_or(OUTPUT_MIB))?,
        };
        let guarantees = Guarantees {
            validator,
            compilation_time: self.compilation_time.map(|seconds| time("compilation_time", seconds)).transpose()?,
            compilation_memory: self.compilation_memory.map(|mib| size("compilation_memory", mib)).transpose()?,
        };
        Ok((limits, guarantees, stated.is_none().then_some(derivation)))
    }
}

fn languages(folder: &Folder, codes: &[&str]) -> Result<Option<BTreeSet<Language>>> {
    if codes.is_empty() || codes.contains(&"all") {
        return Ok(None);
    }
    let ours: BTreeSet<_> = codes.iter().filter_map(|code| language_of_code(code)).collect();
    if ours.is_empty() {
        return Err(folder.unsupported(FILE, format!("any of its languages: {}", codes.join(", "))));
    }
    Ok(Some(ours))
}

/// A map of scalars, or one scalar that stands for the map with just `plain_key`.
fn variants(value: &Value, plain_key: &str) -> BTreeMap<String, String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match value.as_object() {
        Some(map) => map.iter().map(|(key, value)| (key.clone(), text(value))).collect(),
        None => [(plain_key.to_owned(), text(value))].into(),
    }
}

fn constants(written: &BTreeMap<String, Value>) -> BTreeMap<String, String> {
    let mut constants = BTreeMap::new();
    for (name, value) in written {
        for (variant, text) in variants(value, "value") {
            constants.extend((variant == "value").then(|| (name.clone(), text.clone())));
            constants.insert(format!("{name}.{variant}"), text);
        }
    }
    constants
}
