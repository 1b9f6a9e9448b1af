//! Jobs as clients see them.

use std::{collections::HashMap, time::Duration};

use sortie_api::{ControlView, JobKind, JobView, LatLon};
use sortie_common::{
    NotFoundError, Result, Services, clock, off_thread,
    views::{elsewhere, owner_problem},
};
use sortie_i18n::Language;
use sortie_launcher::LiveJobs;
use sortie_plan::{Cause, Dock, DurationEstimate, JobId, Launch};
use sortie_store::{Db, JobFilter, JobListing, RouteOrigin};

use crate::bookings::Estimator;

pub(crate) async fn job(services: &Services, id: JobId, language: Language) -> Result<JobView> {
    let filter = JobFilter { id: Some(id), ..JobFilter::default() };
    Ok(jobs(services, filter, language).await?.pop().ok_or(NotFoundError::NoSuchJob)?)
}

pub(crate) async fn jobs(services: &Services, filter: JobFilter, language: Language) -> Result<Vec<JobView>> {
    with_live_state(services, services.db.read(move |db| db.list_jobs(&filter)).await?, language).await
}

/// In the order of `ids`.
pub(crate) async fn jobs_by_id(services: &Services, ids: Vec<JobId>, language: Language) -> Result<Vec<JobView>> {
    let find = move |db: &Db| ids.into_iter().map(|id| db.job_listing(id)).collect::<sortie_store::Result<Vec<_>>>();
    let listings: Option<Vec<_>> = services.db.read(find).await?.into_iter().collect();
    with_live_state(services, listings.ok_or(NotFoundError::NoSuchJob)?, language).await
}

/// Adds what only the dock's owner knows: a flight's progress, and what a due job waits for.
pub(crate) async fn with_live_state(
    services: &Services,
    listings: Vec<JobListing>,
    language: Language,
) -> Result<Vec<JobView>> {
    let due_by = clock::now().wall + Duration::from_secs(Dock::MAX_LEAD_S.into());
    let jobs = listings.iter().map(|listing| &listing.job);
    let begun: Vec<_> = jobs.filter(|job| !job.state.is_result() && job.begin <= due_by).map(|job| job.id).collect();
    let docks = listings.iter().map(|listing| listing.job.dock.clone()).collect();
    let LiveJobs { jobs: mut live, other_owners, progress } = services.engine.live_jobs(begun, docks).await?;
    let paces = paces_of_missions(services, &listings).await?;
    let origin = route_origin(services, &listings).await?;
    let view = move |mut listing: JobListing| {
        if let Some(job) = live.remove(&listing.job.id) {
            listing.job = job;
            if listing.plan_is_suspended {
                listing.job.show_as_suspended();
            }
        }
        if let Some(progress) = progress.get(&listing.job.id) {
            progress.show_in(&mut listing.job);
        }
        let pace = paces.get(&listing.job.id).copied().unwrap_or_else(|| listing.learnt.estimate(listing.duration_s));
        let owner = other_owners.get(&listing.job.dock);
        let waits_for = listing.job.watch.blocker.filter(|_| listing.job.state.is_waiting());
        let problem = waits_for.zip(owner).and_then(|(blocker, it)| owner_problem(blocker, &it.station, language));
        // Another station serves the routes of its own docks.
        let view = job_view(listing, origin.as_deref().filter(|_| owner.is_none()), language);
        JobView { pace, elsewhere: owner.cloned().map(elsewhere), reason: problem.unwrap_or(view.reason), ..view }
    };
    off_thread(|| Ok(listings.into_iter().map(view).collect())).await
}

/// Only the advice on a dock's error code can name it.
async fn route_origin(services: &Services, listings: &[JobListing]) -> Result<Option<String>> {
    if listings.iter().all(|listing| listing.job.cause.dji_code().is_none()) {
        return Ok(None);
    }
    Ok(services.db.read(|db| db.setting::<RouteOrigin>()).await?.0)
}

async fn paces_of_missions(services: &Services, listings: &[JobListing]) -> Result<HashMap<JobId, DurationEstimate>> {
    let resuming: Vec<_> = listings.iter().filter(|it| it.job.constraints.auto_resume.is_some()).cloned().collect();
    if resuming.is_empty() {
        return Ok(HashMap::new());
    }
    let estimate = move |db: &Db| {
        let (mut estimator, mut paces, now) = (Estimator::new(db), HashMap::new(), clock::now().wall);
        for listing in &resuming {
            paces.insert(listing.job.id, estimator.of_listing(listing)?.of_job(&listing.job, now).pace);
        }
        Ok(paces)
    };
    services.db.read(estimate).await
}

pub(crate) fn kind_of(launch: Launch) -> JobKind {
    match launch {
        Launch::Immediate => JobKind::Immediate,
        Launch::Timed => JobKind::Timed,
        Launch::Conditional { .. } => JobKind::Conditional,
    }
}

fn job_view(listing: JobListing, route_origin: Option<&str>, language: Language) -> JobView {
    let now = clock::now().wall;
    let blocked = listing.blocking_hazard(now).map(|hazard| language.blocked_text(hazard));
    let JobListing {
        job,
        plan_name,
        dock_name,
        zone,
        route,
        route_name,
        duration_s,
        learnt,
        followed_by,
        route_version,
        ..
    } = listing;
    JobView {
        id: job.id,
        plan: job.plan,
        plan_name,
        dock_name,
        zone: zone.name().to_owned(),
        route,
        route_name,
        route_version,
        blocked: blocked.is_some(),
        kind: kind_of(job.launch),
        state: job.state,
        phase: job.phase(),
        begin: job.begin,
        end: job.end,
        duration_s,
        pace: learnt.estimate(duration_s),
        launched: job.launched,
        ended: job.ended,
        percent: job.percent,
        code: job.cause.code(),
        reason: blocked.unwrap_or_else(|| language.job_text(&job)),
        advice: language.cause_advice(&job.cause, route_origin),
        offers_restart: sortie_i18n::advises_restart(&job.cause),
        follows: job.follows,
        followed_by,
        attempt: job.attempt,
        actions: job.offered_actions(followed_by.is_some()),
        part: job.resumes.map_or(1, |resumes| resumes.part),
        mission: job.resumes.map(|resumes| resumes.mission),
        can_reschedule: job.can_be_rescheduled() && followed_by.is_none(),
        // A plain cancel may have been that of the whole plan.
        can_restore: matches!(job.cause, Cause::Skipped { .. }) && job.can_be_restored(now) && followed_by.is_none(),
        suspended: job.is_suspended(),
        superseded: job.is_superseded(),
        rehearsal: job.constraints.rehearsal,
        has_steps: job.constraints.before_s.is_some() || job.constraints.has_after,
        dispatch: (job.constraints.dispatch)
            .map(|it| LatLon { latitude: it.spot.latitude, longitude: it.spot.longitude }),
        control: job.held_steering().map(|it| ControlView { by: it.by.clone(), is_off_route: job.is_off_route() }),
        can_be_controlled: job.can_be_steered(),
        elsewhere: None,
        dock: job.dock,
    }
}
