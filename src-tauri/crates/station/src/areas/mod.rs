//! The no-fly areas as they are stored, and the file of them that docks fetch.

mod delivery;
pub(crate) mod views;

use md5::Md5;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use sha2::{Digest, Sha256};
use sortie_api::Event;
use sortie_dji::{AreaFile, area_file};
use sortie_engine::{AreaOffer, Engine, OfferedFile};
use sortie_geo::Area;
use sortie_store::Setting;

pub(crate) use self::delivery::{Deliveries, keep_delivering, reported};
use crate::{Station, checks::Basis, failure::Result, readers::off_thread, secrets::new_token};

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

/// The areas as text, made away from the engine's thread.
#[derive(Default, Serialize, Deserialize)]
struct Serialized(Box<RawValue>);

impl Setting for Serialized {
    const NAME: &'static str = Areas::NAME;
}

pub(crate) async fn change<T: Send + 'static>(
    station: &Station,
    edit: impl FnOnce(&mut Vec<StoredArea>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let turn = station.area_deliveries.editing.clone().lock_owned().await;
    let before = station.checks.basis();
    let prepare = move || {
        let mut list = before.areas.list.clone();
        let answer = edit(&mut list)?;
        let ring = |area: &Area| {
            let corners = sortie_geo::simplified_outwards(area.corners(), 254, area.corners()[0]);
            corners.iter().map(|corner| [corner.longitude, corner.latitude]).collect()
        };
        let plain = list.iter().filter(|one| *one.area.limits() == Default::default() && one.area.holes().count() == 0);
        let areas = Areas { file: area_file(plain.map(|one| (one.id.as_str(), ring(&one.area)))), list };
        // Names are not in the file, so renaming troubles no dock.
        let offer = if areas.file == before.areas.file { before.offer.clone() } else { offer_of(&areas) };
        let text = Serialized(to_raw_value(&areas).expect("areas hold no map with keys that are not text"));
        Ok((answer, text, Basis::new(before.settings.clone(), areas, offer)))
    };
    let (parts, (answer, text, mut basis)) = (station.clone(), off_thread(prepare).await?);
    let store = move |engine: &mut Engine, now| {
        // Held until here even if the caller has left, so that the next edit starts from this one.
        let _turn = turn;
        let present = parts.checks.basis();
        engine.db().transaction(|db| db.put_setting(&text).and_then(|()| db.put_setting(&basis.offer)))?;
        if basis.offer != present.offer {
            parts.area_deliveries.start_afresh();
            engine.areas_were_offered(now);
        }
        basis.settings = present.settings.clone();
        parts.checks.adopt(basis, engine, now);
        Ok(())
    };
    // Never made to wait for a gap: the launch that it would wait for may be one that it stops.
    station.engine.call(store).await?;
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
