//! Tests through the real binary. They are one crate, so that they link once.

mod authoring;
#[cfg(all(feature = "service", target_os = "linux"))]
mod cluster;
mod course;
mod explain;
mod functions;
mod hints;
mod kattis;
mod languages;
mod learner;
mod locales;
mod problem_folders;
mod regrade;
mod scoring;
#[cfg(all(feature = "service", target_os = "linux"))]
mod service;
mod strength;
mod support;
#[cfg(target_os = "linux")]
mod containment;
mod games;
#[cfg(target_os = "linux")]
mod hosts;
#[cfg(target_os = "linux")]
mod verdicts;
#[cfg(target_os = "linux")]
mod caches;
