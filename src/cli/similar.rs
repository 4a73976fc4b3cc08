//! `grader similar`: lists the pairs of students whose programs are alike.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{Context, Status};
use crate::regrade::audit::Comparison;
use crate::regrade::{Download, ProblemIds};
use crate::report::{FORMAT, escape_line};
use crate::similarity::DEFAULT_MIN;

const WARNINGS_SHOWN: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder, a zip or an export of students' work, as for `regrade`
    submissions: PathBuf,
    /// The problem that they solve: its starter code then counts for nothing, and files are chosen as for a grade
    #[arg(long)]
    problem: Option<String>,
    /// The lowest similarity to list, from 0 to 1
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MIN, value_parser = parse_share)]
    min: f64,
    /// An earlier year's submissions, to compare with; may be repeated
    #[arg(long, value_name = "PATH")]
    earlier: Vec<PathBuf>,
    /// Print the pairs as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    pairs: Vec<NamedPair<'a>>,
}

#[derive(Serialize)]
struct NamedPair<'a> {
    a: &'a str,
    b: &'a str,
    similarity: f64,
}

fn parse_share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("expected a number from 0 to 1, such as 0.5")
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let problem = args.problem.as_deref().map(|name| context.problem(name)).transpose()?;
    let ids = ProblemIds::new([problem.as_ref().map_or("solution", |problem| &problem.id)].into_iter());
    let (mut programs, warnings) = Download::read(&args.submissions, false)?.programs(problem.as_deref(), &ids)?;
    ensure!(!programs.is_empty(), "there is no student's program in {}", args.submissions.display());
    warnings.iter().take(WARNINGS_SHOWN).for_each(|warning| context.warn(&escape_line(warning)));
    if warnings.len() > WARNINGS_SHOWN {
        context.warn(&format!("and {} more", warnings.len() - WARNINGS_SHOWN));
    }
    let count = programs.len();
    for path in &args.earlier {
        programs.extend(Download::read(path, true)?.programs(problem.as_deref(), &ids)?.0);
    }
    let pairs = Comparison::new(&programs, problem.as_deref()).pairs(args.min).into_iter().map(|pair| NamedPair {
        a: &programs[pair.a].student,
        b: &programs[pair.b].student,
        similarity: (pair.similarity * 1e4).ceil() / 1e4,
    });
    let pairs = Vec::from_iter(pairs);
    if args.json {
        context.print_json(&Document { format: FORMAT, pairs })?;
        return Ok(Status::Done);
    }
    let line =
        |pair: &NamedPair| format!("{:.2}  {}  ·  {}\n", pair.similarity, escape_line(pair.a), escape_line(pair.b));
    let ending = match pairs.len() {
        0 => format!("Among {count} programs, no pair reaches {}.\n", args.min),
        _ => "\nThis is no proof of copying. `grader regrade --audit` shows each pair side by side.\n".to_owned(),
    };
    context.print(&(pairs.iter().map(line).collect::<String>() + &ending))?;
    Ok(Status::Done)
}
