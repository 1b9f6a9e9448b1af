//! What routes are checked against.

use std::{fs::File, io::BufReader};

use serde::{Deserialize, Serialize};
use sortie_api::{ElevationDatum, ElevationFile};
use sortie_engine::AreaOffer;
use sortie_geo::{Area, Datum, Elevation, Rules};
use sortie_store::{Db, Setting};

use crate::{
    areas::Areas,
    failure::{Failure, Result},
};

const START_WITHIN_M: u32 = 2_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub height_limit_m: Option<u32>,
    pub obstacle_m: Option<u32>,
    pub start_within_m: Option<u32>,
    pub battery_min: Option<u32>,
    pub elevation: Option<ElevationFile>,
}

impl Setting for Settings {
    const NAME: &'static str = "checks";
}

#[derive(Default)]
pub(crate) struct Basis {
    pub settings: Settings,
    pub areas: Areas,
    pub offer: AreaOffer,
    outlines: Vec<Area>,
    /// They go with the basis that they were found on.
    pub(super) verdicts: super::Memo<String, Vec<super::Problem>>,
}

impl Basis {
    pub fn new(settings: Settings, areas: Areas, offer: AreaOffer) -> Basis {
        let outlines = areas.list.iter().map(|stored| stored.area.clone()).collect();
        Basis { settings, areas, offer, outlines, verdicts: super::Memo::default() }
    }

    pub fn load(db: &Db) -> sortie_store::Result<Basis> {
        Ok(Basis::new(db.setting()?, db.setting()?, db.setting()?))
    }

    pub fn rules(&self) -> Rules<'_> {
        let Settings { height_limit_m, obstacle_m, start_within_m, battery_min, .. } = self.settings;
        let start_within_m = start_within_m.unwrap_or(START_WITHIN_M);
        Rules { height_limit_m, obstacle_m, start_within_m, battery_min, areas: &self.outlines }
    }
}

pub(crate) fn open_elevation(
    ElevationFile { path, heights_above }: &ElevationFile,
) -> Result<Elevation<BufReader<File>>> {
    let unreadable = |kind: std::io::ErrorKind| Failure::CannotReadFile {
        path: crate::input::shortened(path),
        detail: kind.to_string(),
    };
    // Opening a pipe would wait for ever.
    if !std::fs::metadata(path).map_err(|error| unreadable(error.kind()))?.is_file() {
        return Err(unreadable(std::io::ErrorKind::InvalidInput));
    }
    let file = File::open(path).map_err(|error| unreadable(error.kind()))?;
    let datum = if *heights_above == ElevationDatum::SeaLevel { Datum::SeaLevel } else { Datum::Ellipsoid };
    Elevation::open(BufReader::new(file), datum).map_err(Failure::Geo)
}
