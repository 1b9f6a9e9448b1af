use std::path::{self, PathBuf};

use anyhow::Context;
use clap::{Args, Parser, Subcommand};
use sortie_words::say;

/// Mission planner for DJI docks. With no command, opens the window.
#[derive(Parser)]
#[command(name = "sortie", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(flatten)]
    pub data: Data,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Opens the window on simulated docks, routes and a week of plans. Nothing is kept.
    Demo,
    /// Runs the station with no window. Its address and token are in DIR/api.json.
    Serve {
        #[command(flatten)]
        data: Data,
    },
    /// Works with route files.
    #[command(subcommand)]
    Route(RouteCommand),
    /// Makes, lists and restores backups of a station's database.
    #[command(subcommand)]
    Backup(BackupCommand),
    /// Packs the logs and the station's state, without secrets, into a zip file, and prints its path.
    SupportBundle {
        #[command(flatten)]
        data: Data,
    },
}

#[derive(Subcommand)]
pub enum RouteCommand {
    /// Checks a .kmz route and prints its waypoints, length and estimated duration.
    Inspect {
        file: PathBuf,
        /// Print JSON.
        #[arg(long)]
        json: bool,
    },
}

#[derive(Subcommand)]
pub enum BackupCommand {
    /// Writes a checked backup into DIR/backups. The station may be running.
    Create {
        #[command(flatten)]
        data: Data,
    },
    /// Lists the backups, newest first.
    List {
        #[command(flatten)]
        data: Data,
        /// Print JSON.
        #[arg(long)]
        json: bool,
    },
    /// Replaces the database of a stopped station, and keeps the old one in DIR/replaced.
    Restore {
        #[command(flatten)]
        data: Data,
        /// A name from the list [default: the newest]
        name: Option<String>,
    },
}

#[derive(Args)]
pub struct Data {
    /// The station's data folder [default: "sortie" in the user's data folder]
    #[arg(long = "data", value_name = "DIR")]
    chosen: Option<PathBuf>,
}

impl Data {
    pub fn folder(self) -> anyhow::Result<PathBuf> {
        let usual = || dirs::data_local_dir().map(|folder| folder.join("sortie"));
        let folder = self.chosen.or_else(usual).with_context(|| say("shell-no-data-folder", &()))?;
        Ok(path::absolute(folder)?)
    }
}
