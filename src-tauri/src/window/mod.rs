//! The station with its window, tray and notifications.

mod commands;
mod desktop;
mod dropped_files;
mod frame;
mod hand_over;
mod notifications;
mod page;
mod quitting;
mod tray;

use std::path::{Path, PathBuf};

use hand_over::Start;
use sortie_api::ApiError;
use sortie_station::Station;
use sortie_words::say;
use tauri::{AppHandle, Manager, RunEvent};
use tokio::runtime::Runtime;

use crate::{demo::Demo, stop_signal};

/// The window's station, or why there is none.
struct Startup(Result<Station, ApiError>);

fn station(app: &AppHandle) -> Result<Station, ApiError> {
    app.state::<Startup>().0.clone()
}

pub fn open(data: PathBuf) -> anyhow::Result<()> {
    desktop::open_display()?;
    let runtime = Runtime::new()?;
    let _inside = runtime.enter();
    let stop_asked = stop_signal::listen()?;
    let opened = chrono::Utc::now();
    let station = match runtime.block_on(hand_over::start_or_hand_over(&data)) {
        Ok(Start::HandedOver) => {
            eprintln!("{}", say("shell-handed-over", &()));
            return Ok(());
        }
        Ok(Start::Started(station)) => Ok(station),
        Err(error) => Err(error),
    };
    let shown = run_until_quit(&runtime, station.clone(), &data, opened, stop_asked);
    runtime.block_on(station?.stop());
    shown
}

pub fn open_demo() -> anyhow::Result<()> {
    desktop::open_display()?;
    let runtime = Runtime::new()?;
    let _inside = runtime.enter();
    let stop_asked = stop_signal::listen()?;
    let opened = chrono::Utc::now();
    let demo = runtime.block_on(Demo::start())?;
    let shown = run_until_quit(&runtime, Ok(demo.station.clone()), demo.folder(), opened, stop_asked);
    runtime.block_on(demo.stop());
    shown
}

fn run_until_quit(
    runtime: &Runtime,
    station: Result<Station, ApiError>,
    data: &Path,
    opened: sortie_plan::Timestamp,
    stop_asked: impl Future<Output = ()> + Send + 'static,
) -> anyhow::Result<()> {
    tauri::async_runtime::set(runtime.handle().clone());
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_notification::init())
        .manage(Startup(station.clone()))
        .invoke_handler(tauri::generate_handler![
            commands::call,
            commands::desktop_status,
            commands::request_quit,
            commands::quit
        ])
        .build(tauri::generate_context!())?;
    let handle = app.handle().clone();

    // A folder that the station could not open is no place for the webview's files either.
    frame::create(&handle, station.is_ok().then(|| data.join("webview")))?;
    if let Ok(station) = station {
        tray::create(&handle);
        runtime.spawn(page::relay_events(handle.clone(), station.events()));
        runtime.spawn(notifications::announce_notices(handle.clone(), station, opened));
    }
    runtime.spawn(async move {
        stop_asked.await;
        handle.exit(0);
    });

    app.run_return(|_app, _event: RunEvent| {
        #[cfg(target_os = "macos")]
        if let RunEvent::Reopen { .. } = _event {
            frame::show(_app);
        }
    });
    Ok(())
}
