//! `grader start`: writes a file to begin an exercise in.

use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::Result;

use super::complaint::Complaint;
use super::{Context, Status, parse_language, show};
use crate::grade::Refusal;
use crate::language::{self, Language};
use crate::note::Note;
use crate::problem::{Kind, Problem};
use crate::report::line::Line;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// An exercise's id, or the path of its folder
    problem: String,
    /// python, c, cpp, rust, java, javascript or go [default: that of the author's starter, or else python]
    #[arg(long, value_parser = parse_language)]
    language: Option<Language>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let problem = context.problem(&args.problem)?;
    let mut sheet = context.page().sheet();
    let (extension, text, done) = if let Kind::Breaker { target } = &problem.kind {
        let copy = format!("{}-target.{}", problem.id, target.language.facts().extensions[0]);
        show::draw_target(&mut sheet, target);
        sheet.gap();
        if create(&copy, &target.text)? {
            sheet.paragraph(0, Line::plain(&context.locale.say(&Note::new("start-wrote-target").with("name", &copy))));
        }
        ("txt", String::new(), Note::new("start-wrote-input"))
    } else {
        let language = args.language.or(usual_language(&problem)).unwrap_or(Language::Python);
        (language.facts().extensions[0], starter(&problem, language)?, Note::new("start-wrote"))
    };
    let name = format!("{}.{extension}", problem.id);
    let check = context.command(&["check", &args.problem, &name]);
    if !create(&name, &text)? {
        return Err(Complaint::new(Note::new("start-exists").with("name", &name)).try_command(&check).into());
    }
    sheet.paragraph(0, Line::plain(&context.locale.say(&done.with("name", &name))));
    sheet.next_step(&check);
    context.print(&sheet.finish())?;
    Ok(Status::Done)
}

/// False where something of that name exists, even a dangling link.
fn create(name: &str, text: &str) -> Result<bool, Complaint> {
    match File::create_new(name).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(Complaint::new(Note::new("start-unwritable").with("name", name).with("why", error))),
    }
}

/// The first language, in the order of `Language::ALL`, that the author wrote a starter for or else allows.
pub fn usual_language(problem: &Problem) -> Option<Language> {
    let allowed = |language: &Language| problem.languages.as_ref().is_none_or(|only| only.contains_key(language));
    problem.starters.keys().copied().chain(Language::ALL).find(allowed)
}

fn starter(problem: &Problem, language: Language) -> Result<String, Refusal> {
    if let Some(only) = problem.languages.as_ref().filter(|only| !only.contains_key(&language)) {
        return Err(Refusal::LanguageNotAllowed { language, allowed: only.keys().copied().collect() });
    }
    if let Some(text) = problem.starters.get(&language) {
        return Ok(text.clone());
    }

    language::starter(language, problem.signature(), matches!(problem.kind, Kind::Interactive))
        .map_err(|why| Refusal::Inexpressible { language, why })
}
