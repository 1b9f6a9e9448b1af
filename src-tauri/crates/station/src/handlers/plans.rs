use std::time::Duration;

use sortie_api::*;
use sortie_engine::{Engine, NewPlan};
use sortie_plan::{FlightOptions, JobId, Launch, Plan, Refusal, check_count, checked_instant};
use sortie_store::{Db, JobFilter};

use super::{Handle, drafts::draft, routes};
use crate::{
    Station, clock,
    failure::{Failure, Result},
    views,
};

/// A slow computer's pace, to judge how long writing a plan's jobs may hold the engine.
const TIME_PER_JOB: Duration = Duration::from_micros(50);
const MAX_PLANS: usize = 10_000;

impl Handle for PreviewPlan {
    async fn handle(self, station: &Station) -> Result<PlanPreview> {
        // A preview is asked for while the form is still being filled in.
        let name = if self.0.name.trim().is_empty() { "preview".into() } else { self.0.name };
        let draft = draft(station, CreatePlan { name, ..self.0 }).await?;
        let (warnings, conflicts) = draft.outlook(station).await?;
        let (plan, launch, first) =
            (draft.new.plan.clone(), draft.new.schedule.launch, draft.new.schedule.slots.first().copied());
        let conflict = conflicts.first().filter(|it| Some(it.begin) == first.map(|slot| slot.begin)).map(|it| it.kind);
        let ask_gate = move |engine: &mut Engine, now| {
            let outlook = first.map(|slot| engine.outlook_of_draft(&plan, launch, slot, conflict, now)).transpose()?;
            Ok((outlook, engine.known(&plan.dock)?.known_facts().clone()))
        };
        let (outlook, dock) = station.engine.call(ask_gate).await?;
        let findings = draft.check.findings(&draft.new.plan.accepted);
        let (schedule, endless) = (draft.new.schedule, draft.new.plan.course.unmade_after().is_some());
        Ok(PlanPreview {
            jobs: schedule.slots,
            endless,
            skipped: schedule.skipped,
            warnings,
            findings,
            unchecked: super::checks::unchecked(&station.checks.basis().settings, Some(&dock)),
            readiness: outlook.as_ref().map(super::readiness::outlook_view),
            conflicts,
            pace: draft.pace,
            changes: None,
            mission: None,
        })
    }
}

impl Handle for CreatePlan {
    async fn handle(self, station: &Station) -> Result<PlanCreated> {
        let draft = draft(station, self).await?;
        let (warnings, _) = draft.outlook(station).await?;
        let (id, skipped) = (draft.new.plan.id, draft.new.schedule.skipped.clone());
        let findings = draft.check.findings(&draft.new.plan.accepted);
        store(station, vec![draft.new]).await?;
        let jobs = views::jobs(station, JobFilter { plan: Some(id), ..JobFilter::default() }).await?;
        Ok(PlanCreated { id, jobs, skipped, warnings, findings })
    }
}

impl Handle for CreatePlans {
    async fn handle(self, station: &Station) -> Result<PlansCreated> {
        sortie_plan::in_range("plans", self.plans.len() as i64, 1..=MAX_PLANS as u32)?;
        let (mut new, mut count) = (Vec::<NewPlan>::new(), 0);
        for (index, request) in self.plans.into_iter().enumerate() {
            let in_this = |failure| Failure::InPlan { index, failure: Box::new(failure) };
            if request.replaces.is_some() {
                return Err(in_this(Refusal::NotBoth { field: "replaces", one: "plans", other: "replaces" }.into()));
            }
            let one = draft(station, request).await.map_err(in_this)?.new;
            let is_now = |new: &NewPlan| new.schedule.launch == Launch::Immediate;
            if is_now(&one) && new.iter().any(|other| is_now(other) && other.plan.dock == one.plan.dock) {
                return Err(in_this(Refusal::DockBusy.into()));
            }
            count += one.schedule.slots.len();
            check_count(count)?;
            new.push(one);
        }
        let plans = new.iter().map(|new| new.plan.id).collect();
        Ok(PlansCreated { plans, jobs: store(station, new).await?.len() as u32 })
    }
}

async fn store(station: &Station, new: Vec<NewPlan>) -> Result<Vec<JobId>> {
    // An edit is never made to wait for a gap: the launch that it would wait for may be one that it replaces.
    let jobs: usize = new.iter().filter(|new| new.replaces.is_none()).map(|new| new.schedule.slots.len()).sum();
    let create = move |engine: &mut Engine, now| {
        new.iter().try_for_each(|new| routes::usable(engine.db(), &new.plan.route).map(drop))?;
        Ok(engine.create_plans(new, now)?)
    };
    station.engine.call_between_launches(TIME_PER_JOB * jobs as u32, create).await
}

impl Handle for ListPlans {
    async fn handle(self, station: &Station) -> Result<Vec<PlanView>> {
        station.readers.read(|db| views(db, db.plans_to_come(clock::now().wall)?)).await
    }
}

impl Handle for GetPlan {
    async fn handle(self, station: &Station) -> Result<PlanView> {
        station.readers.read(move |db| views(db, db.plan(self.id)?)).await?.pop().ok_or(Failure::NoSuchPlan)
    }
}

impl Handle for GetPlanToEdit {
    async fn handle(self, _: &Station) -> Result<PlanView> {
        Err(Failure::NoSuchPath)
    }
}

pub(super) fn views(db: &Db, plans: impl IntoIterator<Item = Plan>) -> sortie_store::Result<Vec<PlanView>> {
    let with_count = |plan: Plan| {
        let waiting = db.count_jobs(&JobFilter { plan: Some(plan.id), waiting: true, ..JobFilter::default() })?;
        let hazards = db.hazards(&plan.flight_key())?;
        Ok(view(plan, waiting, &hazards))
    };
    plans.into_iter().map(with_count).collect()
}

fn view(plan: Plan, future_jobs: u32, hazards: &[sortie_plan::Hazard]) -> PlanView {
    let Plan { id, name, dock, route, trigger, options, terms, steps, course, created, accepted } = plan;
    let FlightOptions { rth_altitude_m: rth_altitude, positioning } = options;
    PlanView {
        id,
        version: 1,
        zone: course.zone.name().to_owned(),
        earlier: Vec::new(),
        name,
        dock,
        route,
        trigger,
        rth_altitude,
        positioning,
        limits: terms.limits,
        auto_resume: terms.auto_resume,
        before: steps.before,
        before_min: terms.before_s.map(|seconds| seconds / 60),
        after: steps.after,
        created,
        future_jobs,
        endless: course.unmade_after().is_some(),
        suspended: course.suspended,
        ends: course.ends,
        findings: hazards.iter().map(|hazard| crate::checks::finding_view(hazard, &accepted)).collect(),
    }
}

impl Handle for CancelPlan {
    async fn handle(self, station: &Station) -> Result<PlanCanceled> {
        let from = self.from.map(|from| checked_instant("from", from)).transpose()?;
        // Never made to wait for a gap, like an edit.
        let tally = station.engine.call(move |engine, now| Ok(engine.cancel_plan(self.id, from, now)?)).await?;
        Ok(PlanCanceled { canceled: tally.canceled, under_way: tally.under_way })
    }
}

impl Handle for SuspendPlan {
    async fn handle(self, station: &Station) -> Result<PlanView> {
        station.engine.call(move |engine, now| Ok(engine.suspend_plan(self.id, now)?)).await?;
        GetPlan { id: self.id }.handle(station).await
    }
}

impl Handle for ResumePlan {
    async fn handle(self, station: &Station) -> Result<PlanView> {
        let resume = move |engine: &mut Engine, now| Ok(engine.resume_plan(self.id, now)?);
        station.engine.call_between_launches(Duration::from_secs(1), resume).await?;
        GetPlan { id: self.id }.handle(station).await
    }
}

impl Handle for StoreLaterJob {
    async fn handle(self, station: &Station) -> Result<JobView> {
        let begin = checked_instant("begin", self.begin)?;
        let make = move |engine: &mut Engine, now| Ok(engine.make_jobs_until(self.id, begin, now)?);
        station.engine.call_between_launches(Duration::from_secs(1), make).await?;
        let (from, to) = (Some(begin), Some(begin + Duration::from_millis(1)));
        let found =
            views::jobs(station, JobFilter { plan: Some(self.id), from, to, shown: true, ..JobFilter::default() });
        found.await?.into_iter().find(|job| job.begin == begin).ok_or(Failure::NoSuchJob)
    }
}
