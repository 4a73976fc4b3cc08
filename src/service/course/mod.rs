//! The course as it is served.
//!
//! `catalog` loads the edits that `watch` notices, `problem_store` keeps a copy of each problem's versions, and
//! `preview` holds the samples and limits that only a worker can work out. `answer_ids` follows quick checks
//! through edits.

pub mod answer_ids;
pub mod catalog;
pub mod preview;
pub mod problem_store;
mod watch;
