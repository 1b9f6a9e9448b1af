//! Asks the station that another process runs on a folder.

use std::{path::Path, time::Duration};

use serde::de::DeserializeOwned;
use sortie_station::ApiCard;

pub fn post<T: DeserializeOwned>(data: &Path, path: &str, patience: Duration) -> anyhow::Result<T> {
    let card = ApiCard::read(data)?;
    // A proxy from the environment must not see the token.
    let agent = ureq::Agent::config_builder().proxy(None).timeout_global(Some(patience)).build().new_agent();
    let request = agent.post(format!("{}{path}", card.url));
    Ok(request.header("Authorization", format!("Bearer {}", card.token)).send_empty()?.body_mut().read_json()?)
}
