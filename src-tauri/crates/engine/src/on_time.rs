//! The run-up to a launch, in which everything but the commit and the sending is done ahead of its time.

use std::time::Duration;

use sortie_plan::{Now, Timestamp};

use crate::{Engine, Outbox, Outgoing};

/// Allows for a thread that wakes late.
const SHORTEST: Duration = Duration::from_millis(15);
const PER_JOB: Duration = Duration::from_micros(50);
/// Nothing is read during a run-up, so this is also the longest that it keeps the operator waiting.
const LONGEST: Duration = Duration::from_millis(500);
/// Beyond the engine's longest idle time and the longest run-up together.
const LOOK_AHEAD: Duration = Duration::from_millis(1700);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NextStep {
    /// Call `launch_at` now. `due` is what the clocks will read at the launch.
    Launch { due: Now },
    /// Call `tick` after this long at the latest.
    Idle(Duration),
}

impl Engine {
    /// What the driver does once it has committed and sent.
    pub fn next_step(&self, now: Now) -> NextStep {
        let idle = self.idle_for(now);
        let Some(launch) = self.jobs.next_launch_by(now.wall + LOOK_AHEAD) else { return NextStep::Idle(idle) };
        // One whose time has passed goes with the next tick.
        let Ok(left) = (launch - now.wall).to_std() else { return NextStep::Idle(idle) };
        // A fleet's jobs are counted only once their run-up may begin.
        let run_up =
            if left > LONGEST { LONGEST } else { SHORTEST + PER_JOB * self.jobs.due_by(launch).count() as u32 };
        if left > run_up { NextStep::Idle(idle.min(left - run_up)) } else { NextStep::Launch { due: now.plus(left) } }
    }

    /// Decides, writes and encodes ahead of `due`, and commits when it comes. Returns the outbox, and what `encode` has
    /// made of its messages.
    ///
    /// `wait` returns the time once `due` has come. `encode` also gets the time at which the messages will leave.
    pub fn launch_at<T>(
        &mut self,
        due: Now,
        encode: impl Fn(&[Outgoing], Timestamp) -> T,
        wait: impl Fn() -> Now,
    ) -> (T, Outbox) {
        self.tick(due);
        let mut ahead = None;
        let mut gate = |messages: &[Outgoing]| {
            ahead = Some((messages.len(), encode(messages, due.wall)));
            wait();
        };
        self.commit_through(due, Some(&mut gate));
        // The gate is skipped when nothing is written, and the engine's time must never run backwards.
        let now = wait();
        let outbox = self.take_outbox();
        let encoded = match ahead {
            Some((count, encoded)) if self.batch.error.is_none() && count == outbox.messages.len() => encoded,
            _ => encode(&outbox.messages, now.wall),
        };
        (encoded, outbox)
    }
}
