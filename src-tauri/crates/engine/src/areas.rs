//! A dock asks for the no-fly areas before a take-off and waits, so the answer comes from here and is no errand.

use serde::{Deserialize, Serialize};
use sortie_dji::{AreaFile, Reply};
use sortie_plan::Now;
use sortie_store::Setting;

use crate::Engine;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AreaOffer {
    /// There has never been an area, so docks keep whatever they have from elsewhere.
    #[default]
    Unmanaged,
    Cleared,
    File(OfferedFile),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OfferedFile {
    /// The unguessable part of its URL.
    pub token: String,
    pub name: String,
    pub sha256: String,
    pub bytes: usize,
}

impl Setting for AreaOffer {
    const NAME: &'static str = "area_offer";
}

impl Engine {
    /// For an offer that has been stored. From the first on, each prepare tells the aircraft to check its areas.
    pub fn areas_were_offered(&mut self, now: Now) {
        if !std::mem::replace(&mut self.manages_areas, true) {
            self.prepare_all_anew(now);
        }
    }

    pub(crate) fn areas_on_offer(&self) -> Reply {
        let offer = self.db.setting().inspect_err(|error| tracing::error!(%error, "no-fly areas cannot be offered"));
        match offer.unwrap_or_default() {
            AreaOffer::Unmanaged => Reply::Ok,
            AreaOffer::Cleared => Reply::Areas(None),
            AreaOffer::File(OfferedFile { token, name, sha256, bytes }) => {
                let url = format!("{}/areas/{token}/{name}", self.route_url_base);
                Reply::Areas(Some(AreaFile { name, url, sha256, bytes }))
            }
        }
    }
}
