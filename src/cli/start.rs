//! `grader start`: writes a file to begin an exercise in.

use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::Result;

use super::usage_error::UsageError;
use super::{Context, LanguageArg, Status, show};
use crate::grade::starter;
use crate::message::Message;
use crate::report::line::Line;

#[derive(Debug, clap::Args)]
#[command(mut_arg("language", |it| it.help("A language's id [default: that of the author's starter, or else the first]")))]
pub struct Args {
    /// An exercise's id, or the path of its folder
    problem: String,
    #[command(flatten)]
    language: LanguageArg,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let problem = context.problem(&args.problem)?;
    let mut sheet = context.page().sheet();
    let mut flags = Vec::new();
    let (extension, text, done) = if let Some(target) = problem.target() {
        let copy = format!("{}-target.{}", problem.id, target.language.extension());
        show::draw_target(&mut sheet, target);
        sheet.gap();
        if create(&copy, &target.tree.entry.text)? {
            sheet.paragraph(
                0,
                Line::plain(&context.locale.translate(&Message::new("start-wrote-target").with("name", &copy))),
            );
        }
        ("txt", String::new(), Message::new("start-wrote-input"))
    } else {
        let language = args.language.get()?.or(show::usual_language(&problem)).unwrap_or_default();
        // Languages may share an extension.
        if problem.language_of_file(&format!("main.{}", language.extension())) != Some(language) {
            flags.extend(["--language", language.id()]);
        }
        (language.extension(), starter(&problem, language)?, Message::new("start-wrote"))
    };
    let name = format!("{}.{extension}", problem.id);
    let check = context.command(&[&["check", &args.problem, &name][..], &flags].concat());
    if !create(&name, &text)? {
        return Err(UsageError::new(Message::new("start-exists").with("name", &name)).try_command(&check).into());
    }
    sheet.paragraph(0, Line::plain(&context.locale.translate(&done.with("name", &name))));
    sheet.next_step(&check);
    context.print(&sheet.finish())?;
    Ok(Status::Done)
}

/// False where something of that name exists, even a dangling link.
fn create(name: &str, text: &str) -> Result<bool, UsageError> {
    match File::create_new(name).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(UsageError::new(Message::new("start-unwritable").with("name", name).with("why", error))),
    }
}
