//! Events for the page.

use serde::Serialize;
use sortie_api::{DesktopEvent, Event};
use tauri::{AppHandle, Emitter};
use tokio::sync::broadcast::{Receiver, error::RecvError};

use super::frame;

pub fn tell(app: &AppHandle, event: DesktopEvent) {
    emit(app, "desktop", event);
}

pub async fn relay_events(app: AppHandle, mut events: Receiver<Event>) {
    loop {
        let event = match events.recv().await {
            Ok(event) => event,
            Err(RecvError::Lagged(_)) => Event::Everything,
            Err(RecvError::Closed) => return,
        };
        if matches!(event, Event::ShowWindow) {
            frame::show(&app);
        }
        emit(&app, "station", event);
    }
}

fn emit(app: &AppHandle, name: &str, event: impl Serialize + Clone) {
    if let Err(error) = app.emit(name, event) {
        tracing::warn!(%error, name, "an event did not reach the page");
    }
}
