//! Tests through the real binary. They are one crate, so that they link once.

mod architecture;
mod authoring;
#[cfg(target_os = "linux")]
mod caches;
mod calls;
#[cfg(all(feature = "service", target_os = "linux"))]
mod cluster;
#[cfg(target_os = "linux")]
mod containment;
mod cookbook;
mod course;
mod encodings;
mod explain;
mod faults;
#[cfg(feature = "parsers")]
mod forbid;
mod functions;
mod games;
#[cfg(all(feature = "service", target_os = "linux"))]
mod guides;
mod hints;
#[cfg(target_os = "linux")]
mod honest_code;
#[cfg(target_os = "linux")]
mod hosts;
mod jury;
mod kattis;
#[cfg(target_os = "linux")]
mod language_files;
mod languages;
mod learner;
mod locales;
mod problem_folders;
#[cfg(target_os = "linux")]
mod programs;
mod regrade;
#[cfg(target_os = "linux")]
mod reuse;
mod scoring;
#[cfg(all(feature = "service", target_os = "linux"))]
mod service;
#[cfg(target_os = "linux")]
mod several_files;
mod stored;
mod strength;
#[cfg(target_os = "linux")]
mod suites;
mod support;
mod suspects;
mod testlib;
mod trace;
#[cfg(target_os = "linux")]
mod verdicts;
