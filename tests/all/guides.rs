//! The three guides. Their `console` blocks are run, and must print what they show; `...` stands for anything.
//! A block after a line that ends with `` `NAME`: `` is that file. `GRADER_TEST_BINARY` names an installed grader to try.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::support::{BINARY, Scratch, have, repo, run};
use crate::suspects::AMPLE;

const SHOWN_ADDRESS: &str = "http://127.0.0.1:8080";

struct Terminal {
    folder: Scratch,
    exports: String,
    /// With the address that it took.
    server: Option<(Child, String)>,
}

impl Terminal {
    fn shell(&self, line: &str) -> Command {
        let binary = std::env::var_os("GRADER_TEST_BINARY").map_or_else(|| PathBuf::from(BINARY), PathBuf::from);
        let address = self.server.as_ref().map_or(SHOWN_ADDRESS, |(_, address)| address);
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &(self.exports.clone() + &line.replace(SHOWN_ADDRESS, address))])
            .current_dir(self.folder.path());
        shell.env("PATH", format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap()));
        shell.env("GRADER_HOME", self.folder.path().join("home")).env("LC_ALL", "C").env("no_proxy", "127.0.0.1");
        shell.envs(AMPLE).env_remove("LANGUAGE").env_remove("GRADER_API_KEY").env_remove("COLUMNS");
        shell
    }

    fn enter(&mut self, line: &str) -> String {
        if line.starts_with("export ") {
            self.exports += &format!("{line}\n");
            return String::new();
        }
        if line.starts_with("grader serve") {
            let mut child =
                self.shell(&format!("exec {line} --listen 127.0.0.1:0 2>log")).stdout(Stdio::piped()).spawn().unwrap();
            let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
            let [first, _key, learner, _instructor] = lines.take(4).collect::<Vec<_>>().try_into().unwrap();
            self.folder.write("link", learner.rsplit(' ').next().unwrap());
            let address = first.trim().rsplit(' ').next().unwrap().to_owned();
            let printed = first.replace(&address, SHOWN_ADDRESS);
            self.server = Some((child, address));
            return printed;
        }
        let ran = run(&mut self.shell(&line.replace("YOUR-LINK", "$(cat link)")));
        assert!(ran.status <= 1, "{line}: {}", ran.stderr);
        ran.stdout
    }

    fn follow(&mut self, guide: &str) {
        let (guide, mut count) = (std::fs::read_to_string(repo(guide)).unwrap(), 0);
        for pair in guide.split("```").collect::<Vec<_>>().chunks_exact(2) {
            let (kind, block) = pair[1].split_once('\n').unwrap();
            if let Some((_, name)) = pair[0].strip_suffix("`:\n\n").and_then(|before| before.rsplit_once('`')) {
                self.folder.write(name, block);
            }
            for step in format!("\n{}", block.replace("\\\n", "")).split("\n$ ").skip(1).filter(|_| kind == "console") {
                let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
                let printed = self.enter(line);
                let mut rest = printed.as_str();
                for part in shown.lines().flat_map(|line| line.split("...")) {
                    rest = rest
                        .split_once(part)
                        .unwrap_or_else(|| panic!("`{line}` did not print `{part}`:\n{printed}"))
                        .1;
                }
                count += 1;
            }
        }
        assert!(count >= 5, "only {count} commands were found");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some((server, _)) = &mut self.server {
            let _ = server.kill();
            let _ = server.wait();
        }
    }
}

fn terminal() -> Terminal {
    Terminal { folder: Scratch::new(), exports: String::new(), server: None }
}

#[test]
fn a_learners_first_exercise() {
    let mut terminal = terminal();
    terminal.enter("grader serve --data class");
    terminal.follow("docs/first-exercise.md");
}

#[test]
fn an_instructors_first_week() {
    terminal().follow("docs/first-week.md");
}

#[test]
fn a_sites_first_submission() {
    if have("curl") {
        terminal().follow("docs/first-submission.md");
    }
}
