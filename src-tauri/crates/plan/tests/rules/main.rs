//! The launching rules and the triggers, case by case.
#![cfg(test)]

mod flight;
mod holds;
mod launching;
mod operator;
mod scene;
mod triggers;
