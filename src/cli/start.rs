//! `grader start`: writes the files to begin an exercise in.

use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::Result;

use super::usage_error::UsageError;
use super::{Context, LanguageArg, Status, show};
use crate::grade::starter_files;
use crate::message::Message;
use crate::report::line::Line;
use crate::source::{SourceFile, folder};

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
    let (files, done) = if let Some(target) = problem.target() {
        let copy = format!("{}-target.{}", problem.id, target.language.extension());
        show::draw_target(&mut sheet, target);
        sheet.gap();
        if create(&copy, &target.tree.entry.text)? {
            sheet.paragraph(
                0,
                Line::plain(&context.locale.translate(&Message::new("start-wrote-target").with("name", &copy))),
            );
        }
        (
            vec![SourceFile { name: format!("{}.txt", problem.id), text: String::new() }],
            Message::new("start-wrote-input"),
        )
    } else {
        let language = args.language.get()?.or(show::usual_language(&problem)).unwrap_or_default();
        // Languages may share an extension.
        if problem.language_of_file(&format!("main.{}", language.extension())) != Some(language) {
            flags.extend(["--language", language.id()]);
        }
        (starter_files(&problem, language)?, Message::new("start-wrote"))
    };
    let names = Vec::from_iter(files.iter().map(|file| file.name.as_str()));
    let check = context.command(&[&["check", &args.problem], &names[..], &flags].concat());
    let (mut written, mut kept) = (Vec::new(), Vec::new());
    for SourceFile { name, text } in &files {
        if create(name, text)? { written.push(name.as_str()) } else { kept.push(name) }
    }
    let exists = |name| Message::new("start-exists").with("name", name);
    let done = match written.len() {
        0 => return Err(UsageError::new(exists(kept[0])).try_command(&check).into()),
        1 => done,
        _ => Message::new("start-wrote-several"),
    };
    kept.into_iter().for_each(|name| context.warn(&context.locale.translate(&exists(name))));
    sheet.paragraph(0, Line::plain(&context.locale.translate(&done.with("name", written.join(", ")))));
    sheet.next_step(&check);
    context.print(&sheet.finish())?;
    Ok(Status::Done)
}

/// False where something of that name exists, even a dangling link.
fn create(name: &str, text: &str) -> Result<bool, UsageError> {
    let unwritable = |error| UsageError::new(Message::new("start-unwritable").with("name", name).with("why", error));
    std::fs::create_dir_all(folder(name)).map_err(unwritable)?;
    match File::create_new(name).and_then(|mut file| file.write_all(text.as_bytes())) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(unwritable(error)),
    }
}
