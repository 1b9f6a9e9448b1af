//! The no-fly areas as they are stored, and the file of them that docks fetch.

mod delivery;

use md5::Md5;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sortie_api::Event;
use sortie_dji::{AreaFile, area_file};
use sortie_engine::{AreaOffer, Engine, OfferedFile};
use sortie_geo::Area;
use sortie_store::Setting;

pub(crate) use self::delivery::{Deliveries, keep_delivering, reported};
use crate::{Station, checks::Basis, failure::Result, secrets::new_token};

/// As long as storing the most areas may hold the engine on a slow computer.
const STORING: std::time::Duration = std::time::Duration::from_millis(200);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredArea {
    pub id: String,
    pub area: Area,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Areas {
    pub list: Vec<StoredArea>,
    /// Kept as written, so that its checksum holds for good.
    pub file: String,
}

impl Setting for Areas {
    const NAME: &'static str = "areas";
}

pub(crate) async fn change<T: Send + 'static>(
    station: &Station,
    edit: impl FnOnce(&mut Vec<StoredArea>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let parts = station.clone();
    let store = move |engine: &mut Engine, now| {
        let before = parts.checks.basis();
        let mut list = before.areas.list.clone();
        let answer = edit(&mut list)?;
        let ring = |area: &Area| area.corners.iter().map(|corner| [corner.longitude, corner.latitude]).collect();
        let areas = Areas { file: area_file(list.iter().map(|one| (one.id.as_str(), ring(&one.area)))), list };
        // Names are not in the file, so renaming troubles no dock.
        let offer = if areas.file == before.areas.file { before.offer.clone() } else { offer_of(&areas) };
        engine.db().transaction(|db| db.put_setting(&areas).and_then(|()| db.put_setting(&offer)))?;
        if offer != before.offer {
            parts.area_deliveries.start_afresh();
            engine.areas_were_offered(now);
        }
        parts.checks.adopt(Basis::new(before.settings.clone(), areas, offer), engine, now);
        Ok(answer)
    };
    let answer = station.engine.call_between_launches(STORING, store).await?;
    station.announce(Event::Checks);
    station.announce(Event::DockAreas);
    Ok(answer)
}

fn offer_of(Areas { list, file }: &Areas) -> AreaOffer {
    if list.is_empty() {
        return AreaOffer::Cleared;
    }
    AreaOffer::File(OfferedFile {
        token: new_token(),
        name: AreaFile::name_for(&hex::encode(Md5::digest(file))),
        sha256: hex::encode(Sha256::digest(file)),
        bytes: file.len(),
    })
}
