//! `grader doctor`: which sandbox tiers and toolchains work here, and how to mend the rest.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::{Context, Status};
use crate::grade::Refusal;
use crate::language::{Language, Toolchain};
use crate::message::Message;
use crate::report::line::{BAD, BOLD, CODE, DIM, GOOD, Line, PLAIN, WARN};
use crate::report::{FORMAT, INDENT, Sheet};
use crate::sandbox::{self, Support, Tier};

/// Where a finding's text starts, after its mark and its name.
const TEXT_COLUMN: usize = 16;
/// A broken runtime may print pages, which `--json` keeps.
const MAX_CAUSE_WORDS: usize = 50;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Finding {
    id: &'static str,
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<String>,
    #[serde(flatten)]
    support: Option<Support>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mend: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    std::thread::scope(|scope| {
        // The language files are tested in the background, while the built-in languages are shown.
        let background = scope.spawn(|| {
            let of_files = Language::all().filter(|language| !language.is_built_in());
            Vec::from_iter(of_files.map(|language| (language, examine_language(context, language))))
        });
        let built_in = Language::all().filter(|language| language.is_built_in());
        let built_in = built_in.map(|language| (language, examine_language(context, language)));
        let of_files = std::iter::once_with(|| background.join().expect("testing a language does not panic"));
        report(context, args, built_in.chain(of_files.flatten()))
    })
}

fn report(context: &Context, args: Args, languages: impl Iterator<Item = (Language, Finding)>) -> Result<Status> {
    let tiers = Tier::ALL.map(|tier| examine_tier(context, tier));
    let in_use = context.engine().tier().ok();
    let home = crate::cache::home();
    if args.json {
        let languages = Vec::from_iter(languages.map(|(_, finding)| finding));
        context.print_json(&serde_json::json!({
            "format": FORMAT,
            "version": env!("CARGO_PKG_VERSION"),
            "home": home.to_string_lossy(),
            "isolation": in_use,
            "tiers": tiers,
            "languages": languages,
        }))?;
        return Ok(Status::Done);
    }

    let locale = context.locale;
    let mut sheet = context.page().sheet();
    sheet.paragraph(0, Line::new(BOLD, &locale.text("doctor-sandbox")));
    for (tier, finding) in Tier::ALL.into_iter().zip(&tiers) {
        draw(&mut sheet, tier.name(), finding, describe_tier(context, tier, finding, in_use == Some(tier)));
    }
    sheet.gap();
    sheet.paragraph(0, Line::new(BOLD, &locale.text("doctor-languages")));
    context.print(&sheet.finish())?;
    // A check takes seconds the first time, so each is shown as it ends.
    let (mut working, mut absent) = (Vec::new(), Vec::new());
    for (language, finding) in languages {
        // Language files share two lines, unless one is installed and fails.
        if !language.is_built_in() && finding.ok {
            working.push(language.name());
        } else if !language.is_built_in() && Toolchain::find(language, false).is_err() {
            absent.push(language.name());
        } else {
            let mut sheet = context.page().sheet();
            draw(&mut sheet, language.name(), &finding, Line::plain(finding.version.as_deref().unwrap_or_default()));
            context.print(&sheet.finish())?;
        }
    }
    let mut sheet = context.page().sheet();
    if !working.is_empty() {
        sheet.item(Line::spaces(INDENT).and(GOOD, "✓ "), Line::plain(&working.join(", ")));
    }
    if !absent.is_empty() {
        let names = locale.translate(&Message::new("doctor-not-installed").with("names", absent.join(", ")));
        sheet.item(Line::spaces(INDENT).and(DIM, "· "), Line::new(DIM, &names));
    }
    sheet.gap();
    sheet.paragraph(0, Line::new(DIM, &locale.translate(&Message::new("doctor-home").with("path", home.display()))));
    context.print(&sheet.finish())?;
    Ok(Status::Done)
}

fn examine_tier(context: &Context, tier: Tier) -> Finding {
    let finding = Finding { id: tier.name(), ..Finding::default() };
    match sandbox::probe(tier) {
        Ok(support) => Finding { ok: true, support: Some(support), ..finding },
        Err(why) => {
            let mend = remedy(tier, Path::new("/")).map(|note| context.locale.translate(&note));
            Finding { why: Some(why.to_string()), mend, ..finding }
        }
    }
}

fn examine_language(context: &Context, language: Language) -> Finding {
    let facts = language.spec();
    let finding = Finding { id: facts.id, ..Finding::default() };
    match context.engine().check_toolchain(language) {
        Ok(toolchain) => Finding { ok: true, version: Some(toolchain.version), ..finding },
        Err(Refusal::MissingToolchain { why, .. }) => {
            let mend = context.locale.translate(&Message::new("refusal-toolchain-help").with("install", facts.install));
            Finding { why: Some(why), mend: Some(mend), ..finding }
        }
        Err(refusal) => Finding { why: Some(refusal.to_string()), ..finding },
    }
}

/// What would make a failing tier work, going by the system's settings under `root`.
fn remedy(tier: Tier, root: &Path) -> Option<Message> {
    let is_set_to = |name: &str, value: &str| {
        let path = root.join("proc/sys").join(name.replace('.', "/"));
        std::fs::read_to_string(path).is_ok_and(|setting| setting.trim() == value)
    };
    let switch_on = |name: &str, value: u32| {
        is_set_to(name, "0").then(|| Message::new("doctor-mend-sysctl").with("setting", format!("{name}={value}")))
    };
    match tier {
        Tier::None => None,
        _ if !cfg!(target_os = "linux") => Some(Message::new("doctor-mend-not-linux")),
        Tier::Landlock => Some(Message::new("doctor-mend-landlock")),
        // A container sees its host's settings, but it is the container's own rules that refuse.
        Tier::Namespaces if [".dockerenv", "run/.containerenv"].iter().any(|sign| root.join(sign).exists()) => {
            Some(Message::new("doctor-mend-container"))
        }
        Tier::Namespaces if is_set_to("kernel.apparmor_restrict_unprivileged_userns", "1") => {
            let program = std::env::current_exe().unwrap_or_default();
            let profile =
                format!("abi <abi/4.0>, profile grader \"{}\" flags=(unconfined) {{ userns, }}", program.display());
            Some(Message::new("doctor-mend-apparmor").with("profile", super::context::quote(&profile)))
        }
        Tier::Namespaces => switch_on("kernel.unprivileged_userns_clone", 1)
            .or_else(|| switch_on("user.max_user_namespaces", 15000))
            .or_else(|| Some(Message::new("doctor-mend-namespaces"))),
    }
}

fn describe_tier(context: &Context, tier: Tier, finding: &Finding, is_in_use: bool) -> Line {
    let locale = context.locale;
    let mut facts = Vec::new();
    if tier == Tier::None {
        facts.push(locale.text(if cfg!(any(windows, target_os = "macos")) {
            "doctor-unconfined-measured"
        } else {
            "doctor-unconfined"
        }));
    } else if let Some(Support { cgroups, landlock_abi }) = &finding.support {
        facts.push(match cgroups {
            Some(version) => locale.translate(&Message::new("doctor-cgroups").with("version", version)),
            None => locale.text("doctor-no-cgroups"),
        });
        facts.extend(landlock_abi.map(|abi| format!("Landlock ABI {abi}")));
    }
    let in_use =
        Line::new(if tier == Tier::None { WARN } else { GOOD }, &locale.text("doctor-in-use")).and(PLAIN, " · ");
    (if is_in_use { in_use } else { Line::default() }).and(PLAIN, &facts.join(" · "))
}

fn draw(sheet: &mut Sheet, name: &str, finding: &Finding, description: Line) {
    let mark = if finding.ok { Line::new(GOOD, "✓") } else { Line::new(BAD, "✗") };
    let marker = Line::spaces(INDENT).join(mark).and(PLAIN, &format!(" {name}")).padded(TEXT_COLUMN);
    let why =
        finding.why.as_ref().map(|why| why.split_whitespace().take(MAX_CAUSE_WORDS).collect::<Vec<_>>().join(" "));
    sheet.item(marker, why.map_or(description, |why| Line::plain(&why)));
    for (index, line) in finding.mend.iter().flat_map(|mend| mend.lines()).enumerate() {
        // After the first line come commands, which must stay whole.
        if index == 0 {
            sheet.paragraph(TEXT_COLUMN, Line::plain(line));
        } else {
            sheet.line(TEXT_COLUMN, Line::new(CODE, line));
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::locale::Locale;

    fn advice(files: &[(&str, &str)]) -> String {
        let root = tempfile::tempdir().unwrap();
        for (name, content) in files {
            let path = root.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, content).unwrap();
        }
        Locale::ENGLISH.translate(&remedy(Tier::Namespaces, root.path()).unwrap())
    }

    #[test]
    fn the_remedy_for_namespaces_names_what_blocks_them() {
        let apparmor = ("proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1\n");
        assert!(advice(&[apparmor]).contains("{ userns, }' | sudo tee /etc/apparmor.d/grader\n"));
        assert!(advice(&[apparmor, (".dockerenv", "")]).contains("container"));
        assert!(advice(&[("proc/sys/user/max_user_namespaces", "0\n")]).ends_with("user.max_user_namespaces=15000"));
        assert!(!advice(&[("proc/sys/user/max_user_namespaces", "9\n")]).contains("sysctl"));
    }
}
