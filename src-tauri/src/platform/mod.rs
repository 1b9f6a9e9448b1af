//! All that differs between Linux, Windows and macOS.

#[cfg(feature = "window")]
pub mod console;
#[cfg(feature = "window")]
pub mod desktop;
pub mod keyring;
#[cfg(feature = "window")]
pub mod login;
pub mod stop_signal;
pub mod time_service;
