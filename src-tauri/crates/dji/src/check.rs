//! A prepare and an undo that belong to no job, for trying a dock without flying.

use serde_json::Value;
use sortie_plan::{JobId, Serial, Timestamp};
use uuid::Uuid;

use crate::{Message, Order, Outbound, Service, Task};

/// The method by which a dock asks where to upload.
pub const STORAGE_REQUEST: &str = "storage_config_get";
/// The method by which a dock says that it has uploaded a file.
pub const UPLOAD_REPORT: &str = "file_upload_callback";

impl Order {
    pub fn prepare(dock: &Serial, task: Task) -> Order {
        Order { method: "flighttask_prepare", data: data_of(dock, Service::Prepare(Box::new(task))) }
    }

    pub fn undo(dock: &Serial, flight: JobId) -> Order {
        Order { method: "flighttask_undo", data: data_of(dock, Service::Undo(flight)) }
    }
}

/// Taken from the message that a job would send, so that the two cannot differ.
fn data_of(dock: &Serial, service: Service) -> Value {
    let message = Outbound { sn: dock.clone(), message: Message::Command { tid: Uuid::nil(), service } };
    serde_json::from_str::<Value>(&message.payload(Timestamp::default())).unwrap_or_default()["data"].take()
}
