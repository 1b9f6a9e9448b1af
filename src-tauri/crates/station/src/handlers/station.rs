use serde::Serialize;
use serde_json::json;
use sortie_api::*;
use sortie_engine::Engine;
use sortie_plan::{BrokerId, State};
use sortie_store::JobFilter;

use super::{Handle, notices, watch};
use crate::{
    Station, clock,
    failure::{Failure, Result},
    link::LinkState,
    local_time, views,
};

impl Handle for GetStation {
    async fn handle(self, station: &Station) -> Result<StationView> {
        let unconfirmed = JobFilter { state: Some(State::Unconfirmed), ..JobFilter::default() };
        let count = move |db: &_| Ok((notices::unread(db)?, db.count_jobs(&unconfirmed)?));
        let (unread_notices, unconfirmed_jobs) = station.readers.read(count).await?;
        let under_way =
            |engine: &mut Engine, _| Ok(engine.docks().filter(|state| state.current_job().is_some()).count());
        let watch = |engine: &mut Engine, _| {
            let grounding = engine.grounding().map(|held| Grounding { since: held.since, recall: held.recall });
            Ok((grounding, watch::held_docks(engine), engine.launch_notice_s(), engine.open_alarms()?.len() as u32))
        };
        let (grounding, held_docks, launch_notice_s, open_alarms) = station.engine.call(watch).await?;
        Ok(StationView {
            grounding,
            held_docks,
            launch_notice_s,
            open_alarms,
            name: station.name.clone(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            demo: station.options.is_demo,
            now: clock::now().wall,
            data_folder: station.folder.path.display().to_string(),
            warnings: warnings(station).await?,
            unread_notices,
            unconfirmed_jobs,
            jobs_under_way: station.engine.call(under_way).await? as u32,
            next_job: views::jobs(
                station,
                JobFilter { waiting: true, own: true, limit: Some(1), ..JobFilter::default() },
            )
            .await?
            .pop(),
        })
    }
}

impl Handle for ConfirmClock {
    async fn handle(self, station: &Station) -> Result<StationView> {
        station.engine.call(|engine, now| Ok(engine.confirm_clock(now)?)).await?;
        GetStation {}.handle(station).await
    }
}

impl Handle for ShowWindow {
    async fn handle(self, station: &Station) -> Result<WindowShown> {
        station.announce(Event::ShowWindow);
        Ok(WindowShown { shown: station.options.has_window })
    }
}

pub(super) fn warning(code: &str, values: &impl Serialize) -> Warning {
    Warning { code: code.to_owned(), message: sortie_words::say(&format!("warning-{code}"), values) }
}

async fn warnings(station: &Station) -> Result<Vec<Warning>> {
    let holds =
        |engine: &mut Engine, _| Ok((engine.clock_in_doubt(), engine.storage_failure().map(ToString::to_string)));
    let (clock_in_doubt, storage_failure) = station.engine.call(holds).await?;
    let mut warnings = Vec::from_iter(clock_in_doubt.then(|| warning("clock_in_doubt", &())));
    warnings.extend(storage_failure.map(|detail| warning("cannot_store", &json!({"detail": detail}))));
    let restored_from = station.engine.call(|engine, _| Ok(engine.restored_from())).await?;
    warnings.extend(restored_from.map(|made| warning("restored", &json!({"time": local_time(made)}))));
    warnings.extend(station.backup_failure.standing(station.backups()).await.map(|failure| match failure {
        Failure::DatabaseDamaged { detail } => warning("database_damaged", &json!({"detail": detail})),
        failure => warning("backup_failed", &json!({"problem": failure.message()})),
    }));

    let mut has_remote_broker = false;
    for broker in station.readers.read(|db| db.brokers()).await? {
        match station.links.state(broker.id) {
            LinkState::Connecting => {}
            LinkState::Connected { from } => has_remote_broker |= !from.is_loopback(),
            LinkState::Failed(fault) => {
                let values = json!({"name": broker.settings.name, "problem": Failure::Link(fault).message()});
                warnings.push(warning("broker_away", &values));
            }
        }
    }
    let awaits_dock = |engine: &mut Engine, _| {
        Ok(engine.docks().any(|state| state.dock.broker == BrokerId::BUILT_IN && state.last_heard.is_none()))
    };
    let needs_network = has_remote_broker || !station.options.is_demo && station.engine.call(awaits_dock).await?;
    if needs_network && !station.network.settings().await.is_chosen() {
        warnings.push(warning("network_not_chosen", &()));
    }
    let problems = station.network.problems().await.into_iter().chain(station.secrets.problem());
    let problems = problems.chain(station.media.problems());
    for ApiError { code, message, .. } in problems.map(ApiError::from) {
        warnings.push(Warning { code, message });
    }
    warnings.extend(station.engine.call(|engine, now| Ok(crate::team::warnings(engine, now))).await?);
    warnings.extend(station.outreach.warnings());
    Ok(warnings)
}
