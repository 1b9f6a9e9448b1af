//! `sortie backup`.

use std::io::{self, Write};

use serde_json::json;
use sortie_api::BackupView;
use sortie_station::{Backups, local_time};
use sortie_words::say;

use crate::cli::BackupCommand;

pub fn run(command: BackupCommand) -> anyhow::Result<()> {
    let lines = match command {
        BackupCommand::Create { data } => vec![line(&Backups::of(&data.folder()?).create()?)],
        BackupCommand::List { data, json } => match Backups::of(&data.folder()?).list()? {
            backups if json => vec![serde_json::to_string(&backups)?],
            backups if backups.is_empty() => vec![say("shell-no-backups", &())],
            backups => backups.iter().map(line).collect(),
        },
        BackupCommand::Restore { data, name } => {
            let restoration = Backups::of(&data.folder()?).prepare_restore(name.as_deref())?;
            let restored = say("shell-restored", &json!({"time": local_time(restoration.backup.made)}));
            let kept = restoration.put_in_place()?;
            let kept = kept.map(|folder| say("shell-replaced-kept", &json!({"folder": folder.display().to_string()})));
            [restored].into_iter().chain(kept).collect()
        }
    };
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

fn line(backup: &BackupView) -> String {
    let megabytes = format!("{:.1}", backup.bytes as f64 / 1e6);
    say("shell-backup", &json!({"name": backup.name, "time": local_time(backup.made), "megabytes": megabytes}))
}
