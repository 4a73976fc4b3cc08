//! The line that shows, on a terminal, what a slow grading is doing.

use std::future::pending;
use std::io::IsTerminal;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tokio::time::{Instant, sleep_until};

use crate::locale::Locale;
use crate::message::Message;

/// Work that ends sooner than this shows no progress at all.
const FRAME: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Compiling,
    Testing { done: usize, total: usize },
    Explaining,
}

pub struct ProgressLine {
    locale: Locale,
    is_wanted: bool,
    /// What to draw, and when.
    due: Option<(Phase, Instant)>,
    spinner: Option<ProgressBar>,
}

impl ProgressLine {
    pub fn new(locale: Locale) -> Self {
        Self { locale, is_wanted: std::io::stderr().is_terminal(), due: None, spinner: None }
    }

    pub fn show(&mut self, phase: Phase) {
        let when = self.due.map_or_else(|| Instant::now() + FRAME, |(_, when)| when);
        self.due = self.is_wanted.then_some((phase, when));
    }

    pub fn clear(&mut self) {
        self.due = None;
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }

    /// Draws the next frame when it is due.
    pub async fn animate(&mut self) {
        let Some((phase, when)) = self.due else { return pending().await };
        sleep_until(when).await;
        self.due = Some((phase, Instant::now() + FRAME));
        let message = match phase {
            Phase::Compiling => Message::new("check-compiling"),
            Phase::Testing { done, total } => Message::new("check-testing").with("done", done).with("total", total),
            Phase::Explaining => Message::new("check-explaining"),
        };
        let spinner = self.spinner.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is valid");
            ProgressBar::new_spinner().with_style(style)
        });
        spinner.set_message(self.locale.translate(&message));
        spinner.tick();
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.clear();
    }
}
