use std::{
    env,
    io::{self, IsTerminal},
};

use tracing_subscriber::EnvFilter;

/// `RUST_LOG` adds to these. mqtt5 logs each ordinary disconnect as an error, and zbus warns of each absent service.
const USUAL_LEVELS: &str = "info,mqtt5=off,zbus=error";

pub fn start() {
    let levels = format!("{USUAL_LEVELS},{}", env::var("RUST_LOG").unwrap_or_default());
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::builder().parse_lossy(levels))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        // Reporting a failed write would panic once the terminal has gone.
        .log_internal_errors(false)
        .init();
}
