//! Moving future jobs to a new version of their route, and keeping them off a removed one.

use sortie_plan::{Cause, Command, Input, Job, Now, Plan, PlanId, Refusal, Slot, State};

use crate::{Engine, error::Result};

impl Engine {
    pub(crate) fn check_route_kept(&self, plan: &Plan) -> Result<()> {
        let removed = self.db.route(&plan.route)?.filter(|route| route.removed);
        removed.map_or(Ok(()), |route| Err(Refusal::RouteRemoved { route: route.name }.into()))
    }

    /// Each plan ends, and the plan that `change` makes of it takes over its future jobs at their present times.
    /// Returns how many those are.
    pub fn reroute(&mut self, mut plans: Vec<Plan>, change: impl Fn(&mut Plan), now: Now) -> Result<usize> {
        self.observe(now);
        plans.retain(|plan| self.plans_for(&plan.dock));
        // On a failing disk this must not become a mere cancel.
        self.commit_for_operator(now)?;
        let (mut successors, mut jobs) = (Vec::new(), Vec::new());
        let recent = plans.iter().map(|plan| self.recent_jobs(plan.id, now)).collect::<Result<Vec<_>>>()?;
        for (mut old, mut recent) in plans.into_iter().zip(recent) {
            let mut new = Plan { id: PlanId(self.new_id(now)), created: now.wall, ..old.clone() };
            change(&mut new);
            for job in &mut recent {
                if job.moves_to_new_route(now.wall) {
                    let slot = Slot { begin: job.begin, end: job.end };
                    let mut stored = self.new_job(new.id, &new.dock, job.launch, slot, now);
                    stored.job = Job { follows: Some(job.id), attempt: job.attempt, terms: new.terms, ..stored.job };
                    (stored.job.state, stored.job.cause, stored.job.ended) = match job.is_suspended() {
                        true => (State::Canceled, Cause::Suspended, Some(now.wall)),
                        false => (State::Planned, Cause::FollowsRoute, None),
                    };
                    jobs.push(stored);
                    // Its time stays the new plan's, also if it is suspended.
                    job.state = State::Planned;
                } else if !job.state.is_under_way() {
                    continue;
                }
                self.apply_to_stored(job.id, Input::Operator(Command::Withdraw(Cause::Replaced)), now);
            }
            new.course.carry_over(&old.course, &recent, now.wall);
            old.course.end_at(now.wall);
            (old.course.suspended, old.course.successor) = (false, Some(new.id));
            self.batch.plans.insert(old.id, old);
            successors.push(new);
        }
        Ok(self.add_jobs(&successors, jobs, now)?.len())
    }
}
