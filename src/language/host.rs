//! Finding toolchains on the host, for the recipes' `detect`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What every sandbox sees without being told.
const ALWAYS_VISIBLE: [&str; 5] = ["/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/include"];
/// Compiler wrappers, which need a cache or a daemon that no sandbox has.
const COMPILER_WRAPPERS: [&str; 4] = ["ccache", "sccache", "distcc", "icecc"];

/// The first of these commands on the PATH. Its links are kept, since a shim goes by its name.
pub fn find(commands: &[&str]) -> Result<PathBuf, String> {
    let is_wrapper = |path: &Path| COMPILER_WRAPPERS.iter().any(|name| real(path).ends_with(name));
    commands
        .iter()
        .flat_map(|command| which::which_all(command).into_iter().flatten())
        .find(|path| !is_wrapper(path))
        .ok_or_else(|| format!("`{}` is not on the PATH", commands[0]))
}

/// A path without links, in the form that compilers take on Windows too.
pub fn real(path: &Path) -> PathBuf {
    match path.canonicalize() {
        Ok(whole) => whole.to_str().and_then(|text| text.strip_prefix(r"\\?\")).map_or(whole.clone(), PathBuf::from),
        Err(_) => path.to_owned(),
    }
}

pub fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// A program's file name on this platform.
pub fn executable(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}

/// What a program prints: its standard output, then its standard error.
pub fn ask(program: &Path, args: &[&str]) -> Result<String, String> {
    // A project's own toolchain file in the current directory must not choose for every later run.
    output(Command::new(program).args(args).current_dir(std::env::temp_dir()))
}

pub fn output(command: &mut Command) -> Result<String, String> {
    let program = command.get_program().to_string_lossy().into_owned();
    // With these, rustup follows an error with its own backtrace.
    command.env_remove("RUST_BACKTRACE").env_remove("RUST_LIB_BACKTRACE");
    let output = command.stdin(Stdio::null()).output().map_err(|error| format!("{program} did not start: {error}"))?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim().to_owned();
    if output.status.success() { Ok(printed) } else { Err(format!("{program} failed ({}): {printed}", output.status)) }
}

pub fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().to_owned()
}

/// These parts of the installation that holds `bin/PROGRAM`. Its root may be a home directory.
pub fn beside(program: &Path, parts: &[&str]) -> Vec<PathBuf> {
    let root = program.parent().and_then(Path::parent);
    root.into_iter().flat_map(|root| parts.iter().map(|part| root.join(part))).collect()
}

/// The real places of those paths that exist and that a sandbox would not see anyway.
pub fn trees(paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut trees: Vec<_> = paths.into_iter().filter(|path| path.exists()).map(|path| real(&path)).collect();
    trees.retain(|tree| !ALWAYS_VISIBLE.iter().any(|seen| tree.starts_with(seen)));
    trees.sort();
    trees.dedup_by(|inner, outer| inner.starts_with(outer));
    trees
}

/// A PATH on which a compiler finds the assembler and the linker that came with it.
pub fn search_path(program: &str) -> String {
    let home = text(Path::new(program).parent().unwrap_or(Path::new("")));
    if cfg!(windows) { home } else { format!("{home}:/usr/bin:/bin") }
}
