//! Events for the page, and whether it is there to hear them.

use serde::Serialize;
use sortie_api::{DesktopEvent, Event};
use tauri::{AppHandle, Emitter};
use tokio::sync::{
    SetOnce,
    broadcast::{Receiver, error::RecvError},
};

use super::{frame, opened_files};

/// The page first asks for the desktop's status once it has drawn the calendar.
#[derive(Default)]
pub struct Drawn(SetOnce<()>);

impl Drawn {
    pub fn mark(&self) {
        if self.0.set(()).is_ok() {
            tracing::info!("the window is drawn");
        }
    }

    pub async fn wait(&self) {
        self.0.wait().await;
    }
}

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
        match event {
            Event::ShowWindow { files } => {
                frame::show(&app);
                opened_files::take_in(&app, files.into_iter().map(Into::into).collect());
            }
            event => emit(&app, "station", event),
        }
    }
}

fn emit(app: &AppHandle, name: &str, event: impl Serialize + Clone) {
    if let Err(error) = app.emit(name, event) {
        tracing::warn!(%error, name, "an event did not reach the page");
    }
}
