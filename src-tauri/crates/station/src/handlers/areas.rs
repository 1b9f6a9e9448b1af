use serde_json::{Value, json};
use sortie_api::*;
use sortie_engine::AreaOffer;
use sortie_geo::{Area, Position, Shape};
use sortie_plan::checked_name;

use super::Handle;
use crate::{
    Station,
    areas::{self, StoredArea},
    failure::{Failure, Result},
    readers::off_thread,
};

const MAX_AREAS: usize = 200;
const TOO_MANY: Failure = Failure::TooManyAreas { field: "areas", most: MAX_AREAS };

impl Handle for ReadShapes {
    async fn handle(self, _: &Station) -> Result<Vec<ShapeView>> {
        let view = |Shape { name, is_polygon, points, holes }| {
            let kind = if is_polygon { ShapeKind::Polygon } else { ShapeKind::Line };
            ShapeView { name, kind, airspace: Airspace { points: lat_lons(&points), ..Airspace::default() }, holes }
        };
        off_thread(move || {
            Ok(sortie_geo::read_shapes(&self.file).map_err(Failure::Geo)?.into_iter().map(view).collect())
        })
        .await
    }
}

impl Handle for ReadShapeFile {
    async fn handle(self, station: &Station) -> Result<ShapeFile> {
        Ok(ShapeFile { shapes: ReadShapes { file: self.file }.handle(station).await?, left_out: Vec::new() })
    }
}

impl Handle for ReplaceDockAreas {
    async fn handle(self, station: &Station) -> Result<DockAreas> {
        Ok(station.area_deliveries.view(self.sn))
    }
}

impl Handle for ListAreas {
    async fn handle(self, station: &Station) -> Result<Vec<AreaView>> {
        Ok(station.checks.basis().areas.list.iter().map(view).collect())
    }
}

impl Handle for AddAreas {
    fn audited(&self) -> Value {
        json!({"name": Vec::from_iter(self.areas.iter().take(MAX_AREAS).map(|area| area.name.as_str())).join(", ")})
    }

    async fn handle(self, station: &Station) -> Result<Vec<AreaView>> {
        if self.areas.is_empty() {
            return Ok(Vec::new());
        }
        let new = off_thread(move || checked_all(self.areas)).await?;
        let add = move |list: &mut Vec<StoredArea>| {
            let mut added = Vec::new();
            for area in new {
                let place = list.iter().position(|stored| stored.area == area).unwrap_or_else(|| {
                    list.push(StoredArea { id: uuid::Uuid::new_v4().to_string(), area });
                    list.len() - 1
                });
                added.push(view(&list[place]));
            }
            if list.len() > MAX_AREAS { Err(TOO_MANY) } else { Ok(added) }
        };
        areas::change(station, add).await
    }
}

impl Handle for RenameArea {
    async fn handle(self, station: &Station) -> Result<()> {
        let name = checked_name(&self.name)?;
        areas::change(station, move |list| place_of(list, &self.id).map(|place| list[place].area.name = name)).await
    }
}

impl Handle for RemoveArea {
    async fn handle(self, station: &Station) -> Result<()> {
        areas::change(station, move |list| place_of(list, &self.id).map(|place| drop(list.remove(place)))).await
    }
}

impl Handle for ListDockAreas {
    async fn handle(self, station: &Station) -> Result<Vec<DockAreas>> {
        if station.checks.basis().offer == AreaOffer::Unmanaged {
            return Ok(Vec::new());
        }
        let own = |engine: &mut sortie_engine::Engine, _| {
            Ok(engine.docks().map(|state| state.dock.sn.clone()).filter(|sn| engine.plans_for(sn)).collect::<Vec<_>>())
        };
        Ok(station.engine.call(own).await?.into_iter().map(|sn| station.area_deliveries.view(sn)).collect())
    }
}

pub(super) fn checked_all(areas: Vec<NewArea>) -> Result<Vec<Area>> {
    if areas.len() > MAX_AREAS { Err(TOO_MANY) } else { areas.into_iter().map(checked).collect() }
}

fn checked(NewArea { name, points }: NewArea) -> Result<Area> {
    // To a millimetre, which survives being stored as text.
    let rounded = |degrees: f64| (degrees * 1e8).round() / 1e8;
    let corner = |point: &LatLon| Position { latitude: rounded(point.latitude), longitude: rounded(point.longitude) };
    Area::new(checked_name(&name)?, points.points.iter().map(corner).collect()).map_err(Failure::Geo)
}

fn place_of(list: &[StoredArea], id: &str) -> Result<usize> {
    list.iter().position(|stored| stored.id == id).ok_or(Failure::NoSuchArea)
}

fn view(StoredArea { id, area }: &StoredArea) -> AreaView {
    AreaView {
        id: id.clone(),
        name: area.name.clone(),
        airspace: Airspace { points: lat_lons(&area.corners), ..Airspace::default() },
    }
}

fn lat_lons(points: &[Position]) -> Vec<LatLon> {
    points.iter().map(|&Position { latitude, longitude }| LatLon { latitude, longitude }).collect()
}
