//! What may be done with a job or a plan as it stands, whatever its dock is doing.

use crate::{Action, Job, Launch, Plan, Refusal, Timestamp};

impl Job {
    /// What the operator is offered. `is_followed` says that a later job already continues this one.
    pub fn offered_actions(&self, is_followed: bool) -> Vec<Action> {
        let can_resume = !is_followed && self.rest_of_route().is_some() && !self.is_suspended();
        let is_offered = |action: &Action| match action {
            Action::Cancel if self.is_suspended() => true,
            Action::ResumeFlight if !can_resume => false,
            action if action.makes_a_job() && self.terms.rehearsal => false,
            action => self.allows(*action),
        };
        Action::ALL.into_iter().filter(is_offered).collect()
    }

    /// A break point means nothing on another route, and an immediate job was confirmed for the route that it has.
    pub fn moves_to_new_route(&self, now: Timestamp) -> bool {
        let is_ahead = self.state.is_waiting() || self.is_suspended() && self.last_launch_time() >= now;
        is_ahead && self.resumes.is_none() && self.launch != Launch::Immediate
    }
}

impl Plan {
    /// Why it cannot be started on demand.
    pub fn why_no_start(&self) -> Option<Refusal> {
        if self.terms.rehearsal {
            Some(Refusal::IsRehearsal)
        } else if self.course.ends.is_some() {
            Some(Refusal::PlanEnded)
        } else if self.course.suspended {
            Some(Refusal::PlanSuspended)
        } else {
            None
        }
    }
}
