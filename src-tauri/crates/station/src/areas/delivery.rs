//! Tells docks to fetch the no-fly areas, and keeps what they say of it. None of it is stored: each dock is asked again
//! after a start or an absence, and one that has the file says so without a download.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use parking_lot::Mutex;
use serde_json::json;
use sortie_api::{AreaSync, DockAreas, Event};
use sortie_dji::{AreaProgress, AreaReport, Order};
use sortie_engine::{AreaOffer, DockState, Engine};
use sortie_plan::{DockMode, Now, Serial};
use sortie_words::say;

use crate::Station;

const ROUND: Duration = Duration::from_secs(1);
const DOCKS_PER_ROUND: usize = 50;
/// Each try switches an aircraft on, so the wait doubles from the first to the last.
const FIRST_RETRY: Duration = Duration::from_secs(5 * 60);
const MOST_DOUBLINGS: u32 = 6;

#[derive(Default)]
pub(crate) struct Deliveries {
    all: Mutex<BTreeMap<Serial, Delivery>>,
    pub(super) editing: std::sync::Arc<tokio::sync::Mutex<()>>,
}

#[derive(Default)]
struct Delivery {
    stage: Stage,
    /// When it was last told, and how often in a row.
    told: Option<(Instant, u32)>,
    /// The areas are in the aircraft, so another aircraft needs them anew.
    aircraft: Option<Serial>,
    is_away: bool,
}

#[derive(Default, PartialEq)]
enum Stage {
    #[default]
    Waiting,
    Sending,
    Current,
    Failed(String),
}

impl Delivery {
    /// Returns whether what is shown has changed.
    fn follow(&mut self, dock: &DockState, now: Now) -> bool {
        // Anything may happen to a dock while it is away.
        let is_away = !dock.is_online(now);
        let has_left = !std::mem::replace(&mut self.is_away, is_away) && is_away;
        let is_swapped = matches!((&self.aircraft, &dock.aircraft), (Some(old), Some(new)) if old != new);
        self.aircraft = dock.aircraft.clone().or(self.aircraft.take());
        let is_stalled = self.stage == Stage::Sending && self.is_due();
        if has_left || is_swapped {
            (self.stage, self.told) = (Stage::Waiting, None);
        } else if is_stalled {
            self.stage = Stage::Failed(say("areas-unreported", &()));
        }
        has_left || is_swapped || is_stalled
    }

    fn is_due(&self) -> bool {
        let has_waited = |(at, tries): (Instant, u32)| at.elapsed() >= FIRST_RETRY * (1 << tries.min(MOST_DOUBLINGS));
        self.stage != Stage::Current && self.told.is_none_or(has_waited)
    }
}

impl Deliveries {
    pub fn start_afresh(&self) {
        self.all.lock().clear();
    }

    pub fn view(&self, sn: Serial) -> DockAreas {
        let (state, message) = match self.all.lock().get(&sn).map(|delivery| &delivery.stage) {
            None | Some(Stage::Waiting) => (AreaSync::Waiting, say("areas-waiting", &())),
            Some(Stage::Sending) => (AreaSync::Sending, say("areas-sending", &())),
            Some(Stage::Current) => (AreaSync::Current, say("areas-current", &())),
            Some(Stage::Failed(reason)) => (AreaSync::Failed, say("areas-failed", &json!({"reason": reason}))),
        };
        DockAreas { sn, state, message }
    }

    /// The docks to tell now, and whether anything that is shown has changed.
    fn round(&self, engine: &Engine, now: Now) -> (Vec<Serial>, bool) {
        let (mut all, mut due, mut has_changed) = (self.all.lock(), Vec::new(), false);
        all.retain(|sn, _| engine.dock(sn).is_some());
        for dock in engine.docks() {
            let sn = &dock.dock.sn;
            has_changed |= !all.contains_key(sn);
            let delivery = all.entry(sn.clone()).or_default();
            has_changed |= delivery.follow(dock, now);
            let is_idle = dock.readings.mode == Some(DockMode::Idle) && dock.readings.aircraft_in_dock != Some(false);
            if due.len() < DOCKS_PER_ROUND
                && delivery.is_due()
                && is_idle
                && engine.check_free_for_care(sn, now).is_ok()
            {
                delivery.told = Some((Instant::now(), delivery.told.map_or(0, |(_, tries)| tries + 1)));
                delivery.stage = Stage::Sending;
                due.push(sn.clone());
            }
        }
        let has_changed = has_changed || !due.is_empty();
        (due, has_changed)
    }
}

pub(crate) async fn keep_delivering(station: Station) {
    loop {
        tokio::time::sleep(ROUND).await;
        if station.checks.basis().offer == AreaOffer::Unmanaged {
            continue;
        }
        let parts = station.clone();
        let round = move |engine: &mut Engine, now| {
            // Looking at a large fleet takes milliseconds that a launch cannot spare.
            let is_free = !engine.launches_within(ROUND / 10, now);
            Ok(if is_free { parts.area_deliveries.round(engine, now) } else { (Vec::new(), false) })
        };
        if let Ok((due, true)) = station.engine.call(round).await {
            station.announce(Event::DockAreas);
            join_all(due.into_iter().map(|sn| tell(&station, sn))).await;
        }
    }
}

async fn tell(station: &Station, sn: Serial) {
    if let Err(failure) = station.engine.ask(sn.clone(), Order::update_areas()).await {
        if let Some(delivery) = station.area_deliveries.all.lock().get_mut(&sn).filter(|it| it.stage == Stage::Sending)
        {
            delivery.stage = Stage::Failed(failure.message());
        }
        station.announce(Event::DockAreas);
    }
}

pub(crate) fn reported(station: &Station, dock: &Serial, report: AreaReport) {
    let basis = station.checks.basis();
    let mut all = station.area_deliveries.all.lock();
    let delivery = all.entry(dock.clone()).or_default();
    let is_of_this_file = match &basis.offer {
        AreaOffer::Unmanaged => return,
        // DJI does not say which file a dock names once it has none.
        AreaOffer::Cleared => report.sha256.is_none() || delivery.told.is_some(),
        AreaOffer::File(file) => report.sha256.as_ref() == Some(&file.sha256),
    };
    let stage = match report.progress {
        AreaProgress::Done if is_of_this_file => Stage::Current,
        AreaProgress::Running if is_of_this_file => Stage::Sending,
        AreaProgress::Failed { reason } => Stage::Failed(say("areas-reason", &json!({"reason": reason}))),
        _ => Stage::Waiting,
    };
    if stage == Stage::Sending {
        // A dock that began by itself is left to finish.
        delivery.told = Some((Instant::now(), delivery.told.map_or(0, |(_, tries)| tries)));
    }
    if std::mem::replace(&mut delivery.stage, stage) != delivery.stage {
        station.announce(Event::DockAreas);
    }
}
