//! Alarms: raised once for each cause, and open until they are acknowledged.

use std::{collections::BTreeMap, time::Duration};

use chrono::SubsecRound;
use serde::{Deserialize, Serialize};
use sortie_dji::Body;
use sortie_plan::{Alarm, Danger, HoldReason, JobId, Notice, Now, Serial, Timestamp, Traffic};
use sortie_store::{Db, Setting, StoreError, StoredNotice};

use crate::{DockState, Engine, EngineError};

/// Per dock. Past this, new traffic raises no more alarms until some causes have lapsed.
const MAX_STANDING_TRAFFIC: usize = 50;

/// The causes that have had their alarm, each with the uptime at which it lapses. That starts afresh with the station.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Standing(BTreeMap<Serial, BTreeMap<String, Duration>>);

impl Setting for Standing {
    const NAME: &str = "standing_alarms";
}

impl Standing {
    pub fn load(db: &Db, now: Now) -> Result<Standing, StoreError> {
        let mut standing: Standing = db.setting()?;
        let lapses = standing.0.values_mut().flat_map(BTreeMap::values_mut);
        lapses.for_each(|lapse| *lapse = now.uptime + Danger::LAPSES_AFTER);
        Ok(standing)
    }
}

impl Engine {
    /// Oldest first. A failing disk neither hides an alarm nor keeps it sounding.
    pub fn open_alarms(&self) -> Result<Vec<StoredNotice>, StoreError> {
        let mut open = self.db.open_alarms()?;
        open.extend(self.batch.notices.iter().filter(|stored| matches!(stored.notice, Notice::Alarm { .. })).cloned());
        open.retain(|alarm| !self.batch.acknowledged.contains_key(&alarm.id));
        Ok(open)
    }

    /// Returns the alarm, and when it was first acknowledged.
    pub fn acknowledge(&mut self, id: u32, now: Now) -> Result<(StoredNotice, Timestamp), EngineError> {
        self.observe(now);
        let open = self.open_alarms()?.into_iter().find(|alarm| alarm.id == id).map(|alarm| (alarm, None));
        let (alarm, earlier) = open.or(self.db.alarm(id)?).ok_or(EngineError::NoSuchAlarm)?;
        self.batch.acknowledged.entry(id).or_insert(now.wall);
        self.outbox.warnings_changed = true;
        self.save(now).map(|()| (alarm, earlier.unwrap_or(now.wall.trunc_subsecs(3))))
    }

    /// Takes the messages that a dock or its aircraft sends about a danger in the air.
    pub(crate) fn danger_reported(&mut self, sn: &Serial, body: Body, now: Now) {
        let job = self.docks.get(sn).and_then(DockState::current_job);
        match body {
            Body::Traffic(all) => {
                for traffic in all.into_iter().filter(|traffic| traffic.level >= Traffic::ALARMING_LEVEL) {
                    self.raise(sn, job, Danger::Traffic(traffic), now);
                }
            }
            Body::ReturnPath { has_left, reason } => {
                self.follow_danger(sn, job, Danger::LeftReturnPath { reason }, has_left, now)
            }
            _ => {}
        }
    }

    /// For a danger of which the dock also reports the end.
    pub(crate) fn follow_danger(&mut self, sn: &Serial, job: Option<JobId>, danger: Danger, stands: bool, now: Now) {
        if stands {
            self.raise(sn, job, danger, now);
        } else if let Some(lapse) = self.standing.0.get_mut(sn).and_then(|causes| causes.get_mut(&danger.cause(job))) {
            *lapse = (*lapse).min(now.uptime + danger.settles_in());
        }
    }

    pub(crate) fn raise(&mut self, sn: &Serial, job: Option<JobId>, danger: Danger, now: Now) {
        let (causes, cause) = (self.standing.0.entry(sn.clone()).or_default(), danger.cause(job));
        if matches!(danger, Danger::Traffic(_)) && causes.len() >= MAX_STANDING_TRAFFIC && !causes.contains_key(&cause)
        {
            return;
        }
        if causes.insert(cause, now.uptime + Danger::LAPSES_AFTER).is_some_and(|lapse| now.uptime < lapse) {
            return;
        }
        if let Danger::LandedAway { .. } = danger {
            self.holds.add(sn, HoldReason::AircraftMayBeAway);
        }
        self.holds_changed();
        let telemetry = self
            .docks
            .get(sn)
            .and_then(|state| state.telemetry)
            .filter(|_| !matches!(danger, Danger::MainsLost | Danger::Stranger));
        let position = telemetry.and_then(|(telemetry, _)| telemetry.position);
        self.notify(Notice::Alarm { alarm: Alarm { dock: sn.clone(), job, danger, position } }, now);
    }

    pub(crate) fn let_causes_lapse(&mut self, now: Now) {
        self.standing.0.retain(|_, causes| {
            let before = causes.len();
            causes.retain(|_, lapse| now.uptime < *lapse);
            self.batch.watch_changed |= causes.len() != before;
            !causes.is_empty()
        });
    }
}
