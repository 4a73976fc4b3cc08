//! The command line: a file per command.

pub fn main() -> std::process::ExitCode {
    todo!()
}
