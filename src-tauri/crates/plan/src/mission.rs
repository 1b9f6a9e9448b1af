//! Routes that take several batteries.
