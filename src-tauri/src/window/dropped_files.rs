//! Imports route files that are dropped on the window. The page never sees a path, so it needs no file access.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use sortie_api::{ApiError, DesktopEvent, ImportRoute, RouteView};
use sortie_station::read_route_file;
use tauri::{AppHandle, DragDropEvent, async_runtime};

use super::{page, station};

pub fn handle(app: &AppHandle, event: &DragDropEvent) {
    match event {
        DragDropEvent::Enter { paths, .. } => page::tell(app, DesktopEvent::Dragging { over: !paths.is_empty() }),
        DragDropEvent::Leave => page::tell(app, DesktopEvent::Dragging { over: false }),
        DragDropEvent::Drop { paths, .. } => {
            page::tell(app, DesktopEvent::Dragging { over: false });
            let (app, paths) = (app.clone(), paths.clone());
            async_runtime::spawn_blocking(move || import_all(&app, &paths));
        }
        _ => {}
    }
}

fn import_all(app: &AppHandle, paths: &[PathBuf]) {
    for path in paths {
        let file = text(path.file_name());
        let outcome = match import(app, path) {
            Ok(route) => DesktopEvent::RouteDropped { file, route },
            Err(error) => DesktopEvent::DropRefused { file, error },
        };
        page::tell(app, outcome);
    }
}

fn import(app: &AppHandle, path: &Path) -> Result<RouteView, ApiError> {
    let request = ImportRoute { name: text(path.file_stem()), file: read_route_file(path)? };
    async_runtime::block_on(station(app)?.call(request))
}

fn text(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}
