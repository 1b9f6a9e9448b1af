//! A simulated DJI Dock 2 that speaks real MQTT.
//!
//! Written from DJI's documents and not on `sortie-dji`, so that one misreading cannot hide on both sides.

mod camera;
mod dock;
mod ntp;
mod photo;
mod runner;
mod s3;
mod setup;

pub use runner::{Command, SimDock};
pub use setup::{BatteryMode, DockSetup, Incident, Invitation, Outcome, Refusal, Scenery};
