//! The evidence of a test's arguments, files, exit status and dialogue. The result document shows these types as they are.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Excerpt;
use crate::blob::{Blob, NamedBlob};
use crate::problem::{Comparison, Exit, ExpectedFile};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ProgramEvidence {
    /// The program's arguments, where the problem's tests have any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Vec<String>")]
    pub argv: Option<Vec<String>>,
    /// The command line, quoted as for a shell. The problem's id stands for the program.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub command: Option<String>,
    /// The files that the test put in the work directory.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<GivenFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "u32")]
    pub seed: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<WrittenFile>,
    /// Absent where a status of 0 was expected and found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "ExitEvidence")]
    pub exit: Option<ExitEvidence>,
    /// What standard error must contain.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub expected_stderr: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Sessions")]
    pub dialogue: Option<Sessions>,
    /// Whether the test accepts any standard output.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub output_unchecked: bool,
    /// Whether the wording of prompts is free.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub free_prompts: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GivenFile {
    pub name: String,
    #[serde(flatten)]
    pub content: FileExcerpt,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FileExcerpt {
    /// The start of the file. Null where it is not text.
    pub text: Option<String>,
    /// The size of the whole file.
    pub bytes: u64,
}

/// A file that the program should write, or wrote.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct WrittenFile {
    pub name: String,
    /// Null where there is nothing to compare with.
    pub expected: Option<FileExcerpt>,
    /// Null where the program left no such file.
    pub output: Option<FileExcerpt>,
    /// Null where it was not compared.
    pub matches: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "FirstDifference")]
    pub difference: Option<FirstDifference>,
}

/// Where a wrong answer first differs in a way that counts. Each is a start and an end, in Unicode code points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FirstDifference {
    pub expected: [usize; 2],
    pub output: [usize; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ExitStatus")]
pub struct ExitEvidence {
    /// A number, `nonzero` or `any`.
    pub expected: String,
    /// Null where the program did not exit by itself.
    pub status: Option<i32>,
}

/// A test as the terminal sessions of a right program and of the submission.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Dialogue")]
pub struct Sessions {
    pub expected: Vec<SessionPart>,
    pub output: Vec<SessionPart>,
}

/// Joined, the parts are the text on the terminal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DialoguePart")]
pub struct SessionPart {
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "DialogueRole")]
pub enum Role {
    Printed,
    Typed,
    /// Printed, and the first place where the two sessions differ in a way that counts.
    Differs,
}

impl FileExcerpt {
    pub fn of(content: &Blob) -> Self {
        let Excerpt { text, .. } = Excerpt::of(content);
        let is_text = content.head(text.len()).is_ok_and(|head| crate::text::is_plain(&head));
        Self { text: is_text.then_some(text), bytes: content.len() }
    }

    /// None where it is not text.
    pub fn excerpt(&self) -> Option<Excerpt> {
        let text = self.text.clone()?;
        Some(Excerpt { omitted: self.bytes.saturating_sub(text.len() as u64), text })
    }
}

impl From<&NamedBlob> for GivenFile {
    fn from(file: &NamedBlob) -> Self {
        Self { name: file.name.clone(), content: FileExcerpt::of(&file.content) }
    }
}

impl WrittenFile {
    pub(super) fn expected(file: &ExpectedFile) -> Self {
        let mut expected = FileExcerpt::of(&file.content);
        expected.text.take_if(|_| file.comparison == Comparison::Bytes);
        Self { name: file.name.clone(), expected: Some(expected), ..Self::default() }
    }
}

impl ExitEvidence {
    /// None where there is nothing to tell.
    pub(super) fn new(expected: Exit, status: Option<i32>) -> Option<Self> {
        let is_usual = expected.allows(0) && status.is_none_or(|status| status == 0);
        (!is_usual).then(|| Self { expected: expected.to_string(), status })
    }
}

impl ProgramEvidence {
    /// Whether any difference between the expected output and the output can count.
    pub fn compares_whole_output(&self) -> bool {
        !self.output_unchecked && !self.free_prompts
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
