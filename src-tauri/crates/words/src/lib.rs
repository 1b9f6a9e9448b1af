//! Sentences for the operator. Everything below the edge travels as typed values, and is put into words here.

mod alarm;
mod catalogue;
mod job;
mod language;
mod notice;

pub use catalogue::{advice, phrase, say, sentences};
pub use job::{
    advises_restart, blocked_text, cause_advice, cause_text, concern_text, dji_code_text, job_text, waiting_text,
};
pub use language::Language;
pub use notice::{Subject, Telling, notice};
