//! The legacy format's groups: `testdata.yaml`, each key of which is inherited, and the default grader.

use serde::Deserialize;

use super::data::{Directory, Item, TestSettings, Tests};
use super::folder::{Folder, Result};
use super::metadata::Metadata;
use super::scoring::{Acceptance, Child, Combine, Node, Worth};
use super::values::{Flags, Unused, split};
use crate::problem::Scoring;

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawSettings {
    on_reject: Option<OnReject>,
    grading: Option<String>,
    grader_flags: Option<String>,
    output_validator_flags: Option<Flags>,
    accept_score: Option<String>,
    reject_score: Option<String>,
    range: Option<String>,
    input_validator_flags: Unused,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OnReject {
    Break,
    Continue,
}

impl RawSettings {
    fn under(self, parent: &Self) -> Self {
        let parent = parent.clone();
        Self {
            on_reject: self.on_reject.or(parent.on_reject),
            grading: self.grading.or(parent.grading),
            grader_flags: self.grader_flags.or(parent.grader_flags),
            output_validator_flags: self.output_validator_flags.or(parent.output_validator_flags),
            accept_score: self.accept_score.or(parent.accept_score),
            reject_score: self.reject_score.or(parent.reject_score),
            range: self.range.or(parent.range),
            input_validator_flags: self.input_validator_flags,
        }
    }
}

/// The scoring tree, and the most that can be scored.
pub(super) fn read(folder: &Folder, metadata: &Metadata, data: &Directory, tests: &mut Tests) -> Result<(Node, f64)> {
    let (root, top) = read_group(folder, metadata, data, &RawSettings::default(), tests)?;
    if !metadata.is_scoring {
        return Ok(Node::pass_fail(tests.count()));
    }
    if top.is_none() && metadata.has_validator_scores {
        return Err(folder.unsupported("data/testdata.yaml", "scores with no maximum; give the file a `range`"));
    }
    let usual = root.worth_of(&root.tests);
    Ok((root, top.filter(|_| metadata.has_validator_scores).unwrap_or(usual)))
}

/// With the top of the group's range, where it has one.
fn read_group(
    folder: &Folder,
    metadata: &Metadata,
    directory: &Directory,
    parent: &RawSettings,
    tests: &mut Tests,
) -> Result<(Node, Option<f64>)> {
    let file = format!("{}/testdata.yaml", directory.path);
    let written = folder.yaml::<RawSettings>(&file)?.under(parent);
    if written.grading.as_deref().is_some_and(|grading| grading != "default") {
        return Err(folder.unsupported(&file, "custom graders (`grading: custom`)"));
    }
    let number = |key: &str, text: &Option<String>, default: f64| {
        let parsed =
            text.as_ref().map_or(Some(default), |text| text.parse().ok().filter(|number: &f64| number.is_finite()));
        parsed.ok_or_else(|| folder.error(&file, format!("`{key}` must be a number")))
    };
    let accepted = number("accept_score", &written.accept_score, 1.0)?;
    let worth = if metadata.has_validator_scores { Worth::ByDefault(accepted) } else { Worth::Fixed(accepted) };
    let range = split(written.range.as_deref().unwrap_or("-inf inf"));
    let [Ok(_), Ok(top)] = range.iter().map(|bound| bound.parse::<f64>()).collect::<Vec<_>>()[..] else {
        return Err(folder.error(&file, "`range` must be two numbers"));
    };

    let start = tests.count();
    let mut node = Node {
        acceptance: Acceptance::All,
        stops_at_rejection: written.on_reject != Some(OnReject::Continue),
        rejected_score: number("reject_score", &written.reject_score, 0.0)?,
        ..Node::flat(directory.name(), start..start, Combine::Sum, worth)
    };
    let flags = split(written.grader_flags.as_deref().unwrap_or_default());
    apply_grader_flags(&mut node, &flags).map_err(|why| folder.error(&file, why))?;
    let ignores_sample = directory.name().is_empty() && flags.iter().any(|flag| flag == "ignore_sample");

    let own_args = written.output_validator_flags.clone().unwrap_or_default().0;
    let setting = TestSettings {
        group: directory.path.clone(),
        validator_args: [metadata.validator_args.clone(), own_args].concat(),
        scoring: if node.stops_at_rejection { Scoring::All } else { Scoring::Each },
    };
    let mut inner_top = None;
    for item in &directory.items {
        match item {
            Item::Test(base) => node.children.push(Child::Test(tests.add(base, &setting)?, worth)),
            Item::Directory(inner) => {
                let (group, top) = read_group(folder, metadata, inner, &written, tests)?;
                if ignores_sample && inner.name() == "sample" {
                    // With `on_reject: break`, a failed sample still ends the judging.
                    node.requires.extend(node.stops_at_rejection.then_some(group.tests));
                    continue;
                }
                inner_top = top.filter(|_| ignores_sample);
                node.children.push(Child::Group(group));
            }
        }
    }
    node.tests.end = tests.count();
    Ok((node, top.is_finite().then_some(top).or(inner_top)))
}

fn apply_grader_flags(node: &mut Node, flags: &[String]) -> std::result::Result<(), String> {
    for flag in flags {
        match flag.as_str() {
            "sum" => node.combine = Combine::Sum,
            "avg" => node.combine = Combine::Average,
            "min" => node.combine = Combine::Min,
            "max" => node.combine = Combine::Max,
            "worst_error" | "first_error" | "no_errors" => node.acceptance = Acceptance::All,
            "always_accept" => node.acceptance = Acceptance::Always,
            "accept_if_any_accepted" | "ignore_sample" => {}
            _ => return Err(format!("the default grader has no flag `{flag}`")),
        }
    }
    if node.acceptance == Acceptance::All && flags.iter().any(|flag| flag == "accept_if_any_accepted") {
        node.acceptance = Acceptance::Any;
    }
    Ok(())
}
