//! Classes, apart from their routes.
//!
//! A class has `member`s, which a `roster` may bring, and `assignment`s. `admission` decides whether a submission is
//! taken, and `restrictions` what a learner may not see yet. `grades` applies `crate::policy` to what was handed in,
//! `history` records each change to them, and `export` writes them as `regrade` does. `audit` looks over the work.

pub mod admission;
pub mod assignment;
pub mod audit;
pub mod export;
pub mod grades;
pub mod history;
pub mod member;
pub mod restrictions;
pub mod roster;
