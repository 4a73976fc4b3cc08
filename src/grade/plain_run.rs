//! One run of a program that belongs to no problem, among its files, as Judge0 and Jobe make it.

use std::sync::Arc;

use super::program::{BuildRequest, Program};
use super::runner::Runner;
use super::{BuildError, Engine};
use crate::blob::Blob;
use crate::language::{Language, Plain, Source};
use crate::problem::Limits;
use crate::sandbox::{ByteSize, Job, Outcome, Stop, Streams};
use crate::source::{SourceTree, WrittenFile};

pub struct PlainProgram(Runner);

impl PlainProgram {
    /// Also gives what the compiler said.
    pub fn build(
        engine: &Engine,
        language: Language,
        mut tree: SourceTree,
        plain: &Plain,
        limits: Limits,
        stop: &Stop,
    ) -> Result<(Self, String), BuildError> {
        // With this, a language that has no plain commands keeps the file's name too.
        tree.written = vec![WrittenFile { name: tree.entry.name.clone(), own_name: tree.entry.name.clone() }];
        let source = Source { language, tree, flags: [&plain.compile_flags[..], &plain.interpreter_flags].concat() };
        let request = BuildRequest { limits, plain: Some(plain), ..BuildRequest::new(&source) };
        let mut runner = Runner::new(Arc::new(Program::plan(engine, &request)?));
        let message = runner.build(Some(stop))?;
        Ok((Self(runner), message))
    }

    /// The run, with every file in its work directory. `disk` is the room besides them.
    pub fn job(&self, disk: ByteSize, stop: &Stop) -> Job {
        let program = self.0.program();
        let built = program.built.get().into_iter().flatten().flat_map(|built| &built.files);
        let files = Vec::from_iter(program.plan.files.iter().chain(built).cloned());
        let mut job = Job::new(program.plan.run.clone(), program.job().limits);
        // Each file takes at least a page.
        job.limits.disk = disk + ByteSize(files.iter().map(|file| file.content.len().next_multiple_of(4096)).sum());
        Job { files, stop: Some(stop.clone()), ..job }
    }

    pub fn run(&mut self, job: &Job, stdin: Blob) -> Result<Outcome, BuildError> {
        self.0.run(job, Streams::Captured(stdin))
    }
}

/// Has a shell run `setup`, such as a redirection, in the process that then becomes the program.
pub fn start_after(job: &mut Job, setup: &str) {
    job.command
        .args
        .splice(0..0, ["/bin/sh".to_owned(), "-c".to_owned(), format!("{setup}; exec \"$@\""), "sh".to_owned()]);
}
