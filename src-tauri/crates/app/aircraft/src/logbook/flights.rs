//! Turns results and alarms into entries.

use std::time::Duration;

use sortie_api::Event;
use sortie_common::Result;
use sortie_i18n::{Language, Subject, sentences};
use sortie_logbook::{FlightRecord, LogRecord, Movement};
use sortie_plan::{DockFacts, Job, Serial, State, Timestamp, Track, may_have_landed_away};
use sortie_store::{Db, JobListing, Unlogged};

use super::{Logbook, chains::NewEntry};

const JOBS_PER_COMMIT: u32 = 50;
const WRITING_TIME: Duration = Duration::from_millis(50);

impl Logbook {
    pub(super) async fn enter_flights(&self) -> Result<()> {
        let _turn = self.catching_up.lock().await;
        loop {
            let waiting = self.services.db.read(|db| db.unlogged(JOBS_PER_COMMIT)).await?;
            if waiting.is_empty() {
                return Ok(());
            }
            let ((station, _), language) = (self.station_names().await?, self.services.language.get());
            let mut entries = Vec::new();
            for unlogged in waiting {
                let (id, station) = (unlogged.id, station.clone());
                // An alarm can name a job that this station does not have.
                let track = match self.tracks.of_job(unlogged.job).await {
                    Err(error) if error.is(&sortie_common::NotFoundError::NoSuchJob) => Track::default(),
                    track => track?,
                };
                entries
                    .push((id, self.services.db.read(move |db| entry(db, unlogged, track, station, language)).await?));
            }
            let aircraft =
                Vec::from_iter(entries.iter().filter_map(|(_, entry)| Some(entry.as_ref()?.aircraft.clone())));
            let chains = self.chains.clone();
            let write = move |db: &Db| {
                for (id, entry) in entries {
                    let flight =
                        entry.as_ref().filter(|it| matches!(it.record, LogRecord::Flight { .. })).and_then(|it| it.job);
                    // The dock can report a result for a job that a person has already given one.
                    if flight.map(|job| db.link_of_flight(job)).transpose()?.flatten().is_none() {
                        entry.map(|entry| chains.append(db, entry)).transpose()?;
                    }
                    db.mark_logged(id)?;
                }
                Ok(())
            };
            self.services.db.write_between_launches(WRITING_TIME, write).await?;
            self.entries_were_added(aircraft).await?;
        }
    }

    pub(super) async fn entries_were_added(&self, aircraft: Vec<Serial>) -> Result<()> {
        if !aircraft.is_empty() {
            let chains = self.chains.clone();
            self.services.db.read(move |db| chains.keep_heads(db, aircraft)).await?;
            self.services.events.announce(Event::Logbook);
        }
        Ok(())
    }
}

pub(super) fn model_of(kind: Option<(u32, u32)>) -> Option<String> {
    kind.map(|(model, variant)| sortie_wpml::Aircraft { model, variant }.name())
}

/// None for a job that never left the ground, or that another station has flown.
fn entry(
    db: &Db,
    unlogged: Unlogged,
    track: Track,
    station: String,
    language: Language,
) -> sortie_store::Result<Option<NewEntry>> {
    let Some((listing, stored)) = db.job_listing(unlogged.job)?.zip(db.job(unlogged.job)?) else { return Ok(None) };
    let job = &listing.job;
    if job.constraints.rehearsal || db.keeper(job.id)?.is_some() {
        return Ok(None);
    }
    let facts = db.facts_of_dock(&job.dock)?;
    let named = track.preflight.as_ref().and_then(|it| it.aircraft.clone()).or_else(|| facts.aircraft.clone());
    // Rather under its dock's number than nowhere.
    let aircraft = named.unwrap_or_else(|| job.dock.clone());
    let history = Vec::from_iter(
        db.history(stored.number)?
            .into_iter()
            .zip(db.history_people(stored.number)?.into_iter().map(|(pilot, _)| pilot)),
    );
    let by = history
        .iter()
        .rfind(|(row, _)| row.state == State::Launching)
        .or(history.last())
        .and_then(|(_, pilot)| pilot.clone());
    let by = track.preflight.as_ref().map_or(by, |preflight| preflight.pilot.clone());
    let found = match unlogged.alarm {
        Some((at, notice)) => job.launched.map(|begin| {
            let (plan, dock) = (listing.plan_name.clone(), listing.dock_name.clone());
            let text = language.notice(
                &notice,
                &Subject { plan, sn: Some(job.dock.clone()), dock, zone: listing.zone, begin, route_origin: None },
            );
            (
                at,
                LogRecord::Incident {
                    text: sentences([
                        language.say("attention-title", &serde_json::json!({"title": text.title})),
                        text.body,
                    ]),
                },
            )
        }),
        None => {
            let reported_flying = history.iter().find(|(row, _)| row.state == State::Flying).map(|(row, _)| row.at);
            let flight = has_flown(job, &track).then(|| flight(&listing, track, &facts, reported_flying, language));
            flight.map(|flight| (flight.take_off.at, LogRecord::Flight { flight: Box::new(flight) }))
        }
    };
    Ok(found.map(|(at, record)| NewEntry { aircraft, station, at, by, job: Some(job.id), record }))
}

fn has_flown(job: &Job, track: &Track) -> bool {
    track.aircraft.first_airborne.is_some()
        || matches!(job.state, State::Succeeded | State::Partial)
        || job.break_point.is_some()
        || job.media_count > Some(0)
        || job.cause.dji_code().is_some_and(sortie_plan::codes::has_landed_away)
}

fn flight(
    listing: &JobListing,
    track: Track,
    facts: &DockFacts,
    reported_flying: Option<Timestamp>,
    language: Language,
) -> FlightRecord {
    let (job, heard, dock) = (&listing.job, &track.aircraft, track.dock.or(facts.position));
    let take_off = Movement {
        at: heard.first_airborne.or(reported_flying).or(job.launched).unwrap_or(job.begin),
        position: dock,
        is_estimate: heard.first_airborne.is_none(),
    };
    let touched_down = heard.grounded.filter(|_| heard.first_airborne.is_some());
    // A result that a person has set comes whenever they got round to it.
    let by_the_dock = job.ended.filter(|_| job.cause.is_docks_last_word());
    let is_away = job.cause.dji_code().is_some_and(may_have_landed_away);
    let landing = touched_down.or(by_the_dock).map(|at| Movement {
        at,
        position: if is_away { track.points.last().map(|point| (point.latitude, point.longitude)) } else { dock },
        is_estimate: touched_down.is_none(),
    });
    let kind = track.preflight.as_ref().and_then(|it| it.readings.aircraft_model.zip(it.readings.aircraft_variant));
    FlightRecord {
        model: model_of(kind.or(facts.aircraft_kind)),
        dock: job.dock.clone(),
        dock_name: listing.dock_name.clone(),
        zone: listing.zone.name().to_owned(),
        plan_name: listing.plan_name.clone(),
        route_name: listing.route_name.clone(),
        take_off,
        landing,
        flight_s: landing
            .and_then(|landing| (landing.at - take_off.at).to_std().ok())
            // A dock repeats its result, which may be heard long after the landing.
            .filter(|flight| *flight <= sortie_plan::LONGEST_FLIGHT)
            .map(|flight| flight.as_secs_f64().round() as u32),
        max_height_m: track.points.iter().filter_map(|point| point.height_m).reduce(f64::max),
        result: job.state,
        reason: language.cause_text(&job.cause),
        preflight: track.preflight.map(|preflight| *preflight),
        counters: track.aircraft.counters,
    }
}
