//! `grader start`: writes the files to begin an exercise in.

use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::Result;

use super::usage_error::UsageError;
use super::{Context, LanguageArg, Status, show};
use crate::grade::starter_files;
use crate::language::{Language, Source};
use crate::message::Message;
use crate::problem::Problem;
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

pub struct Starter {
    pub files: Vec<SourceFile>,
    pub language: Option<Language>,
    /// A breaker's.
    pub target: Option<Source>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    #[cfg(feature = "client")]
    if let Some(site) = super::site::Site::for_course(context, Some(&args.problem))? {
        return super::site::course::start(context, &site, &args.problem, args.language.get()?);
    }
    let problem = context.problem(&args.problem)?;
    let starter = if let Some(target) = problem.target() {
        let files = vec![SourceFile { name: format!("{}.txt", problem.id), text: String::new() }];
        Starter { files, language: None, target: Some(target.clone()) }
    } else {
        let language = args.language.get()?.or(show::usual_language(&problem)).unwrap_or_default();
        Starter { files: starter_files(&problem, language)?, language: Some(language), target: None }
    };
    write(context, &problem, starter, ["check", &args.problem])
}

/// `next` starts the command that is suggested for the files.
pub fn write(
    context: &Context,
    problem: &Problem,
    Starter { files, language, target }: Starter,
    next: [&str; 2],
) -> Result<Status> {
    let mut sheet = context.page().sheet();
    if let Some(target) = &target {
        let copy = format!("{}-target.{}", problem.id, target.language.extension());
        show::draw_target(&mut sheet, target);
        sheet.gap();
        if create(&copy, &target.tree.entry.text)? {
            sheet.paragraph(
                0,
                Line::plain(&context.locale.translate(&Message::new("start-wrote-target").with("name", &copy))),
            );
        }
    }
    let done = Message::new(if target.is_some() { "start-wrote-input" } else { "start-wrote" });
    // Languages may share an extension.
    let unclear = language.filter(|it| problem.language_of_file(&format!("main.{}", it.extension())) != Some(*it));
    let flags = Vec::from_iter(unclear.into_iter().flat_map(|it| ["--language", it.id()]));
    let names = Vec::from_iter(files.iter().map(|file| file.name.as_str()));
    let check = context.command(&[&next[..], &names[..], &flags].concat());
    let (mut written, mut kept) = (Vec::new(), Vec::new());
    for SourceFile { name, text } in &files {
        if create(name, text)? { written.push(name.as_str()) } else { kept.push(name) }
    }
    let exists = |name| Message::new("start-exists").with("name", name);
    let done = match written.len() {
        0 if !kept.is_empty() => return Err(UsageError::new(exists(kept[0])).try_command(&check).into()),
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
