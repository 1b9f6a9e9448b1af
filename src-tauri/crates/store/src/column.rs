//! How the plan crate's types are kept in columns.

use rusqlite::{
    Error, Result, ToSql,
    types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use sortie_plan::Timestamp;

pub(crate) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, target: Assign) -> Result<()> {
        let json = serde_json::to_string(&self.0).map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
        target.assign_transient_text(json)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(FromSqlError::other)
    }
}

/// A value that serde writes as one string, kept without the quotes.
pub(crate) struct Word<T>(pub T);

impl<T: Serialize> ToSql for Word<T> {
    fn to_sql(&self, target: Assign) -> Result<()> {
        match serde_json::to_value(&self.0) {
            Ok(Value::String(word)) => target.assign_transient_text(word),
            _ => Err(Error::ToSqlConversionFailure("not a string".into())),
        }
    }
}

impl<T: DeserializeOwned> FromSql for Word<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_value(value.as_str()?.into()).map(Word).map_err(FromSqlError::other)
    }
}

pub(crate) struct Millis(pub Timestamp);

impl ToSql for Millis {
    fn to_sql(&self, target: Assign) -> Result<()> {
        target.assign_int(self.0.timestamp_millis())
    }
}

impl FromSql for Millis {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let millis = value.as_i64()?;
        Timestamp::from_timestamp_millis(millis).map(Millis).ok_or(FromSqlError::OutOfRange(millis))
    }
}

/// Reads a row's columns from left to right.
pub(crate) struct Columns<'a> {
    row: &'a rusqlite::Row<'a>,
    index: usize,
}

impl<'a> Columns<'a> {
    pub fn of(row: &'a rusqlite::Row<'a>) -> Self {
        Columns { row, index: 0 }
    }

    pub fn plain<T: FromSql>(&mut self) -> Result<T> {
        self.index += 1;
        self.row.get(self.index - 1)
    }

    pub fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.plain().map(|Json(value)| value)
    }

    pub fn word<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.plain().map(|Word(value)| value)
    }

    pub fn time(&mut self) -> Result<Timestamp> {
        self.plain().map(|Millis(time)| time)
    }

    pub fn maybe_json<T: DeserializeOwned>(&mut self) -> Result<Option<T>> {
        Ok(self.plain::<Option<_>>()?.map(|Json(value)| value))
    }

    pub fn maybe_word<T: DeserializeOwned>(&mut self) -> Result<Option<T>> {
        Ok(self.plain::<Option<_>>()?.map(|Word(value)| value))
    }

    pub fn maybe_time(&mut self) -> Result<Option<Timestamp>> {
        Ok(self.plain::<Option<_>>()?.map(|Millis(time)| time))
    }
}
