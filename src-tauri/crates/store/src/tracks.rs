use sortie_plan::{JobId, MAX_TRACK_POINTS, Track, TrackPoint};

use crate::{
    Db, Result,
    column::{Columns, Json, Millis, Word},
};

impl Db {
    /// Leaves out the points past the limit.
    pub fn extend_track(&self, job: JobId, piece: &Track) -> Result<()> {
        let Some((number, mut head)) = self.track_head(job)? else { return Ok(()) };
        head.append(Track { points: Vec::new(), ..*piece });
        self.run("INSERT OR REPLACE INTO tracks VALUES (?, ?, ?)", (number, head.dock.map(Json), Json(head.weather)))?;
        let last: Option<Option<u32>> =
            self.one("SELECT max(step) FROM track_points WHERE job = ?", [number], |row| row.get(0))?;
        let steps = last.flatten().unwrap_or_default() + 1..=MAX_TRACK_POINTS as u32;
        for (step, point) in steps.zip(&piece.points) {
            let TrackPoint { at, latitude, longitude, height_m, battery_percent } = *point;
            let values = (number, step, Millis(at), latitude, longitude, height_m, battery_percent);
            self.run("INSERT INTO track_points VALUES (?, ?, ?, ?, ?, ?, ?)", values)?;
        }
        Ok(())
    }

    /// Empty for a job that never flew, and `None` if there is no such job.
    pub fn track(&self, job: JobId) -> Result<Option<Track>> {
        let Some((number, head)) = self.track_head(job)? else { return Ok(None) };
        let sql = "SELECT at_ms, latitude, longitude, height_m, battery_percent
                   FROM track_points WHERE job = ? ORDER BY step";
        let points = self.all(sql, [number], |row| {
            let mut row = Columns::of(row);
            Ok(TrackPoint {
                at: row.time()?,
                latitude: row.plain()?,
                longitude: row.plain()?,
                height_m: row.plain()?,
                battery_percent: row.plain()?,
            })
        })?;
        Ok(Some(Track { points, ..head }))
    }

    /// The job's number, and its track but for the points.
    fn track_head(&self, job: JobId) -> Result<Option<(i64, Track)>> {
        let sql = "SELECT number, dock_position, weather FROM jobs LEFT JOIN tracks ON job = number WHERE id = ?";
        self.one(sql, [Word(job)], |row| {
            let mut row = Columns::of(row);
            let (number, dock) = (row.plain()?, row.maybe_json()?);
            Ok((number, Track { points: Vec::new(), dock, weather: row.maybe_json()?.unwrap_or_default() }))
        })
    }
}
