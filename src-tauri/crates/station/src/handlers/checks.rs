use std::{path::Path, time::Duration};

use sortie_api::*;
use sortie_engine::Engine;
use sortie_geo::{Base, Flight, Part, Profile, Terrain};
use sortie_plan::in_range;
use sortie_store::Db;

use super::{Handle, routes};
use crate::{
    Station,
    checks::{Basis, Settings, base_of, open_elevation},
    failure::{Failure, Result},
    input::pasted_path,
    readers::off_thread,
};

/// As long as reading the most areas back may hold the engine on a slow computer.
const RELOADING: Duration = Duration::from_millis(100);

impl Handle for GetCheckSettings {
    async fn handle(self, station: &Station) -> Result<CheckSettingsView> {
        let basis = station.checks.basis();
        let Settings { height_limit_m, obstacle_m, battery_min, elevation, .. } = basis.settings.clone();
        let start_within_m = basis.rules().start_within_m;
        Ok(CheckSettingsView { height_limit_m, obstacle_m, start_within_m, battery_min, elevation })
    }
}

impl Handle for SetCheckSettings {
    async fn handle(self, station: &Station) -> Result<CheckSettingsView> {
        let within = |field, value: Option<i64>, range| value.map(|value| in_range(field, value, range)).transpose();
        let settings = Settings {
            height_limit_m: within("height_limit_m", self.height_limit_m, 10..=1_500)?,
            obstacle_m: within("obstacle_m", self.obstacle_m, 0..=1_000)?,
            start_within_m: within("start_within_m", self.start_within_m, 10..=50_000)?,
            battery_min: within("battery_min", self.battery_min, 1..=120)?,
            elevation: self.elevation.map(|file| ElevationFile { path: pasted_path(&file.path), ..file }),
        };
        if let Some(file) = settings.elevation.clone() {
            if !Path::new(&file.path).is_absolute() {
                return Err(Failure::ElevationPathNotFull);
            }
            off_thread(move || open_elevation(&file).map(drop)).await?;
        }
        let parts = station.clone();
        let store = move |engine: &mut Engine, _| {
            engine.db().put_setting(&settings)?;
            parts.checks.adopt(Basis::load(engine.db())?);
            Ok(())
        };
        station.engine.call_between_launches(RELOADING, store).await?;
        station.announce(Event::Checks);
        GetCheckSettings {}.handle(station).await
    }
}

impl Handle for CheckRoute {
    async fn handle(self, station: &Station) -> Result<RouteCheck> {
        let look_up = move |engine: &mut Engine, _| {
            let base = self.dock.map(|sn| engine.known(&sn).map(base_of)).transpose()?;
            Ok((routes::usable(engine.db(), &self.route)?, base))
        };
        let (stored, base) = station.engine.call(look_up).await?;
        let parts = station.clone();
        let check = move |db: &Db| {
            let (basis, known, return_m) = (parts.checks.basis(), base.unwrap_or_default(), stored.rth_altitude_m);
            Ok(parts.checks.route(db, &stored.id)?.map(|route| {
                // The warnings tell of a file that cannot be read.
                let mut elevation = basis.settings.elevation.as_ref().and_then(|file| open_elevation(file).ok());
                let terrain = elevation.as_mut().map(|elevation| elevation as &mut dyn Terrain);
                RouteCheck {
                    warnings: parts.checks.warnings(&stored.id, &route, known, return_m),
                    unchecked: unchecked(&basis.settings, base),
                    profile: sortie_geo::profile(&Flight::new(&route, known, return_m.into()), terrain).map(view),
                }
            }))
        };
        let found = station.readers.read(check).await?;
        found.ok_or(Failure::NoSuchRoute { field: "route", value: String::new() })
    }
}

fn unchecked(settings: &Settings, base: Option<Base>) -> Vec<String> {
    let gaps = [
        (base.is_none(), "unchecked-dock"),
        (base.is_some_and(|base| base.position.is_none()), "unchecked-position"),
        (base.is_some_and(|base| base.aircraft_variant.is_none()), "unchecked-aircraft"),
        (settings.height_limit_m.is_none(), "unchecked-limit"),
        (settings.elevation.is_none(), "unchecked-ground"),
    ];
    gaps.into_iter().filter(|(is_gap, _)| *is_gap).map(|(_, id)| sortie_words::say(id, &())).collect()
}

fn view(profile: Profile) -> HeightProfile {
    let point = |sortie_geo::ProfilePoint { part, distance_m, flight_m, ground_m }| ProfilePoint {
        on_route: part == Part::Route,
        distance_m,
        flight_m,
        ground_m,
    };
    let heights_above = match profile.zero {
        sortie_geo::ProfileZero::SeaLevel => ProfileZero::SeaLevel,
        sortie_geo::ProfileZero::TakeOff => ProfileZero::TakeOff,
        sortie_geo::ProfileZero::Ground => ProfileZero::Ground,
    };
    let (lowest_m, highest_m) = profile.clearance_m.unzip();
    let points = profile.points.into_iter().map(point).collect();
    HeightProfile { heights_above, geoid_m: profile.geoid_m, lowest_m, highest_m, points }
}
