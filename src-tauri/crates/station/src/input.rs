//! Reading and tidying what comes from a form, a file or a server.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::failure::Failure;

pub(crate) fn parse<T: DeserializeOwned>(value: Value) -> Result<T, Failure> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let detail = shortened(&error.inner().to_string());
        match error.path().iter().next() {
            Some(_) => Failure::BadField { field: shortened(&error.path().to_string()), detail },
            None => Failure::BadRequest { detail },
        }
    })
}

/// A parser's message quotes the input, however long.
pub(crate) fn shortened(detail: &str) -> String {
    detail.chars().take(300).collect()
}

/// A form sends an empty field where a program leaves it out.
pub(crate) fn filled(text: Option<String>) -> Option<String> {
    text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// A file manager copies a path in quotation marks.
pub(crate) fn pasted_path(text: &str) -> String {
    text.trim().trim_matches('"').to_owned()
}

/// Whether a key can go into a URL as it is.
pub(crate) fn is_url_key(text: &str, most_bytes: usize) -> bool {
    text.len() <= most_bytes && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.~%=+".contains(c))
}
