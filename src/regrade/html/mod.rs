//! `report.html`: one file with no script, for the instructor. It shows hidden tests in full.
//!
//! `overview` has each problem's statistics, `examples` finds failing inputs, `audit` lays out an audit,
//! and `templates` writes the page.

mod audit;
mod examples;
mod failure;
mod overview;
mod templates;

pub use examples::find_examples;
#[cfg(feature = "service")]
pub use failure::Failure;
pub use overview::Overview;
pub use templates::{Report, Templates};
