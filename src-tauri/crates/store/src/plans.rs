use sortie_plan::{FlightOptions, Plan, PlanId, RouteId, Serial, Timestamp, Trigger};
use sortie_steps::{Kind, Phase, Step};

use crate::{
    Db, Result,
    column::{Columns, Json, Millis, Word},
};

/// What a dock must be told about any job of a plan.
#[derive(Debug, Clone, PartialEq)]
pub struct FlightSheet {
    pub options: FlightOptions,
    pub route_token: String,
    pub route_md5: String,
    pub leaves_on_signal_loss: bool,
}

/// `?1` is now.
const IS_TO_COME: &str = "(unmade_after_ms IS NOT NULL OR on_demand
    OR course ->> 'suspended' AND course ->> 'made_until' IS NOT NULL AND course ->> 'ends' IS NULL
    OR EXISTS (SELECT 1 FROM jobs WHERE plan = plans.id
        AND resumes IS NULL AND launch ->> 'kind' != 'immediate'
        AND (state IN ('planned', 'prepared')
            OR cause ->> 'kind' = 'suspended' AND coalesce(end_ms, begin_ms) > ?1)))";

fn read(row: &rusqlite::Row) -> rusqlite::Result<Plan> {
    let mut row = Columns::of(row);
    let (id, name, dock, route) = (row.word()?, row.plain()?, row.word()?, RouteId(row.plain()?));
    let (options, created, terms, _unmade_after) = (row.json()?, row.time()?, row.json()?, row.maybe_time()?);
    Ok(Plan {
        id,
        name,
        dock,
        route,
        options,
        created,
        terms,
        course: row.json()?,
        trigger: row.json()?,
        steps: row.json()?,
        accepted: {
            let _on_demand: bool = row.plain()?;
            row.json()?
        },
    })
}

impl Db {
    /// Adds a plan, or stores its course and acceptances, which are all of it that changes.
    pub fn add_plan(&self, plan: &Plan) -> Result<()> {
        let Plan { id, name, dock, route, trigger, options, terms, steps, course, created, accepted } = plan;
        let unmade_after = course.unmade_after().filter(|_| !course.suspended).map(Millis);
        self.run(
            "INSERT INTO plans VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
             ON CONFLICT (id) DO UPDATE SET unmade_after_ms = ?8, course = ?9, on_demand = ?12, accepted = ?13",
            rusqlite::params![
                Word(id),
                name,
                dock.as_str(),
                route.0,
                Json(options),
                Millis(*created),
                Json(terms),
                unmade_after,
                Json(course),
                Json(trigger),
                Json(steps),
                matches!(trigger, Trigger::OnDemand {}) && course.ends.is_none(),
                Json(accepted),
            ],
        )
        .map(drop)
    }

    pub fn plan(&self, id: PlanId) -> Result<Option<Plan>> {
        self.one("SELECT * FROM plans WHERE id = ?", [Word(id)], read)
    }

    /// The running plans that have jobs yet to make before this instant, the most pressing first.
    pub fn plans_unmade_by(&self, time: Timestamp, most: u32) -> Result<Vec<Plan>> {
        let sql = "SELECT * FROM plans WHERE unmade_after_ms < ?
                       AND NOT EXISTS (SELECT 1 FROM holdings WHERE holdings.dock = plans.dock AND mirrored)
                   ORDER BY unmade_after_ms LIMIT ?";
        self.all(sql, (Millis(time), most), read)
    }

    /// Those that could still make a job by themselves, or when resumed.
    pub fn unfinished_plans(&self, dock: &Serial) -> Result<Vec<Plan>> {
        let sql = "SELECT * FROM plans WHERE dock = ?
                   AND (unmade_after_ms IS NOT NULL OR on_demand OR course ->> 'suspended')";
        self.all(sql, [dock.as_str()], read)
    }

    /// Those that have a job ahead, or could still make one.
    pub fn plans_to_come(&self, now: Timestamp) -> Result<Vec<Plan>> {
        self.all(&format!("SELECT * FROM plans WHERE {IS_TO_COME} ORDER BY name, rowid"), [Millis(now)], read)
    }

    /// Those of them that fly this route, themselves or by a step.
    pub fn plans_to_come_on(&self, route: &RouteId, now: Timestamp) -> Result<Vec<Plan>> {
        let sql = format!("SELECT * FROM plans WHERE (route = ?2 OR instr(steps, ?2)) AND {IS_TO_COME}");
        let is_flown_by = |step: &Step| matches!(&step.kind, Kind::Fly(fly) if fly.route.as_ref() == Some(&route.0));
        let mut plans = self.all(&sql, (Millis(now), &route.0), read)?;
        plans.retain(|plan| {
            plan.route == *route || plan.steps.all(Phase::After).iter().any(|(_, step)| is_flown_by(step))
        });
        Ok(plans)
    }

    pub fn plans_to_come_of(&self, dock: &Serial, now: Timestamp) -> Result<Vec<Plan>> {
        self.all(&format!("SELECT * FROM plans WHERE dock = ?2 AND {IS_TO_COME}"), (Millis(now), dock.as_str()), read)
    }

    pub fn plans_on_demand(&self) -> Result<Vec<Plan>> {
        self.all("SELECT * FROM plans WHERE on_demand ORDER BY name", [], read)
    }

    /// The plan, or what edits have made of it.
    pub fn present_plan(&self, id: PlanId) -> Result<Option<Plan>> {
        let sql = "WITH RECURSIVE edits (id) AS (SELECT ? UNION SELECT course ->> 'successor' FROM plans JOIN edits USING (id))
                   SELECT plans.* FROM edits CROSS JOIN plans USING (id) ORDER BY plans.rowid DESC LIMIT 1";
        self.one(sql, [Word(id)], read)
    }

    pub fn latest_plan(&self, dock: &Serial) -> Result<Option<Plan>> {
        self.one("SELECT * FROM plans WHERE dock = ? ORDER BY rowid DESC LIMIT 1", [dock.as_str()], read)
    }

    pub fn flight_sheet(&self, plan: PlanId) -> Result<Option<FlightSheet>> {
        let sql = "SELECT options, token, md5, leaves_on_signal_loss
                   FROM plans JOIN routes ON routes.id = route WHERE plans.id = ?";
        self.one(sql, [Word(plan)], |row| {
            let mut row = Columns::of(row);
            Ok(FlightSheet {
                options: row.json()?,
                route_token: row.plain()?,
                route_md5: row.plain()?,
                leaves_on_signal_loss: row.plain()?,
            })
        })
    }
}
