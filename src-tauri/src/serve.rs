//! `sortie serve`.

use std::path::PathBuf;

use sortie_api::{Awake, SecretHome};
use sortie_station::{Options, Station};
use tokio::{sync::watch, task::JoinSet};

use crate::{
    awake,
    logging::Log,
    platform::{keyring, stop_signal},
};

#[tokio::main]
pub async fn run(data: PathBuf, log: &mut Log) -> anyhow::Result<()> {
    // Before api.json appears, since whoever waits for that file may send the signal at once.
    let stop_asked = stop_signal::listen()?;
    // A server must come up with nobody there to unlock a keyring.
    keyring::lend(SecretHome::WhereTheyAre)?;
    let station = Station::start(Options { data: data.clone(), has_window: false, is_demo: false }).await?;
    log.keep_in(&data);
    let mut tasks = JoinSet::new();
    tasks.spawn(station.clone().await_keyring());
    tasks.spawn(awake::keep_for_jobs(station.clone(), watch::Sender::new(Awake::NotNeeded)));
    stop_asked.await;
    tasks.shutdown().await;
    station.stop().await;
    Ok(())
}
