//! Learns what a compiler can do by building an empty program.

use std::path::Path;

use crate::language::host;

/// Quickest first.
const LINKERS: [&str; 3] = ["mold", "gold", "lld"];

pub struct Probe<'a> {
    compiler: &'a Path,
    directory: tempfile::TempDir,
    source: String,
    /// Those that have worked so far.
    flags: Vec<String>,
}

impl<'a> Probe<'a> {
    pub fn new(compiler: &'a Path, source: String) -> Result<Self, String> {
        let directory = tempfile::tempdir().map_err(|error| format!("no temporary directory: {error}"))?;
        std::fs::write(directory.path().join(&source), "int main(void) { return 0; }\n")
            .map_err(|error| format!("cannot write a temporary file: {error}"))?;
        Ok(Self { compiler, directory, source, flags: Vec::new() })
    }

    fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(self.compiler);
        command.current_dir(self.directory.path()).env("PATH", host::search_path(&host::text(self.compiler)));
        // A flag that only earns a warning would fail every build of a problem that sets this.
        command.arg("-Werror").args(&self.flags).arg(&self.source);
        command
    }

    pub fn try_with(&mut self, flags: &str) -> Result<(), String> {
        host::output(self.command().args(flags.split_whitespace()))?;
        self.flags.extend(flags.split_whitespace().map(String::from));
        Ok(())
    }

    pub fn first_that_works<S: AsRef<str>>(&mut self, choices: impl IntoIterator<Item = S>) -> Option<String> {
        choices.into_iter().map(|flags| flags.as_ref().to_owned()).find(|flags| self.try_with(flags).is_ok())
    }

    /// The flags that keep these warnings from being errors, for those that the compiler knows.
    pub fn known_warnings(&self, names: &str) -> String {
        let flags = names.split_whitespace().map(|name| format!("-Wno-error={name}"));
        let is_known = |flag: &String| host::output(self.command().args(["-fsyntax-only", flag])).is_ok();
        flags.filter(is_known).collect::<Vec<_>>().join(" ")
    }

    /// The flags that shorten linking and starting, and those for threads.
    ///
    /// Loading the C++ library takes longer than a small test, so it is linked in. The C library is
    /// not: a beginner's own `strlen` or `toupper` would then clash with it, or replace its own.
    pub fn quick_linking(&mut self, is_cpp: bool) -> (String, String) {
        let mut link = vec!["-s".to_owned()];
        link.extend(self.first_that_works(LINKERS.map(|linker| format!("-fuse-ld={linker}"))));
        link.extend(self.first_that_works(["-fno-use-linker-plugin"]));
        if is_cpp {
            link.extend(self.first_that_works(["-static-libstdc++ -static-libgcc"]));
        }
        (link.join(" "), "-lpthread".into())
    }
}
