//! Building and running a language by the commands in its file.

use std::path::{Path, PathBuf};

use super::file::{FLAGS, LanguageFile, MAIN, SOURCES};
use crate::blob::NamedBlob;
use crate::language::{Crash, ONLINE_JUDGE, Plan, Recipe, Request, Toolchain, host, installed_name, registry};
use crate::sandbox::{Command, Ending, Outcome, PROGRAM_DIR};

const INSTALLATION: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "share"];
const SYSTEM_PATH: [&str; 2] = ["/usr/bin", "/bin"];
/// These start a toolchain's programs, and say nothing of where it is installed.
const LAUNCHERS: [&str; 2] = ["sh", "env"];

pub struct FileRecipe(pub &'static LanguageFile);

impl Recipe for FileRecipe {
    fn detect(&self) -> Result<Toolchain, String> {
        let file = self.0;
        if file.run.is_empty() {
            return Err("no file in `--languages` describes it".into());
        }
        let mut toolchain = Toolchain::default();
        let mut wanted = file.programs();
        wanted.sort_by_key(|(name, _)| LAUNCHERS.contains(name));
        let (borrowed, own): (Vec<_>, Vec<_>) = wanted.into_iter().partition(|(name, _)| file.uses.contains_key(*name));
        let mut found = Vec::new();
        for (name, alternatives) in &own {
            let program = self.find(name, alternatives)?;
            toolchain.trees.extend([program.clone(), host::real(&program)].into_iter().flat_map(installation));
            // A built-in language knows best what its own programs need, such as a JDK's settings.
            let owner = registry::owner_of(name).and_then(|language| language.recipe().detect().ok());
            toolchain.trees.extend(owner.into_iter().flat_map(|owner| owner.trees));
            found.push((*name, program));
        }
        for (name, _) in borrowed {
            let mut other = file.uses[name].0.recipe().detect()?;
            let program = other.programs.remove(name).ok_or_else(|| format!("`uses` does not provide `{name}`"))?;
            toolchain.trees.extend(other.trees);
            found.push((name, program.into()));
        }

        let first = found.first().map_or(Path::new("/bin/sh"), |(_, program)| program);
        let root = host::text(first.ancestors().nth(2).unwrap_or(first));
        toolchain.trees.extend(file.paths.iter().map(|path| PathBuf::from(path.replace("{root}", &root))));
        // A link such as `/etc/fpc.cfg` must be there under its own name too.
        let links: Vec<_> = toolchain.trees.iter().filter(|path| path.is_symlink() && path.exists()).cloned().collect();
        toolchain.trees = [host::trees(toolchain.trees), links].concat();

        let system = SYSTEM_PATH.map(Path::new);
        let folders = found.iter().filter_map(|(_, program)| program.parent()).filter(|it| !system.contains(it));
        let search_path = std::env::join_paths(folders.chain(system)).map_err(|error| error.to_string())?;
        let search_path = search_path.to_string_lossy().into_owned();
        toolchain.notes =
            [("root".into(), root), ("PATH".into(), search_path), ("file".into(), self.revision())].into();
        toolchain.programs = found.iter().map(|(name, program)| ((*name).into(), host::text(program))).collect();
        toolchain.version = self.version(&toolchain)?.unwrap_or_else(|| host::text(first));
        Ok(toolchain)
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, _prepared: Option<&Path>) -> Result<Plan, String> {
        let (file, source) = (self.0, request.source);
        let main = file.main.clone().unwrap_or_else(|| installed_name(source, &file.extensions[0]));
        let memory_mib = request.memory.as_mib().max(1);
        let values = [
            (MAIN, main.clone()),
            ("{dir}", PROGRAM_DIR.to_owned()),
            ("{memory_mib}", memory_mib.to_string()),
            ("{heap_mib}", (memory_mib + u64::from(file.allowance.memory_mib / 2)).to_string()),
            ("{stack_kib}", request.stack().as_kib().to_string()),
            ("{stack_bytes}", request.stack().0.to_string()),
        ];
        let others = source.tree.files.iter().filter(|file| source.language.has_file(&file.name) && file.name != main);
        let others = others.map(|file| format!("./{}", file.name));
        let sources = Vec::from_iter([main.clone()].into_iter().chain(others));
        let command = |words: &Vec<String>| {
            let Command { args, env } = self.command(toolchain, words, &values, &source.flags);
            let args = args.into_iter().flat_map(|word| if word == SOURCES { sources.clone() } else { vec![word] });
            Command { args: args.collect(), env }
        };
        let mut plan = Plan::with_source(source, &main, &source.tree.entry.text);
        plan.files.retain(|own| !file.files.contains_key(&own.name));
        plan.files.extend(file.files.iter().map(|(name, text)| NamedBlob::new(name, text.as_str())));
        let (steps, run) = (file.build.iter().map(command).collect(), command(&file.run));
        Ok(Plan { steps, run, has_relative_paths: true, ..plan })
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        if self.0.bad_input_status.is_some_and(|status| outcome.ending == Ending::Exited(status.get().into())) {
            return Crash::BadInput;
        }
        let is_printed = |text: &&String| outcome.stderr.contains(text.as_str());
        if self.0.out_of_memory.iter().any(|text| is_printed(&text)) {
            return Crash::OutOfMemory;
        }
        // The longest, since one name may be a part of another.
        let name = self.0.crashes.keys().filter(is_printed).max_by_key(|name| name.len());
        name.map_or(Crash::Unknown, |name| Crash::Named(name))
    }

    fn has_crashed(&self, outcome: &Outcome) -> bool {
        let is_reported = match &self.0.uncaught {
            Some(texts) => texts.iter().any(|text| format!("\n{}", outcome.stderr).contains(text)),
            None => self.crash(outcome) != Crash::Unknown,
        };
        is_reported || !outcome.returned.is_empty()
    }

    fn add_controls(&self, _toolchain: &Toolchain, plan: &mut Plan) {
        let filled = |(name, value): (&String, &String)| (name.clone(), value.replace("{dir}", PROGRAM_DIR));
        plan.run.env.extend(self.0.seed_env.iter().map(filled));
    }

    fn clean_message(&self, message: &str) -> String {
        let is_shown = |line: &&str| !self.0.hide_lines.iter().any(|text| line.contains(text.as_str()));
        message.split_inclusive('\n').filter(is_shown).collect()
    }

    fn revision(&self) -> String {
        blake3::hash(format!("{:?}", self.0).as_bytes()).to_string()
    }

    fn is_auxiliary(&self) -> bool {
        self.0.auxiliary
    }
}

impl FileRecipe {
    /// The program behind any shim. A link keeps its name, since some programs go by it.
    fn find(&self, name: &str, alternatives: &[&str]) -> Result<PathBuf, String> {
        let mut program = host::find(alternatives)?;
        if let Some(args) = self.0.locate.get(name) {
            let answer = host::ask(&program, &Vec::from_iter(args.iter().map(String::as_str)))?;
            program = host::first_line(&answer).into();
        }
        match program.parent().zip(program.file_name()) {
            Some((folder, file_name)) if program.is_file() => Ok(host::real(folder).join(file_name)),
            _ => Err(format!("`locate` gave `{}` for `{name}`, which is not a file", program.display())),
        }
    }

    fn version(&self, toolchain: &Toolchain) -> Result<Option<String>, String> {
        let Some(words) = &self.0.version else { return Ok(None) };
        let Command { args, env } = self.command(toolchain, words, &[], &[]);
        // A value that still holds a placeholder is for the sandbox alone.
        let env = env.into_iter().filter(|(_, value)| !value.contains('{'));
        let mut command = std::process::Command::new(&args[0]);
        let answer = host::output(command.args(&args[1..]).envs(env).current_dir(std::env::temp_dir()))?;
        Ok(answer.lines().next().map(str::to_owned))
    }

    /// One of the file's commands, with its placeholders filled in.
    fn command(&self, toolchain: &Toolchain, words: &[String], values: &[(&str, String)], flags: &[String]) -> Command {
        let fill = |word: &str| {
            let word = values.iter().fold(word.to_owned(), |word, (name, value)| word.replace(name, value));
            let paths = toolchain.programs.iter().chain(toolchain.notes.get_key_value("root"));
            paths.fold(word, |word, (name, path)| word.replace(&format!("{{{name}}}"), path))
        };
        let program = toolchain.programs.get(&words[0]).cloned().unwrap_or_else(|| fill(&words[0]));
        let args = words[1..].iter().flat_map(|word| if word == FLAGS { flags.to_vec() } else { vec![fill(word)] });
        let mut command = Command::new([program]).args(args);
        command.env.extend(self.0.env.iter().map(|(name, value)| (name.clone(), fill(value))));
        let defaults = [("PATH", toolchain.notes["PATH"].as_str()), (ONLINE_JUDGE, "1")].into_iter();
        let defaults = defaults.filter(|(name, _)| !self.0.env.contains_key(*name));
        defaults.fold(command, |command, (name, value)| command.env(name, value))
    }
}

/// The folders that came with `ROOT/bin/PROGRAM`, or else the program alone.
fn installation(program: PathBuf) -> Vec<PathBuf> {
    if !program.parent().is_some_and(|folder| folder.ends_with("bin")) {
        return vec![program];
    }
    let mut folders = host::beside(&program, &INSTALLATION);
    // This one holds a user's own data.
    folders.retain(|folder| !folder.ends_with(".local/share"));
    folders
}
