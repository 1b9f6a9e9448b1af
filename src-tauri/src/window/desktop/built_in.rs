//! Windows and macOS, where the display, the tray and notifications are part of the system.

use super::NotificationService;

pub fn open_display() -> anyhow::Result<()> {
    Ok(())
}

pub fn can_make_tray_icon() -> bool {
    true
}

pub async fn has_tray_host() -> bool {
    true
}

pub async fn notification_service() -> Option<NotificationService> {
    Some(NotificationService { reads_markup: false })
}
