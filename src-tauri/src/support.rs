//! `sortie support-bundle`.

use std::{
    io::{self, Write},
    path::Path,
    time::Duration,
};

use sortie_api::SupportBundle;
use sortie_station::Station;
use sortie_words::say;

use crate::running;

const PATIENCE: Duration = Duration::from_secs(60);

pub fn run(data: &Path) -> anyhow::Result<()> {
    let bundle = match running::post::<SupportBundle>(data, "/v1/support-bundle", PATIENCE) {
        Ok(bundle) => bundle,
        Err(_) => Station::bundle_of_stopped(data).inspect(|_| eprintln!("{}", say("shell-bundle-of-stopped", &())))?,
    };
    Ok(writeln!(io::stdout(), "{}", bundle.path)?)
}
