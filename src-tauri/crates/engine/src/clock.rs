//! Tells sleep from a clock that was set, by comparing the wall clock with uptime.

use std::time::Duration;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use sortie_plan::{Notice, Now, Timestamp};
use sortie_store::Setting;

use crate::Engine;

/// A step of the wall clock beyond this holds launches.
const JUMP: TimeDelta = TimeDelta::seconds(60);
/// A step beyond this makes the timers wrong.
const STEP: TimeDelta = TimeDelta::milliseconds(100);
/// The engine is called every second, so a gap this long was sleep.
const SLEEP: Duration = Duration::from_secs(5);

/// Stored with every commit, so that a restart neither lifts a hold nor hides a clock that went back.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct ClockRecord {
    trusted: Timestamp,
    in_doubt: bool,
}

impl Setting for ClockRecord {
    const NAME: &str = "clock";
}

pub(crate) struct ClockWatch {
    pub record: ClockRecord,
    pub awake_since: Duration,
    last: Now,
}

pub(crate) struct Jump {
    from: Timestamp,
}

impl ClockWatch {
    pub fn resume(mut record: ClockRecord, now: Now) -> (ClockWatch, Option<Jump>) {
        // Being switched off explains any step forward, but none back.
        let jump = (!record.in_doubt && record.trusted - now.wall > JUMP).then_some(Jump { from: record.trusted });
        if !record.in_doubt && jump.is_none() {
            record.trusted = record.trusted.max(now.wall);
        }
        (ClockWatch { record, awake_since: now.uptime, last: now }, jump)
    }

    pub fn in_doubt(&self) -> bool {
        self.record.in_doubt
    }

    pub fn latest_trusted(&self) -> Timestamp {
        self.record.trusted
    }
}

impl Engine {
    /// Every way into the engine starts here, so that nothing is decided on a clock that has not been checked.
    pub(crate) fn observe(&mut self, now: Now) {
        let last = std::mem::replace(&mut self.clock.last, now);
        let passed = now.since(last.uptime);
        let expected = last.wall + passed;
        let step = (now.wall - expected).abs();
        if passed > SLEEP {
            self.clock.awake_since = now.uptime;
        }
        if step > JUMP && !self.clock.in_doubt() {
            self.clock_jumped(Jump { from: expected }, now);
        }
        if !self.clock.in_doubt() {
            self.clock.record.trusted = now.wall;
        }
        if step > STEP {
            self.rearm_timers(now);
        }
    }

    pub(crate) fn clock_jumped(&mut self, Jump { from }: Jump, now: Now) {
        tracing::warn!(%from, to = %now.wall, "the clock jumped; launches are on hold");
        self.clock.record.in_doubt = true;
        self.outbox.warnings_changed = true;
        self.notify(Notice::ClockJumped { from, to: now.wall }, now);
    }

    pub fn clock_in_doubt(&self) -> bool {
        self.clock.in_doubt()
    }

    pub(crate) fn trust_clock(&mut self, now: Now) {
        self.clock.record = ClockRecord { trusted: now.wall, in_doubt: false };
        self.outbox.warnings_changed = true;
        self.rearm_timers(now);
    }
}
