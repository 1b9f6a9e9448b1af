//! A person who takes control of a flight, stops it, moves it, and then hands back or is never heard again.

use anyhow::{Result, ensure};
use rand::Rng;
use sortie_decide::{Command, Steer};
use sortie_dji::Order;
use sortie_plan::{Cause, ControlEnd, Job, JobId, Now, Site, State};
use sortie_store::HistoryRow;
use uuid::Uuid;

use super::{Event, FAULTS_END, OperatorAction, World};

const HOLDER: u32 = 1;

#[derive(Debug, Clone, Copy)]
pub enum Steering {
    Take,
    Pause,
    Move,
    Release,
}

impl World {
    pub fn perhaps_steer(&mut self, job: JobId) {
        if self.time < FAULTS_END && self.chance(0.25) {
            self.steer_soon(job, Steering::Take);
        }
    }

    fn steer_soon(&mut self, job: JobId, steering: Steering) {
        let wait = self.random.random_range(0..5_000);
        self.after_and_await(wait, Event::Operator(OperatorAction::Steer(job, steering)));
    }

    pub fn steer(&mut self, job: JobId, steering: Steering, now: Now) -> Result<()> {
        self.checker.steered.extend(matches!(steering, Steering::Pause | Steering::Move).then_some(job));
        let engine = self.station.engine()?;
        let mut command = |steer| engine.command(job, Command::Steer(steer), now);
        let (outcome, next) = match steering {
            Steering::Take => (command(Steer::Take { holder: HOLDER, by: None, from_other: false }), Steering::Pause),
            Steering::Pause => (engine.steering_pause(job, HOLDER, now).map(drop), Steering::Move),
            Steering::Move => {
                let order = Order::fly_to(Uuid::nil(), Site { latitude: 47.001, longitude: 8.0 }, 500.0);
                let has_left = command(Steer::LeaveRoute { holder: HOLDER });
                (has_left.and_then(|()| engine.steering_order(job, HOLDER, order, now).map(drop)), Steering::Release)
            }
            Steering::Release => {
                let _ = command(Steer::End { holder: HOLDER, why: ControlEnd::Released });
                return Ok(());
            }
        };
        if outcome.is_ok() {
            self.checker.disturbed(self.time, self.time + 90_000);
            match self.one_of(&[Some(next), Some(next), Some(next), Some(Steering::Release), None]).flatten() {
                Some(next) => self.steer_soon(job, next),
                None => self.tally.count("pilots who were not heard again"),
            }
        }
        Ok(())
    }

    /// Whoever settles a job has said that they know where its aircraft is. A pause names no flight, so one that the
    /// network delays can also stop a later flight, and be reported when nobody has control of that.
    pub fn check_hovering(&self, job: &Job, history: &[HistoryRow]) -> Result<()> {
        let is_settled = history.iter().any(|row| matches!(row.cause, Cause::Settled { .. }));
        let has_hovered = self.docks.iter().any(|dock| dock.drained.contains(&job.id));
        let was_controlled = history.iter().any(|row| matches!(row.cause, Cause::ControlTaken { .. }));
        let mut since_pause = history.iter().skip_while(|row| row.state != State::Paused);
        let was_paused_in_control = since_pause.any(|row| matches!(row.cause, Cause::ControlEnded { .. }));
        let is_by_pilot = was_controlled && (self.checker.steered.contains(&job.id) || was_paused_in_control);
        ensure!(!(has_hovered && is_by_pilot) || is_settled, "its aircraft hovered until its battery was low");
        Ok(())
    }
}
