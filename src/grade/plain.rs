//! Plans a build with the toolchain's ordinary commands. Its program may start the other toolchains too.

use std::path::{Path, PathBuf};

use super::Engine;
use crate::language::{Language, Plain, Plan, Request, Toolchain};
use crate::sandbox::{Command, View};

pub(super) fn plan(
    engine: &Engine,
    toolchain: &Toolchain,
    request: &Request,
    plain: &Plain,
    prepared: Option<&Path>,
    view: &mut View,
) -> Result<Plan, String> {
    let (source, recipe) = (request.source, request.source.language.recipe());
    let shell = |line: &String| Command::new(["/bin/sh", "-c", line, "sh"]);
    let commands = plain.shell.split_last().map(|(run, steps)| (steps.iter().map(shell).collect(), shell(run)));
    let Some((steps, run)) = commands.or_else(|| recipe.plain(toolchain, request, plain, prepared)) else {
        return recipe.plan(toolchain, request, prepared);
    };
    let others =
        Vec::from_iter(Language::all().take_while(|it| it.is_built_in()).filter_map(|it| engine.installed(it).ok()));
    let toolchains = || [toolchain].into_iter().chain(others.iter().map(|other| &other.toolchain));
    let programs = toolchains().flat_map(|it| it.programs.values()).filter_map(|program| Path::new(program).parent());
    // A folder such as `~/bin` may hold anything.
    let is_shared = |folder: &Path| dirs::home_dir().is_some_and(|home| folder.parent() == Some(&home));
    let mut folders = Vec::from_iter(programs.filter(|it| it.ends_with("bin") && !is_shared(it)).map(PathBuf::from));
    // Debian's Python keeps what pip installs here.
    view.trees
        .extend(toolchains().flat_map(|it| it.trees.clone()).chain(folders.clone()).chain(["/usr/local/lib".into()]));
    folders.sort_by_key(|folder| folder == Path::new("/usr/bin"));
    folders.extend(["/usr/bin", "/bin"].map(PathBuf::from));
    let search_path = std::env::join_paths(folders).map_err(|error| error.to_string())?;
    let with_path = |mut command: Command| {
        command.env.retain(|(name, _)| name != "PATH");
        command.env("PATH", search_path.to_string_lossy())
    };
    let (steps, run) = (steps.into_iter().map(with_path).collect(), with_path(run));
    let entry = &source.tree.entry;
    Ok(Plan { steps, run, has_relative_paths: true, ..Plan::with_source(source, &entry.name, &entry.text) })
}
