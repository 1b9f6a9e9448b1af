use std::time::Duration;

use sortie_words::say;
use zbus::{Connection, Proxy};

use super::NotificationService;

const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const TRAY_LIBRARIES: [&str; 2] = ["libayatana-appindicator3.so.1", "libappindicator3.so.1"];

/// Tauri would panic where this fails.
pub fn open_display() -> anyhow::Result<()> {
    gtk::init().map_err(|_| anyhow::anyhow!(say("shell-no-display", &())))
}

/// Tauri loads one of these libraries for its first tray icon, and panics if there is none.
#[expect(unsafe_code)]
pub fn can_make_tray_icon() -> bool {
    // SAFETY: loading runs the library's initialisers, as Tauri's own loading of it does next.
    let library = TRAY_LIBRARIES.into_iter().find_map(|name| unsafe { libloading::Library::new(name) }.ok());
    // GObject libraries do not survive being unloaded.
    library.map(std::mem::forget).is_some()
}

pub async fn has_tray_host() -> bool {
    const WATCHER: &str = "org.kde.StatusNotifierWatcher";
    let question = async {
        let watcher = Proxy::new(&Connection::session().await?, WATCHER, "/StatusNotifierWatcher", WATCHER).await?;
        watcher.get_property("IsStatusNotifierHostRegistered").await
    };
    ask(WATCHER, question).await.unwrap_or(false)
}

/// Calls the service rather than looking for its name, since the bus may start it only on demand.
pub async fn notification_service() -> Option<NotificationService> {
    const SERVICE: &str = "org.freedesktop.Notifications";
    let question = async {
        let bus = Connection::session().await?;
        Proxy::new(&bus, SERVICE, "/org/freedesktop/Notifications", SERVICE).await?.call("GetCapabilities", &()).await
    };
    let capabilities: Vec<String> = ask(SERVICE, question).await?;
    Some(NotificationService { reads_markup: capabilities.iter().any(|capability| capability == "body-markup") })
}

async fn ask<T>(service: &str, question: impl Future<Output = zbus::Result<T>>) -> Option<T> {
    let answer = tokio::time::timeout(ANSWER_WITHIN, question).await.ok()?;
    answer.inspect_err(|error| tracing::debug!(%error, service, "not on the session bus")).ok()
}
