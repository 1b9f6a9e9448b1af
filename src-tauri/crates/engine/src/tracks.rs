//! Records flights. The pieces wait in memory and have commits of their own, so a launch's commit holds none of them.

use std::{ops::Bound, time::Duration};

use chrono::SubsecRound;
use sortie_plan::{
    FlightWeather, JobId, Now, Readings, Serial, State, Telemetry, Track, TrackPoint, Weather, limits::FRESH,
};
use sortie_store::StoreError;

use crate::Engine;

/// Aircraft report every two seconds. One that floods must not use up its track's points.
const LEAST_GAP: Duration = Duration::from_secs(1);
const JOBS_PER_COMMIT: usize = 100;
/// A commit takes no further job once it has this many.
const POINTS_PER_COMMIT: usize = 2000;

impl Engine {
    pub(crate) fn record_launch(&mut self, id: JobId, now: Now) {
        let Some(job) = self.live_job(id).filter(|job| job.state == State::Launching) else { return };
        let Some(state) = self.docks.get(&job.dock) else { return };
        let (readings, heard) = (&state.readings, state.heard);
        let is_fresh = |heard_at: Option<Duration>| heard_at.is_some_and(|heard_at| now.since(heard_at) <= FRESH);
        let weather = Weather {
            wind_mps: readings.wind_mps.filter(|_| is_fresh(heard.wind)),
            rain: readings.rain.filter(|_| is_fresh(heard.rain)),
            temperature_c: readings.temperature_c.filter(|_| is_fresh(heard.temperature)),
        };
        let weather = FlightWeather { at_launch: Some(weather), ..weather.into() };
        let piece = Track { points: Vec::new(), dock: readings.latitude.zip(readings.longitude), weather };
        self.unsaved_tracks.entry(id).or_default().append(piece);
    }

    pub(crate) fn record_weather(&mut self, sn: &Serial, news: &Readings) {
        let Some(job) = self.docks.get(sn).and_then(|state| state.current_job()) else { return };
        let weather = Weather { wind_mps: news.wind_mps, rain: news.rain, temperature_c: news.temperature_c };
        let piece = Track { points: Vec::new(), dock: news.latitude.zip(news.longitude), weather: weather.into() };
        self.unsaved_tracks.entry(job).or_default().append(piece);
    }

    pub(crate) fn record_position(&mut self, sn: &Serial, news: &Telemetry, now: Now) {
        let Some(state) = self.docks.get_mut(sn) else { return };
        let (Some(job), Some((latitude, longitude))) = (state.current_job(), news.position) else { return };
        if state.position_recorded_at.is_some_and(|recorded_at| now.since(recorded_at) < LEAST_GAP) {
            return;
        }
        state.position_recorded_at = Some(now.uptime);
        let Telemetry { height_m, battery_percent, .. } = *news;
        // As the database keeps it, so that a point is equal to its stored self.
        let at = now.wall.trunc_subsecs(3);
        let points = vec![TrackPoint { at, latitude, longitude, height_m, battery_percent }];
        self.unsaved_tracks.entry(job).or_default().append(Track { points, ..Track::default() });
    }

    /// The end of a track, which the database has yet to get.
    pub fn unsaved_track(&self, job: JobId) -> Option<&Track> {
        self.unsaved_tracks.get(&job)
    }

    /// Commits one batch, of the jobs after `after`. Returns the last of them, or `None` if there were none.
    pub fn store_tracks(&mut self, after: Option<JobId>) -> Result<Option<JobId>, StoreError> {
        let waiting = self.unsaved_tracks.range((after.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded));
        let (mut batch, mut points) = (Vec::new(), 0);
        for (&job, piece) in waiting.take(JOBS_PER_COMMIT) {
            batch.push(job);
            points += piece.points.len();
            if points >= POINTS_PER_COMMIT {
                break;
            }
        }
        if !batch.is_empty() {
            self.db
                .transaction(|db| batch.iter().try_for_each(|job| db.extend_track(*job, &self.unsaved_tracks[job])))?;
        }
        for job in &batch {
            self.unsaved_tracks.remove(job);
        }
        Ok(batch.pop())
    }
}
