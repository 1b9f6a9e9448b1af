//! Topics and messages of the DJI Cloud API. The only crate that knows wire names: it reads leniently and writes strictly.

mod field;
mod inbound;
mod outbound;
mod status;
mod topic;

pub use inbound::{Answer, Body, DecodeError, Inbound, Question, ReplyTo, decode};
pub use outbound::{Message, Outbound, Reply, RouteFile, Service, Task};
pub use status::{Status, Topology};
pub use topic::{Channel, SUBSCRIPTIONS};

/// The largest message that is read.
pub const MAX_PAYLOAD_BYTES: usize = 1 << 20;
