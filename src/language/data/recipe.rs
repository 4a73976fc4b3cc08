//! Building and running a language by the commands in its file.

use std::path::{Path, PathBuf};

use super::file::{FLAGS, LanguageFile, MAIN};
use crate::blob::NamedBlob;
use crate::language::{Crash, ONLINE_JUDGE, Plan, Recipe, Request, Toolchain, host, installed_name};
use crate::sandbox::{Command, Outcome};

const ROOT: &str = "{root}";
const MEMORY: &str = "{memory_mib}";
const INSTALLATION: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "share"];

pub struct FileRecipe(pub &'static LanguageFile);

impl Recipe for FileRecipe {
    fn detect(&self) -> Result<Toolchain, String> {
        let wanted = self.0.programs();
        let found: Vec<PathBuf> = wanted.iter().map(|(_, names)| host::find(names)).collect::<Result<_, _>>()?;
        let first = found.first().ok_or("no file in `--languages` describes it")?;
        let root = host::text(first.ancestors().nth(2).unwrap_or(first));
        let paths = self.0.paths.iter().map(|path| PathBuf::from(path.replace(ROOT, &root)));
        let installed = found.iter().flat_map(|program| [program.clone(), host::real(program)]).flat_map(installation);
        let folders = found.iter().filter_map(|program| program.parent());
        let search_path = std::env::join_paths(folders.chain(["/usr/bin", "/bin"].map(Path::new)));
        let search_path = search_path.map_err(|error| error.to_string())?.to_string_lossy().into_owned();
        let mut toolchain = Toolchain {
            version: String::new(),
            programs: wanted.iter().zip(&found).map(|((name, _), path)| ((*name).into(), host::text(path))).collect(),
            trees: host::trees(installed.chain(paths)),
            notes: [("root".into(), root), ("PATH".into(), search_path), ("file".into(), self.revision())].into(),
        };
        let version = match &self.0.version {
            Some(words) => {
                let program = toolchain.programs.get(&words[0]).unwrap_or(&words[0]);
                host::ask(Path::new(program), &words[1..].iter().map(String::as_str).collect::<Vec<_>>())?
            }
            None => String::new(),
        };
        toolchain.version = if version.is_empty() { host::text(first) } else { host::first_line(&version) };
        Ok(toolchain)
    }

    fn plan(&self, toolchain: &Toolchain, request: &Request, _prepared: Option<&Path>) -> Result<Plan, String> {
        let (file, source) = (self.0, request.source);
        let main = file.main.clone().unwrap_or_else(|| installed_name(source, &file.extensions[0]));
        let memory = request.memory.as_mib().max(1).to_string();
        let fill =
            |word: &str| word.replace(MAIN, &main).replace(MEMORY, &memory).replace(ROOT, &toolchain.notes["root"]);
        let command = |words: &Vec<String>| {
            let program = toolchain.programs.get(&words[0]).cloned().unwrap_or_else(|| fill(&words[0]));
            let args = words[1..].iter().flat_map(|word| match word.as_str() {
                FLAGS => source.flags.clone(),
                _ => vec![fill(word)],
            });
            let mut command = Command::new([program]).args(args);
            command.env.extend(file.env.iter().map(|(name, value)| (name.clone(), fill(value))));
            let defaults = [("PATH", toolchain.notes["PATH"].as_str()), (ONLINE_JUDGE, "1")].into_iter();
            let defaults = defaults.filter(|(name, _)| !file.env.contains_key(*name));
            defaults.fold(command, |command, (name, value)| command.env(name, value))
        };
        let mut plan = Plan::with_source(source, &main, &source.tree.entry.text);
        plan.files.retain(|own| !file.files.contains_key(&own.name));
        plan.files.extend(file.files.iter().map(|(name, text)| NamedBlob::new(name, text.as_str())));
        let (steps, run) = (file.build.iter().map(command).collect(), command(&file.run));
        Ok(Plan { steps, run, has_relative_paths: true, ..plan })
    }

    fn crash(&self, outcome: &Outcome) -> Crash {
        let is_said = |text: &&String| outcome.stderr.contains(text.as_str());
        if self.0.out_of_memory.iter().any(|text| is_said(&text)) {
            return Crash::OutOfMemory;
        }
        // The longest, since one name may be a part of another.
        self.0
            .crashes
            .keys()
            .filter(is_said)
            .max_by_key(|name| name.len())
            .map_or(Crash::Unknown, |it| Crash::Named(it))
    }

    fn revision(&self) -> String {
        blake3::hash(format!("{:?}", self.0).as_bytes()).to_string()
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
