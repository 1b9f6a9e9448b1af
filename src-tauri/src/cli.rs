use std::path::{self, PathBuf};

use anyhow::Context;
use clap::{Args, Parser, Subcommand};
use sortie_words::say;

#[derive(Parser)]
#[command(name = "sortie", version, about = say("help-sortie", &()), args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(flatten)]
    pub data: Data,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = say("help-demo", &()))]
    Demo {
        #[cfg(feature = "window")]
        #[arg(long, value_name = "KIND", num_args = 0..=1, default_missing_value = "traffic")]
        #[arg(help = say("help-demo-alarm", &()), hide_possible_values = true)]
        alarm: Option<sortie_sim::Incident>,
    },
    #[command(about = say("help-serve", &()))]
    Serve {
        #[command(flatten)]
        data: Data,
    },
    #[command(subcommand, about = say("help-route", &()))]
    Route(RouteCommand),
    #[command(subcommand, about = say("help-backup", &()))]
    Backup(BackupCommand),
    #[command(about = say("help-support-bundle", &()))]
    SupportBundle {
        #[command(flatten)]
        data: Data,
    },
}

#[derive(Subcommand)]
pub enum RouteCommand {
    #[command(about = say("help-route-inspect", &()))]
    Inspect {
        file: PathBuf,
        #[arg(long, help = say("help-json", &()))]
        json: bool,
    },
}

#[derive(Subcommand)]
pub enum BackupCommand {
    #[command(about = say("help-backup-create", &()))]
    Create {
        #[command(flatten)]
        data: Data,
    },
    #[command(about = say("help-backup-list", &()))]
    List {
        #[command(flatten)]
        data: Data,
        #[arg(long, help = say("help-json", &()))]
        json: bool,
    },
    #[command(about = say("help-backup-restore", &()))]
    Restore {
        #[command(flatten)]
        data: Data,
        #[arg(help = say("help-backup-name", &()))]
        name: Option<String>,
    },
}

#[derive(Args)]
pub struct Data {
    #[arg(long = "data", value_name = "DIR", help = say("help-data", &()))]
    chosen: Option<PathBuf>,
}

impl Data {
    pub fn folder(self) -> anyhow::Result<PathBuf> {
        let usual = || dirs::data_local_dir().map(|folder| folder.join("sortie"));
        let folder = self.chosen.or_else(usual).with_context(|| say("shell-no-data-folder", &()))?;
        sortie_station::Station::speak_language_of(&folder);
        Ok(path::absolute(folder)?)
    }
}
