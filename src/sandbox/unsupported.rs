//! Stands in for the Linux tiers where they cannot exist.

use std::io;

use super::{Job, Outcome, Streams, Support, Tier, View};
use crate::blob::NamedBlob;

#[derive(Debug)]
pub enum Confined {}

impl Confined {
    pub fn open(_tier: Tier, _view: &View) -> io::Result<Self> {
        Err(io::Error::other("it needs Linux on x86-64 or AArch64"))
    }

    pub fn support(&self) -> Support {
        match *self {}
    }

    pub fn install(&mut self, _files: &[NamedBlob]) -> io::Result<()> {
        match *self {}
    }

    pub fn link(&mut self, _name: &str, _target: &std::path::Path) -> io::Result<()> {
        match *self {}
    }

    pub fn uninstall(&mut self) -> io::Result<()> {
        match *self {}
    }

    pub fn start_fork_server(&mut self, _job: &Job) -> io::Result<()> {
        match *self {}
    }

    pub fn run(&mut self, _job: &Job, _streams: Streams) -> io::Result<Outcome> {
        match *self {}
    }
}

pub fn supervise_if_asked() {}

pub fn take_delegation() {}
