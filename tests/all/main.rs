//! Tests through the real binary. They are one crate, so that they link once.

mod authoring;
mod functions;
mod languages;
mod problem_folders;
mod regrade;
mod learner;
mod locales;
mod explain;
mod hints;
mod support;
