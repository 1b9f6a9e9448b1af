//! `sortie route inspect`.

use std::{
    io::{self, Write},
    path::Path,
};

use serde_json::json;
use sortie_station::{inspect_route, read_route_file};
use sortie_words::say;

pub fn run(file: &Path, as_json: bool) -> anyhow::Result<()> {
    let figures = inspect_route(&read_route_file(file)?)?;
    let line = if as_json {
        serde_json::to_string(&figures)?
    } else {
        let duration_s = figures.duration_s.round() as u64;
        let rounded = json!({
            "waypoints": figures.waypoints,
            "metres": figures.length_m.round() as u64,
            "minutes": duration_s / 60,
            "seconds": duration_s % 60,
        });
        say("shell-route-figures", &rounded)
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
