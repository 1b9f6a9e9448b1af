//! The launching rules and the triggers, case by case.
#![cfg(test)]

mod conditions;
mod endings;
mod flight;
mod gate;
mod holds;
mod launching;
mod missions;
mod operator;
mod phases;
mod repeats;
mod scene;
mod steps;
mod triggers;
mod turnarounds;
mod watch;
