use sortie_api::*;
use sortie_engine::Engine;
use sortie_plan::{Concern, Serial};
use sortie_store::{Db, JobFilter, JobListing};

use super::Handle;
use crate::{
    Station,
    failure::{Failure, Result},
    link::LinkState,
    views,
};

impl Handle for ListReadiness {
    async fn handle(self, station: &Station) -> Result<Vec<Readiness>> {
        let list = move |engine: &mut Engine, _| match self.dock {
            Some(sn) => Ok(vec![engine.known(&sn)?.dock.sn.clone()]),
            None => Ok(engine
                .docks()
                .map(|state| state.dock.sn.clone())
                .filter(|sn| engine.plans_for(sn))
                .collect::<Vec<Serial>>()),
        };
        let docks = station.engine.call(list).await?;
        let next_jobs = |db: &Db| {
            let next =
                |sn| db.list_jobs(&JobFilter { dock: Some(sn), waiting: true, limit: Some(1), ..JobFilter::default() });
            Ok(docks.into_iter().map(next).collect::<sortie_store::Result<Vec<_>>>()?.concat())
        };
        let mut listings = station.readers.read(next_jobs).await?;
        listings.sort_by_key(|listing| listing.job.begin);
        judge(station, listings).await
    }
}

impl Handle for GetReadiness {
    async fn handle(self, station: &Station) -> Result<Readiness> {
        let listing = station.readers.read(move |db| db.job_listing(self.id)).await?.ok_or(Failure::NoSuchJob)?;
        if !listing.job.state.is_waiting() {
            return Err(Failure::NotWaiting { state: listing.job.state });
        }
        judge(station, vec![listing]).await?.pop().ok_or(Failure::NoSuchJob)
    }
}

async fn judge(station: &Station, listings: Vec<JobListing>) -> Result<Vec<Readiness>> {
    let (is_chosen, is_down) =
        (station.network.settings().await.is_chosen(), station.network.files_unreachable().await);
    let jobs: Vec<_> = listings.iter().map(|listing| listing.job.clone()).collect();
    let parts = station.clone();
    let look = move |engine: &mut Engine, now| {
        let concerns = |job: &sortie_plan::Job| {
            let link = parts.links.state(engine.known(&job.dock)?.dock.broker);
            let is_remote = matches!(link, LinkState::Connected { from } if !from.is_loopback());
            Ok(engine.concerns(job, !is_down && (is_chosen || !is_remote), now)?)
        };
        jobs.iter().map(concerns).collect::<Result<Vec<_>>>()
    };
    let concerns = station.engine.call(look).await?;
    let readiness = |(job, concerns): (JobView, Vec<Concern>)| Readiness {
        job,
        verdict: match concerns.first() {
            None => Verdict::Go,
            Some(gravest) if gravest.stops_flight() => Verdict::NoGo,
            Some(_) => Verdict::Doubtful,
        },
        concerns: concerns.iter().map(view).collect(),
    };
    Ok(views::with_live_state(station, listings).await?.into_iter().zip(concerns).map(readiness).collect())
}

pub(super) fn view(concern: &Concern) -> ConcernView {
    let code = serde_json::to_value(concern).unwrap_or_default()["kind"].as_str().unwrap_or_default().to_owned();
    ConcernView { code, message: sortie_words::concern_text(concern), stops_flight: concern.stops_flight() }
}
