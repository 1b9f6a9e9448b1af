//! Checks a route against its dock, the operator's rules and the ground. A preview asks at every keystroke, so parsed
//! routes and verdicts are kept.

mod basis;
mod meetings;
mod memo;

use std::sync::Arc;

use parking_lot::RwLock;
use serde_json::json;
use sortie_api::{Pace, Warning};
use sortie_engine::{DockState, Engine, NewPlan};
use sortie_geo::{Base, Finding, Flight, Position, Terrain};
use sortie_plan::DockModel;
use sortie_plan::{Plan, RouteId};
use sortie_steps::{Kind, Phase};
use sortie_store::Db;
use sortie_wpml::Route;

pub(crate) use self::basis::{Basis, Settings, open_elevation};
use self::memo::Memo;
use crate::{
    Station,
    failure::{Failure, Result},
};

/// The size of an entry in a memo, in waypoints.
const ENTRY_WEIGHT: usize = 20;

#[derive(Default)]
pub(crate) struct Checks {
    basis: RwLock<Arc<Basis>>,
    /// A route's id is the hash of its file, so these never go stale.
    routes: Memo<String, Route>,
    meetings: Memo<String, bool>,
}

enum Problem {
    Found(Finding),
    NoElevation(Failure),
}

impl Checks {
    pub fn basis(&self) -> Arc<Basis> {
        self.basis.read().clone()
    }

    pub fn adopt(&self, basis: Basis) {
        *self.basis.write() = Arc::new(basis);
    }

    pub fn route(&self, db: &Db, id: &RouteId) -> sortie_store::Result<Option<Arc<Route>>> {
        if let Some(route) = self.routes.get(&id.0) {
            return Ok(Some(route));
        }
        let kmz = db.route(id)?.map(|route| db.route_file(&route.token)).transpose()?.flatten();
        Ok(kmz.and_then(|kmz| sortie_wpml::read(&kmz).ok()).map(|route| {
            let weight = route.waypoint_count() + ENTRY_WEIGHT;
            self.routes.keep(id.0.clone(), route, weight)
        }))
    }

    pub fn warnings(&self, id: &RouteId, route: &Route, base: Base, return_m: u32) -> Vec<Warning> {
        let basis = self.basis();
        let file = basis.settings.elevation.as_ref();
        // A file that was replaced, or has come back with its disk, is read again.
        let stamp = file.and_then(|file| std::fs::metadata(&file.path).ok()).map(|it| (it.len(), it.modified().ok()));
        let key = format!("{} {base:?} {return_m} {stamp:?}", id.0);
        let problems = basis.verdicts.get(&key).unwrap_or_else(|| {
            basis.verdicts.keep(key, problems(&basis, &Flight::new(route, base, return_m.into())), ENTRY_WEIGHT)
        });
        problems.iter().map(Problem::warning).collect()
    }
}

fn problems(basis: &Basis, flight: &Flight) -> Vec<Problem> {
    let (mut elevation, failure) = match basis.settings.elevation.as_ref().map(open_elevation).transpose() {
        Ok(elevation) => (elevation, None),
        Err(failure) => (None, Some(failure)),
    };
    let found = sortie_geo::check(flight, &basis.rules(), elevation.as_mut().map(|it| it as &mut dyn Terrain));
    let failure = failure.or(elevation.and_then(|elevation| elevation.fault().cloned()).map(Failure::Geo));
    found.into_iter().map(Problem::Found).chain(failure.map(Problem::NoElevation)).collect()
}

impl Problem {
    fn warning(&self) -> Warning {
        let values = match self {
            Problem::Found(finding) => json!(finding),
            Problem::NoElevation(failure) => json!({"kind": "no_elevation", "detail": failure.clone().message()}),
        };
        let code = values["kind"].as_str().unwrap_or_default().to_owned();
        Warning { code, message: sortie_words::phrase("warning", &values) }
    }
}

/// Rounded to about a metre, so that a wandering fix does not make every verdict new.
pub(crate) fn base_of(dock: &DockState) -> Base {
    let (readings, rounded) = (&dock.readings, |degrees: f64| (degrees * 1e5).round() / 1e5);
    let position = readings.latitude.map(rounded).zip(readings.longitude.map(rounded));
    let family = dock.model.map(|model| match model {
        DockModel::Dock1 => 67,
        DockModel::Dock2 => 91,
        DockModel::Dock3 => 100,
    });
    Base {
        position: position.map(|(latitude, longitude)| Position { latitude, longitude }),
        height_m: readings.height_m.map(f64::round),
        aircraft_model: readings.aircraft_model.or(family),
        aircraft_variant: readings.aircraft_variant,
    }
}

pub(crate) async fn of_plan(station: &Station, new: &NewPlan, pace: Pace) -> Result<Vec<Warning>> {
    let (sn, id, return_m) = (new.plan.dock.clone(), new.plan.route.clone(), new.plan.options.rth_altitude_m);
    let look_up = move |engine: &mut Engine, _| {
        let dock = engine.known(&sn)?;
        Ok((base_of(dock), meetings::neighbours(engine, dock)))
    };
    let (base, neighbours) = station.engine.call(look_up).await?;
    let (parts, resumes) = (station.clone(), new.plan.terms.auto_resume.is_some());
    let (slots, zone) = (new.schedule.slots.clone(), new.plan.course.zone);
    let judge = move |db: &Db| {
        let Some(route) = parts.checks.route(db, &id)? else { return Ok(Vec::new()) };
        let mut warnings = parts.checks.warnings(&id, &route, base, return_m);
        // Such a plan is meant to take several batteries.
        warnings.retain(|warning| !(resumes && warning.code == "beyond_battery"));
        let own = meetings::Own { id: &id, route: &route, base, return_m, slots: &slots, pace, zone };
        warnings.extend(own.meetings(&parts.checks, db, &neighbours)?);
        Ok(warnings)
    };
    station.readers.read(judge).await
}

/// Of the other flights that the plan's steps may start.
pub(crate) async fn of_steps(station: &Station, plan: &Plan) -> Result<Vec<Warning>> {
    let mut warnings = Vec::new();
    for (place, step) in plan.steps.all(Phase::After) {
        let Kind::Fly(fly) = &step.kind else { continue };
        let id = fly.route.clone().map_or(plan.route.clone(), RouteId);
        let sn = fly.dock.as_deref().map_or(Ok(plan.dock.clone()), str::parse)?;
        if (&id, &sn) == (&plan.route, &plan.dock) {
            continue;
        }
        let base = station.engine.call(move |engine, _| Ok(base_of(engine.known(&sn)?))).await?;
        let (parts, own_return_m) = (station.clone(), (id == plan.route).then_some(plan.options.rth_altitude_m));
        let judge = move |db: &Db| {
            let (Some(route), Some(stored)) = (parts.checks.route(db, &id)?, db.route(&id)?) else {
                return Ok(Vec::new());
            };
            Ok(parts.checks.warnings(&id, &route, base, own_return_m.unwrap_or(stored.rth_altitude_m)))
        };
        for Warning { code, message } in station.readers.read(judge).await? {
            let values = json!({"step": step.label(&place), "message": message});
            warnings.push(Warning { code, message: sortie_words::say("warning-of-step", &values) });
        }
    }
    Ok(warnings)
}
