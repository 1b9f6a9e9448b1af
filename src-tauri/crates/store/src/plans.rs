use sortie_plan::{FlightOptions, Plan, PlanId};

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

impl Db {
    pub fn add_plan(&self, plan: &Plan) -> Result<()> {
        let Plan { id, name, dock, route, trigger, options, created } = plan;
        let values = (Word(id), name, dock.as_str(), &route.0, Json(options), Millis(*created), Json(trigger));
        self.run("INSERT INTO plans VALUES (?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub fn plan(&self, id: PlanId) -> Result<Option<Plan>> {
        self.one("SELECT name, dock, route, trigger, options, created_ms FROM plans WHERE id = ?", [Word(id)], |row| {
            let mut row = Columns::of(row);
            Ok(Plan {
                id,
                name: row.plain()?,
                dock: row.word()?,
                route: sortie_plan::RouteId(row.plain()?),
                trigger: row.json()?,
                options: row.json()?,
                created: row.time()?,
            })
        })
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
