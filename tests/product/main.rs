//! The real `sortie` binary against Mosquitto and simulated docks, driven over HTTP.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "the rig fails a test by panicking")]

mod access;
mod bad_input;
mod brokers;
mod command_line;
mod demo;
mod flights;
mod removal;
mod restart;
mod rig;
