//! Files that the file manager, or a second launch, opens with Sortie.

use std::path::PathBuf;

use tauri::{AppHandle, Manager, async_runtime};

use super::{dropped_files, page::Drawn};

/// Waits for the page, which would otherwise not hear what became of them.
pub fn take_in(app: &AppHandle, paths: Vec<PathBuf>) {
    let app = app.clone();
    async_runtime::spawn(async move {
        app.state::<Drawn>().wait().await;
        async_runtime::spawn_blocking(move || dropped_files::import_all(&app, &paths));
    });
}
