//! The shell around a station: command line, window, tray and notifications. No business rules.

mod awake;
mod backup;
mod cli;
#[cfg(feature = "window")]
mod demo;
mod inspect;
mod keyring;
mod logging;
mod running;
mod serve;
mod stop_signal;
mod support;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

use clap::Parser;
use cli::{Cli, Command, RouteCommand};

fn main() -> ExitCode {
    // Until a data folder is known, which may hold a choice.
    sortie_words::Language::of_system().speak();
    let cli = Cli::parse();
    let mut log = logging::start();
    match run(cli, &mut log) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sortie: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli, log: &mut logging::Log) -> anyhow::Result<()> {
    match cli.command {
        Some(Command::Serve { data }) => serve::run(data.folder()?, log),
        Some(Command::SupportBundle { data }) => support::run(&data.folder()?),
        Some(Command::Backup(command)) => backup::run(command),
        Some(Command::Route(RouteCommand::Inspect { file, json })) => inspect::run(&file, json),
        #[cfg(feature = "window")]
        Some(Command::Demo { alarm }) => window::open_demo(alarm),
        #[cfg(feature = "window")]
        None => window::open(cli.data.folder()?, log),
        #[cfg(not(feature = "window"))]
        Some(Command::Demo {}) | None => anyhow::bail!(sortie_words::say("shell-built-without-window", &())),
    }
}
