//! Reads plans from a spreadsheet's CSV, and writes CSV and iCalendar. Pure: no I/O, no clock and no sentences.

mod column;
mod date;
mod row;
mod table;
mod time;
mod write;

pub use column::Column;
pub use date::{DateOrder, DateReading};
pub use row::{Fault, PlanRow, Problem, Timing};
pub use table::{FileError, MAX_FILE_BYTES, MAX_ROWS, Sheet, read_plans};
pub use write::{Appointment, calendar, spreadsheet};

/// For comparing what people type: in lower case, with single spaces, and ASCII for its full-width forms.
pub fn folded(text: &str) -> String {
    let narrow = |character: char| match character {
        '！'..='～' => char::from_u32(character as u32 - 0xFEE0).unwrap_or(character),
        '−' | '–' | '‑' => '-',
        _ => character,
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().chars().map(narrow).collect()
}
