//! What this desktop offers. Tauri cannot say: with no tray or notification service, it reports success.

#[cfg(not(target_os = "linux"))]
mod built_in;
#[cfg(target_os = "linux")]
mod linux;

#[cfg(not(target_os = "linux"))]
pub use built_in::*;
#[cfg(target_os = "linux")]
pub use linux::*;

pub struct NotificationService {
    /// Whether a notification's body is read as markup. Its title never is.
    pub reads_markup: bool,
}
