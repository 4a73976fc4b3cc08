//! The keys of an exported test that go beyond its input and its answer.

use anyhow::Result;
use serde_json::{Map, Value as Json, json};

use crate::blob::{Blob, NamedBlob};
use crate::problem::{Case, Comparison, Exit, Problem, Test, dialogue};

/// A larger file of a test is stored beside `tests.yaml`.
const INLINE_BYTES: u64 = 4096;

/// What a reference left open is written out. Files go into `stored`, under `prefix`.
pub fn setup_keys(test: &Test, case: &Case, prefix: &str, stored: &mut Vec<NamedBlob>) -> Result<Map<String, Json>> {
    let mut keys = Map::new();
    let mut content = |blob: &Blob| -> Result<Json> {
        if blob.len() <= INLINE_BYTES && crate::text::is_plain(&blob.bytes()?) {
            return Ok(blob.text()?.into());
        }
        // With this ending it is read byte for byte.
        let path = format!("{prefix}-{}.bin", stored.len());
        stored.push(NamedBlob::new(&path, blob.clone()));
        Ok(json!({"file": path}))
    };
    keys.extend(test.setup.argv.as_ref().map(|argv| ("argv".to_owned(), json!(argv))));
    if !case.input.files.is_empty() {
        let files = case.input.files.iter().map(|file| Ok((file.name.clone(), content(&file.content)?)));
        keys.insert("files".to_owned(), files.collect::<Result<Map<_, _>>>()?.into());
    }
    keys.extend(case.input.seed.map(|seed| ("seed".to_owned(), seed.into())));
    if test.setup.writes.is_some() || !case.expected.files.is_empty() {
        let written = case
            .expected
            .files
            .iter()
            .map(|file| Ok((file.name.clone(), content(&as_written(&file.content, file.comparison)?)?)));
        keys.insert("writes".to_owned(), written.collect::<Result<Map<_, _>>>()?.into());
    }
    keys.extend(case.expected.stderr.as_deref().map(|text| ("stderr".to_owned(), text.into())));
    match case.expected.exit {
        Exit::SUCCESS if test.setup.exit.is_none() => {}
        Exit::Status(status) => drop(keys.insert("exit".to_owned(), status.into())),
        other => drop(keys.insert("exit".to_owned(), other.to_string().into())),
    }
    Ok(keys)
}

/// The test as a `dialogue`, where it is one, or where the copy could not otherwise tell its prompts.
pub fn as_dialogue(problem: &Problem, case: &Case) -> Result<Option<String>> {
    let Some(prompts) = &case.expected.prompts else { return Ok(None) };
    let has_prompts = problem.free_prompts && prompts.spans.iter().any(|span| !span.is_empty());
    if !(prompts.is_written || has_prompts) || case.expected.comparison != Comparison::Checker {
        return Ok(None);
    }
    Ok(dialogue::write(&case.input.stdin.text()?, &case.expected.stdout.text()?, prompts))
}

/// Under `checker: pattern`, what a reference wrote becomes the pattern that matches it.
pub fn as_written(answer: &Blob, comparison: Comparison) -> Result<Blob> {
    if comparison != Comparison::Lines {
        return Ok(answer.clone());
    }
    let text = answer.text()?;
    Ok(text.trim_end().lines().map(|line| regex::escape(line.trim_end())).collect::<Vec<_>>().join("[ \\t]*\n").into())
}
