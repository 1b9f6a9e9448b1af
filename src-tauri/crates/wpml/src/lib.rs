//! Reads and writes DJI route files: WPML documents in a `.kmz` archive.

mod aircraft;
mod archive;
mod error;
mod limits;
mod measure;
mod route;
mod waylines;
mod write;
mod xml;

pub use aircraft::Aircraft;
pub use archive::read;
pub use error::ReadError;
pub use limits::*;
pub use route::{HeightMode, Route, SignalLossAction, Timing, Wayline, Waypoint};
pub use write::write;
