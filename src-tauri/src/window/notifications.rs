//! Shows each notice on the desktop, whatever has become of the page.

use sortie_api::{Event, ListNotices, NoticeView};
use sortie_plan::Timestamp;
use sortie_station::Station;
use tauri::AppHandle;
use tauri_plugin_notification::NotificationExt;
use tokio::sync::broadcast::error::RecvError;

use super::desktop;

/// Announces every notice that is made after `opened`, once.
pub async fn announce_notices(app: AppHandle, station: Station, opened: Timestamp) {
    let mut events = station.events();
    let mut last_announced = None;
    // Jobs missed while Sortie was off are noticed as the station starts, before anyone listens.
    let mut notices = stored_since(&station, opened).await;
    loop {
        for notice in notices {
            if last_announced < Some(notice.id) {
                last_announced = Some(notice.id);
                announce(&app, notice).await;
            }
        }
        notices = match events.recv().await {
            Ok(Event::Notice { notice }) => vec![notice],
            Ok(Event::Everything) | Err(RecvError::Lagged(_)) => stored_since(&station, opened).await,
            Ok(_) => Vec::new(),
            Err(RecvError::Closed) => return,
        };
    }
}

/// Oldest first.
async fn stored_since(station: &Station, since: Timestamp) -> Vec<NoticeView> {
    match station.call(ListNotices::default()).await {
        Ok(notices) => notices.into_iter().rev().filter(|notice| notice.at >= since).collect(),
        Err(error) => {
            tracing::warn!(%error, "cannot list the notices to announce");
            Vec::new()
        }
    }
}

async fn announce(app: &AppHandle, notice: NoticeView) {
    // A service that does not answer now may still show the notification later, and most read markup.
    let reads_markup = desktop::notification_service().await.is_none_or(|service| service.reads_markup);
    let body = if reads_markup { escape_markup(&notice.body) } else { notice.body };
    if let Err(error) = app.notification().builder().title(notice.title).body(body).show() {
        tracing::warn!(%error, "cannot show a notification");
    }
}

fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_in_a_name_stays_text() {
        assert_eq!(super::escape_markup("<img src=x> R&D &lt;"), "&lt;img src=x&gt; R&amp;D &amp;lt;");
    }
}
