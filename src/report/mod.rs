//! Formats results for people and programs. Hidden data is withheld here and nowhere else.
//!
//! `view` is the result document. `record` fills it, and `terminal`, `junit` and `gradescope` write from it. Terminal
//! text is built in a `sheet` for a `page` size, from `block`s of styled `line`s. `evidence` and `program` show one run, and
//! `markdown` a statement. `locations` finds the lines that errors name, and `trace` shows a run line by line.
//! `remote` does the same for a result that the service sent.

mod block;
mod calls;
mod escape;
mod evidence;
#[cfg(feature = "service")]
mod exam;
mod formula;
mod gradescope;
mod junit;
pub mod line;
#[cfg(feature = "service")]
mod locations;
pub mod markdown;
pub mod notation;
mod page;
mod program;
mod record;
#[cfg(feature = "client")]
mod remote;
mod sheet;
mod subject;
mod terminal;
mod test_text;
mod trace;
mod view;

pub use block::Block;
pub use escape::{escape, escape_line};
#[cfg(feature = "service")]
pub use exam::{withhold_for_exam, withhold_until_closed};
pub use gradescope::{gradescope, gradescope_failure};
pub use junit::{junit, junit_failure};
pub use page::Page;
#[cfg(feature = "client")]
pub use remote::FunctionTypes;
pub use sheet::{INDENT, Sheet};
pub use subject::Subject;
pub use terminal::{compiler_message, explanation_text, headline, points, score_text};
pub use trace::{TraceDocument, trace_text};
pub use view::*;
