//! `list`, `show`, `start` and `hint`, for the course of the service.

use anyhow::{Result, ensure};
use serde_json::Value;

use super::Site;
use super::assignments::Assignments;
use super::problem::SiteProblem;
use crate::cli::{Context, Status, list, show, start};
use crate::language::{Language, Source};
use crate::progress::Score;
use crate::report::line::CODE;
use crate::report::{Block, markdown};
use crate::source::{SourceFile, SourceTree, is_valid_path};

fn items<'a>(page: &'a Value, name: &str) -> impl Iterator<Item = &'a Value> {
    page[name].as_array().into_iter().flatten()
}

fn text<'a>(item: &'a Value, name: &str) -> &'a str {
    item[name].as_str().unwrap_or_default()
}

pub fn list(context: &Context, site: &Site, as_json: bool) -> Result<Status> {
    let (me, lessons, problems): (Value, Value, Value) =
        (site.get(&["me"])?, site.get(&["lessons"])?, site.get(&["problems"])?);
    let progress: Value = site.get(&["learners", text(&me, "learner"), "progress"])?;
    let assignments = Assignments::fetch(site)?;
    let entries = Vec::from_iter(items(&problems, "problems").filter(|it| it["locked"] != true).map(|problem| {
        let standing = items(&progress, "problems").find(|it| it["id"] == problem["id"]);
        // A withheld score reads 0.
        let standing = standing.filter(|_| !assignments.withholds(text(problem, "id")));
        list::Entry {
            id: text(problem, "id"),
            lesson: problem["lesson"].as_str(),
            title: text(problem, "title").to_owned(),
            kind: text(problem, "kind"),
            solved: standing.is_some_and(|it| it["solved"] == true),
            best: standing
                .and_then(|it| Some(Score { score: it["best_score"].as_f64()?, max_score: it["max_score"].as_f64()? })),
        }
    }));
    if as_json {
        return list::print_json(context, &entries).map(|()| Status::Done);
    }
    let mut sheet = context.page().sheet();
    list::draw(
        &mut sheet,
        &Vec::from_iter(items(&lessons, "lessons").map(|it| (text(it, "id"), text(it, "title")))),
        &entries,
    );
    assignments.draw(&mut sheet, None);
    entries.iter().find(|entry| !entry.solved).inspect(|next| sheet.next_step(&context.command(&["show", next.id])));
    context.print(&sheet.finish()).map(|()| Status::Done)
}

pub fn show(context: &Context, site: &Site, name: &str) -> Result<Status> {
    let mut sheet = context.page().sheet();
    let problem = match SiteProblem::fetch(site, name) {
        Ok(problem) => problem,
        Err(error) if error.is::<crate::grade::Fault>() => return Err(error),
        Err(error) => {
            let lessons: Value = site.get(&["lessons"])?;
            let mut numbered = items(&lessons, "lessons").zip(1..);
            let found =
                numbered.find(|(it, number)| text(it, "id").eq_ignore_ascii_case(name) || name.parse() == Ok(*number));
            let lesson: Value = site.get(&["lessons", text(found.ok_or(error)?.0, "id")])?;
            markdown::draw_titled(&mut sheet, text(&lesson, "title"), text(&lesson, "text"));
            lesson["problems"][0].as_str().inspect(|id| sheet.next_step(&context.command(&["show", id])));
            return context.print(&sheet.finish()).map(|()| Status::Done);
        }
    };
    let (outline, word) = (problem.outline(site), |id| context.locale.text(id));
    markdown::draw_titled(&mut sheet, context.localized(&outline.title), context.localized(&outline.statement));
    target(&problem).inspect(|target| show::draw_target(&mut sheet, target));
    let subject =
        problem.subject(problem.languages.first().and_then(|it| Language::from_id(&it.id)), context.locale)?;
    for (sample, number) in problem.samples.iter().zip(1..) {
        show::draw_sample(&mut sheet, &subject, &sample.into(), number);
    }
    problem.suites.iter().flatten().for_each(|file| show::draw_suite(&mut sheet, file.into()));
    let listed =
        |label, names: &[String]| (!names.is_empty()).then(|| (word(label), Block::Prose(CODE, names.join(", "))));
    let is_class = problem.kind()?.id() == "class";
    let rows = [
        problem.signature.clone().map(|outline| show::interface_row(context, is_class, outline)),
        show::submit_row(context, &outline),
        problem.has_time_limit().then(|| show::limits_row(context, &outline)),
        Some((
            word("show-languages"),
            Block::prose(Vec::from_iter(problem.languages.iter().map(|it| &*it.name)).join(", ")),
        )),
        problem.prompts().map(|rule| show::prompts_row(context, rule == "ignore")),
        listed("show-packages", &problem.packages),
        listed("show-forbidden", &outline.forbid),
    ];
    sheet.gap();
    sheet.table(&Vec::from_iter(rows.into_iter().flatten()));
    Assignments::fetch(site)?.draw(&mut sheet, Some(&problem.id));
    sheet.next_step(&context.command(&["start", name]));
    context.print(&sheet.finish()).map(|()| Status::Done)
}

fn target(problem: &SiteProblem) -> Option<Source> {
    problem.target.as_ref().map(|it| Source {
        language: it.language,
        tree: SourceTree::single("", it.source.as_str()),
        flags: Vec::new(),
    })
}

pub fn start(context: &Context, site: &Site, name: &str, language: Option<Language>) -> Result<Status> {
    let problem = SiteProblem::fetch(site, name)?;
    let offer = problem.offer(language.filter(|_| problem.target.is_none()))?;
    let files = Vec::from_iter(offer.files.iter().map(SourceFile::from));
    // The service must not write outside this folder, nor among a tool's settings.
    for name in files.iter().map(|file| &file.name).chain([&problem.id]) {
        ensure!(
            is_valid_path(name) && !name.split('/').any(|part| part.starts_with('.')),
            "the service named a file `{name}`, which is not written"
        );
    }
    let starter = start::Starter { files, language: Language::from_id(&offer.id), target: target(&problem) };
    start::write(context, &problem.outline(site), starter, ["submit", name])
}

pub fn hint(context: &Context, site: &Site, name: &str) -> Result<Status> {
    let problem = SiteProblem::fetch(site, name)?;
    if problem.in_exam {
        return context.print(&(context.locale.text("site-exam-no-hints") + "\n")).map(|()| Status::Done);
    }
    crate::cli::hint::show(context, &problem.outline(site))
}
