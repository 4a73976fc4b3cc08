//! A learner's commands against their class's service.
//!
//! `login` keeps the address and the token, and `connection` makes requests with them. `course` has `list`, `show`, `start`
//! and `hint` for a `problem` there, `submit` hands work in, and `assignments` says what is due.

mod assignments;
mod connection;
pub mod course;
pub mod login;
mod problem;
pub mod submit;

pub use connection::Site;
