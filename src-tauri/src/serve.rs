//! `sortie serve`.

use std::path::PathBuf;

use sortie_station::{Options, Station};

use crate::stop_signal;

#[tokio::main]
pub async fn run(data: PathBuf) -> anyhow::Result<()> {
    // Before api.json appears, since whoever waits for that file may send the signal at once.
    let stop_asked = stop_signal::listen()?;
    let station = Station::start(Options { data, has_window: false, is_demo: false }).await?;
    stop_asked.await;
    station.stop().await;
    Ok(())
}
