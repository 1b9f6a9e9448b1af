//! Sentences for the operator. Everything below the edge travels as typed values, and is put into words here.

mod alarm;
mod catalogue;
mod job;
mod language;
mod notice;

pub use catalogue::sentences;
pub use job::advises_restart;
pub use language::Language;
pub use notice::{NoticeText, Subject};
