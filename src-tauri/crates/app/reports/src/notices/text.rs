//! The title and body of a notice, with the names that the database has for it.

use serde_json::json;
use sortie_common::clock;
use sortie_i18n::{Language, NoticeText, Subject, sentences};
use sortie_plan::{Job, Notice, State, Timestamp};
use sortie_store::{Db, JobFilter, JobListing, Result};

pub(crate) fn subject(db: &Db, notice: &Notice, at: Timestamp) -> Result<Subject> {
    if let Some(listing) = notice.job().map(|job| db.job_listing(job)).transpose()?.flatten() {
        let JobListing { plan_name, dock_name, zone, job, .. } = listing;
        let begin = job.launched.unwrap_or(job.begin);
        let route_origin = db.route_origin_for(&job.dock)?;
        return Ok(Subject { plan: plan_name, sn: Some(job.dock), dock: dock_name, zone, begin, route_origin });
    }
    let sn = notice.dock().cloned();
    let dock = sn.as_ref().map(|sn| db.dock_name(sn)).transpose()?.flatten().unwrap_or_default();
    Ok(Subject { plan: String::new(), sn, dock, zone: clock::local_zone(), begin: at, route_origin: None })
}

/// The result of a later part is told as that of its whole mission.
pub(crate) fn notice_text(db: &Db, notice: &Notice, subject: &Subject, language: Language) -> Result<NoticeText> {
    let of_the_job = language.notice(notice, subject);
    let Notice::Job { job, state, cause } = notice else { return Ok(of_the_job) };
    let last = db.job_listing(*job)?.map(|listing| listing.job).filter(|_| state.is_result());
    let Some((resumes, last)) = last.and_then(|last| Some((last.resumes?, last))) else { return Ok(of_the_job) };
    let Some(first) = db.job_listing(resumes.mission)?.map(|listing| listing.job) else { return Ok(of_the_job) };
    let filter = JobFilter { plan: Some(first.plan), mission: Some(first.id), ..JobFilter::default() };
    let later = db.list_jobs(&filter)?.into_iter().map(|listing| listing.job);
    // A part that was flown after this notice is no part of what it told.
    let is_earlier = |job: &Job| job.launched.is_some() && job.resumes.is_some_and(|own| own.part < resumes.part);
    let before = later.rev().find(is_earlier).unwrap_or_else(|| first.clone());
    let took_off = !Job { state: *state, ..last.clone() }.is_unflown_part();
    let (result, percent) =
        if took_off { (*state, last.percent.max(before.percent)) } else { (before.state, before.percent) };
    let values = json!({
        "plan": subject.plan,
        "dock": subject.dock,
        "time": first.launched.unwrap_or(first.begin).with_timezone(&subject.zone).format("%H:%M").to_string(),
        "outcome": result,
        "flights": resumes.part - u32::from(!took_off),
        "part": resumes.part,
        "took_off": took_off,
        "percent": percent,
    });
    let mut body = vec![language.say("mission-notice", &values)];
    if result != State::Succeeded {
        body.extend(percent.map(|_| language.say("mission-notice-percent", &values)));
        body.extend([
            language.say("mission-notice-part", &values),
            language.cause_text(cause),
            language.cause_advice(cause, subject.route_origin.as_deref()).unwrap_or_default(),
        ]);
    }
    Ok(NoticeText { title: language.say("notice-job", &values), body: sentences(body) })
}
