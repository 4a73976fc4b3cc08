//! Class exports in, gradebooks out.
