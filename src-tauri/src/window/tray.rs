use sortie_words::say;
use tauri::{AppHandle, async_runtime, menu::MenuBuilder, tray::TrayIconBuilder};

use super::{desktop, frame, quitting};

const TRAY: &str = "sortie";
const OPEN: &str = "open";
const QUIT: &str = "quit";

/// Sortie works without a tray, so a failure is only logged.
pub fn create(app: &AppHandle) {
    if !desktop::can_make_tray_icon() {
        tracing::warn!("no tray icon: the appindicator library is not installed");
    } else if let Err(error) = build(app) {
        tracing::warn!(%error, "no tray icon");
    }
}

/// Asked each time, since a panel can start or crash while Sortie runs.
pub async fn is_shown(app: &AppHandle) -> bool {
    app.tray_by_id(TRAY).is_some() && desktop::has_tray_host().await
}

fn build(app: &AppHandle) -> tauri::Result<()> {
    let menu = MenuBuilder::new(app)
        .text(OPEN, say("shell-tray-open", &()))
        .separator()
        .text(QUIT, say("shell-tray-quit", &()))
        .build()?;
    let mut tray = TrayIconBuilder::with_id(TRAY).tooltip("Sortie").menu(&menu).on_menu_event(|app, event| {
        if event.id() == OPEN {
            frame::show(app);
        } else if event.id() == QUIT {
            async_runtime::spawn(quitting::quit_or_ask(app.clone()));
        }
    });
    if let Some(icon) = app.default_window_icon() {
        tray = tray.icon(icon.clone());
    }
    tray.build(app).map(drop)
}
