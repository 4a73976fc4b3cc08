//! Who may do what, and how much of it.
//!
//! `keys` signs and reads tokens, and `auth` turns a request into a caller. `rate` bounds requests in
//! a minute, and `quota` what one learner holds open at once.

pub mod auth;
pub mod keys;
pub mod quota;
pub mod rate;
