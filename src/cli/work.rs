//! The paths of a learner's work on a command line.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::context::read_file;
use super::usage_error::UsageError;
use super::{Context, LanguageArg};
use crate::grade::Submission;
use crate::message::Message;
use crate::problem::Problem;
use crate::source::{file_name, stem};
use crate::submission::names::{FileType, file_type};
use crate::submission::{from_paths, watched_paths};

#[derive(Debug, clap::Args)]
pub struct Work {
    /// Your solution: one file or several, a folder or a zip. A file brings along those beside it that it uses
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
}

type Files<'a> = Vec<(&'a Path, Vec<u8>)>;

impl Work {
    pub fn submission(&self, problem: &Problem) -> Result<Submission> {
        let language = self.language.get()?;
        let (files, folders) = self.read()?;
        Ok(from_paths(problem, &files, &folders, language)?)
    }

    /// Where the first word is a file that `start` made, it joins the paths, and its exercise takes its place.
    pub fn take_problem(&mut self, context: &Context, first: &mut String) -> Result<()> {
        let (course, name) = (context.course()?, file_name(first));
        let is_submitted = |id: &String| {
            course.problem(id).is_ok_and(|it| it.submit.values().flatten().any(|own| file_name(own) == name))
        };
        let candidates = match course.folder(first) {
            Err(_) if Path::new(first).is_file() && course.folder(stem(name)).is_ok() => vec![stem(name).to_owned()],
            Err(_) if Path::new(first).is_file() => course.ids().into_iter().filter(is_submitted).collect(),
            _ => Vec::new(),
        };
        match &candidates[..] {
            // A word that is no file is an exercise in the wrong place, which has its own advice.
            [id] if self.paths.iter().all(|path| path.is_file()) => {
                self.paths.insert(0, std::mem::replace(first, id.clone()).into())
            }
            _ if self.paths.is_empty() && course.folder(first).is_ok() => {
                let command = context.command(&["check", first, "FILE"]);
                return Err(UsageError::new(Message::new("check-needs-file")).try_command(&command).into());
            }
            _ => {}
        }
        Ok(())
    }

    /// All whose change could change the submission.
    pub fn watched(&self, problem: &Problem) -> Vec<PathBuf> {
        let found = self.read().ok().zip(self.language.get().ok());
        let found = found.map(|((files, folders), language)| watched_paths(problem, &files, &folders, language));
        [self.paths.clone(), found.unwrap_or_default()].concat()
    }

    /// Another command on the same work.
    pub fn command(&self, context: &Context, verb: &str, problem: &str, flags: &[&str]) -> String {
        let paths = Vec::from_iter(self.paths.iter().map(|path| path.to_string_lossy()));
        context.command(&[&[verb, problem], &Vec::from_iter(paths.iter().map(AsRef::as_ref))[..], flags].concat())
    }

    /// The files with their bytes, and the folders and zips.
    fn read(&self) -> Result<(Files<'_>, Vec<&Path>)> {
        let holds_files =
            |path: &&Path| path.is_dir() || (path.is_file() && file_type(&path.to_string_lossy()) == FileType::Zip);
        let (folders, files): (Vec<_>, Vec<_>) = self.paths.iter().map(PathBuf::as_path).partition(holds_files);
        let files = files.into_iter().map(|path| Ok((path, read_file(path, Submission::MAX_SIZE)?)));
        Ok((files.collect::<Result<_>>()?, folders))
    }
}
