//! The HTTP faces of the station: the API for programs, and route files and uploads for docks.

mod api;
mod endpoint;
mod events;
mod extract;
mod files;
mod monitoring;
mod openapi;
mod paths;
mod route_files;
mod starts;

pub(crate) use api::listen;
pub(crate) use files::JSON_LINES;
pub use openapi::openapi;
pub(crate) use route_files::{ROUTE_FILES, serve_routes};
pub(crate) use starts::StartCounts;

async fn serve(listener: tokio::net::TcpListener, router: axum::Router) {
    use axum::serve::ListenerExt;
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    if let Err(error) = axum::serve(listener, router).await {
        tracing::error!(%error, "an HTTP server stopped");
    }
}
