//! Who may do what, and how much of it.
//!
//! `keys` signs and reads tokens, and `auth` turns a request into a caller, or `instructor` into one
//! who teaches a class. `links` makes sign-in links. `rate` bounds requests in a minute,
//! and `quota` what one learner holds open at once.

pub mod auth;
pub mod instructor;
pub mod keys;
pub mod links;
pub mod quota;
pub mod rate;
