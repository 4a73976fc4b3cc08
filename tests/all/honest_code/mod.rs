//! Right programs that a wrapper, the sandbox or a newer toolchain could fail. Each doubles a number.

mod build_errors;
mod exits;
mod names;
mod python;
mod templates;
mod toolchains;

use std::process::Command;

use serde_json::Value;

use crate::hosts::check_with;
use crate::languages::Language;
use crate::support::{Scratch, grader, have, leave_out, repo};

const STDIO: &str = "tests: [{input: 21, output: 42}]";

/// A problem, and the grader to check solutions with.
struct Exercise {
    scratch: Scratch,
    language: Language,
    /// First on the PATH.
    toolchain: Option<String>,
    tier: Option<&'static str>,
}

impl Exercise {
    /// None, and named as left out, where the language is not installed.
    fn new(language: Language, settings: &str, tests: &str) -> Option<Self> {
        let scratch = Scratch::new();
        scratch.problem("twice", &format!("title: Twice\nlimits: {{time: 20s}}\n{settings}"), tests);
        have(language.command).then_some(Self { scratch, language, toolchain: None, tier: None })
    }

    fn stdio(language: Language) -> Option<Self> {
        Self::new(language, "", STDIO)
    }

    fn with_flags(language: Language, flags: &str) -> Option<Self> {
        Self::new(language, &format!("languages: {{{}: {{flags: [{flags}]}}}}", language.id), STDIO)
    }

    /// `twice(n) -> int`.
    fn function(language: Language) -> Option<Self> {
        Self::function_with(language, "")
    }

    fn function_with(language: Language, settings: &str) -> Option<Self> {
        let function = "function: {name: twice, params: {n: {type: int, min: 0, max: 99}}, returns: int}";
        Self::new(language, &format!("kind: function\n{function}\n{settings}"), "tests: [{args: [21], returns: 42}]")
    }

    /// `echo(value)`, which returns its argument.
    fn echo(language: Language, ty: &str, value: &str) -> Option<Self> {
        let settings = format!("kind: function\nfunction: {{name: echo, params: {{value: '{ty}'}}, returns: '{ty}'}}");
        Self::new(language, &settings, &format!("tests: [{{args: [{value}], returns: {value}}}]"))
    }

    /// With one of the toolchains that `scripts/install-tools` puts in `target/toolchains`.
    fn on(self, toolchain: &str) -> Option<Self> {
        let Ok(programs) = repo("target/toolchains").join(toolchain).join("bin").canonicalize() else {
            leave_out(&format!("tests that need a recent `{toolchain}` from scripts/install-tools"));
            return None;
        };
        Some(Self { toolchain: Some(programs.display().to_string()), ..self })
    }

    /// Adds files that are installed beside each solution.
    fn with_files(self, files: &[(&str, &str)]) -> Self {
        let path = self.scratch.path().join("twice/problem.yaml");
        let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
        std::fs::write(&path, format!("{}\nfiles: {names:?}", std::fs::read_to_string(&path).unwrap())).unwrap();
        for (name, content) in files {
            self.scratch.write(&format!("twice/{name}"), content);
        }
        self
    }

    fn grader(&self) -> Command {
        let mut command = grader();
        command.envs(self.toolchain.iter().map(|programs| ("PATH", programs)));
        command.args(self.tier.iter().flat_map(|tier| ["--isolation", tier]));
        command
    }

    fn check(&self, source: &str) -> Value {
        let file = self.scratch.write(&format!("mine.{}", self.language.extension), source);
        check_with(self.grader(), &self.scratch.path().join("twice"), &file)
    }

    #[track_caller]
    fn accepts(&self, sources: &[&str]) {
        for source in sources {
            let result = self.check(source);
            assert_eq!(result["verdict"], "accepted", "{source}\n{:.3000}", result.to_string());
        }
    }

    /// The compiler's message, which must hold `words` and nothing of our wrapper.
    #[track_caller]
    fn does_not_compile(&self, source: &str, words: &str) -> String {
        let result = self.check(source);
        assert_eq!(result["verdict"], "compile_error", "{source:.300}\n{result}");
        let message = result["compile"]["message"].as_str().unwrap().to_owned();
        assert!(message.contains(words) && !message.contains("grader"), "{source:.300}\n{message}");
        message
    }
}
