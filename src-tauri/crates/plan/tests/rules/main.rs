//! The launching rules and the triggers, case by case.
#![cfg(test)]

mod flight;
mod launching;
mod operator;
mod scene;
mod triggers;
