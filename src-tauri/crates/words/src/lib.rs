//! Sentences for the operator. Everything below the edge travels as typed values, and is put into words here.

mod alarm;
mod catalogue;
mod job;
mod language;

pub use catalogue::{advice, phrase, say, sentences};
pub use job::{
    Subject, Telling, advises_restart, cause_advice, cause_text, concern_text, dji_code_text, job_text, notice,
    waiting_text,
};
pub use language::Language;
