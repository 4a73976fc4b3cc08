//! The HTTP server, apart from its routes.
//!
//! `connections` accepts and bounds them, `router` joins the routes and their layers, and `error` gives
//! each failure its JSON. `page` serves the lesson page, and `openapi` the description of the routes.

pub mod connections;
pub mod descriptors;
pub mod error;
pub mod openapi;
pub mod page;
pub mod router;
