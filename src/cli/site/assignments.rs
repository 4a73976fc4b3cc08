//! What a learner's assignments ask of them, and what they have earned.

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Deserialize;

use super::Site;
use crate::message::Message;
use crate::report::line::{BOLD, Line, WARN};
use crate::report::{INDENT, Sheet, points, score_text};

#[derive(Deserialize)]
pub struct Assignments {
    assignments: Vec<Assignment>,
}

#[derive(Deserialize)]
struct Assignment {
    title: String,
    due_at: Option<String>,
    is_closed: bool,
    exam: bool,
    penalty_now: f64,
    problems: Vec<Standing>,
}

#[derive(Deserialize)]
struct Standing {
    problem: String,
    verdict: String,
    score: Option<f64>,
    max_score: f64,
    attempts_left: Option<u32>,
    comment: Option<String>,
}

impl Assignments {
    pub fn fetch(site: &Site) -> Result<Self> {
        site.get(&["me", "assignments"])
    }

    pub fn has_exam_on(&self, problem: &str) -> bool {
        self.assignments.iter().any(|it| it.exam && it.problems.iter().any(|it| it.problem == problem))
    }

    pub fn withholds(&self, problem: &str) -> bool {
        self.assignments.iter().flat_map(|it| &it.problems).any(|it| it.problem == problem && it.verdict == "withheld")
    }

    /// Those that have the problem, with the learner's standing on it, or else all.
    pub fn draw(&self, sheet: &mut Sheet, problem: Option<&str>) {
        let locale = sheet.page.locale;
        for assignment in &self.assignments {
            let standing = assignment.problems.iter().find(|it| Some(it.problem.as_str()) == problem);
            if problem.is_some() && standing.is_none() {
                continue;
            }
            let due = assignment.due_at.as_ref().and_then(|text| text.parse::<Timestamp>().ok());
            let due = due.map(|time| time.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M %Z").to_string());
            let grade =
                |it: &Standing| Some(format!("{}/{}", score_text(it.score?, it.max_score), points(it.max_score)));
            let facts = [
                due.map(|time| Message::new("site-due").with("time", time)),
                assignment.is_closed.then(|| Message::new("site-closed")),
                standing.and_then(grade).map(|grade| Message::new("site-grade").with("grade", grade)),
                standing
                    .and_then(|it| it.attempts_left)
                    .map(|count| Message::new("site-attempts-left").with("count", count)),
                problem.is_none().then(|| {
                    Message::verbatim(Vec::from_iter(assignment.problems.iter().map(|it| &*it.problem)).join(", "))
                }),
            ];
            let facts: String = facts.iter().flatten().map(|fact| format!(" · {}", locale.translate(fact))).collect();
            sheet.gap();
            sheet.paragraph(INDENT, Line::new(BOLD, &assignment.title).join(Line::plain(&facts)));
            if assignment.penalty_now > 0.0 && !assignment.is_closed {
                let late = Message::new("site-late").with("percent", points(assignment.penalty_now));
                sheet.paragraph(INDENT, Line::new(WARN, &locale.translate(&late)));
            }
            standing
                .iter()
                .flat_map(|it| &it.comment)
                .flat_map(|text| text.lines())
                .for_each(|line| sheet.paragraph(2 * INDENT, Line::plain(line)));
        }
    }
}
