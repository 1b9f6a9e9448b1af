//! New times for lost flights.
