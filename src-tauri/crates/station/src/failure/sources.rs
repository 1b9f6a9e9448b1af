//! How the errors of docks, files and the crates below become failures.

use std::{io, path::Path};

use sortie_engine::EngineError;
use sortie_plan::Refusal;
use sortie_records::FileError;
use sortie_steps::Flaw;
use sortie_store::{FORMAT_VERSION, StoreError};

use super::Failure;
use crate::link::LinkFault;

impl Failure {
    pub(crate) fn dock_refused(code: u32) -> Failure {
        Failure::DockRefused { code, meaning: sortie_words::dji_code_text(code) }
    }

    /// With the kind of error alone, since a parser's message may quote the file.
    pub(crate) fn cannot_read(path: &Path, error: &io::Error) -> Failure {
        Failure::CannotReadFile { path: path.display().to_string(), detail: error.kind().to_string() }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Failure::Rule(refusal)
    }
}

impl From<Flaw> for Failure {
    fn from(flaw: Flaw) -> Self {
        Failure::BadStep { flaw: flaw.into() }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Failure::Sheet(error)
    }
}

impl From<LinkFault> for Failure {
    fn from(fault: LinkFault) -> Self {
        Failure::Link(fault)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::DiskFull => Failure::DiskFull,
            StoreError::ReadOnly => Failure::ReadOnly,
            StoreError::Damaged(detail) => Failure::DatabaseDamaged { detail },
            StoreError::Newer { found } => Failure::DatabaseNewer { found, known: FORMAT_VERSION },
            StoreError::Other(detail) => Failure::StorageFailed { detail },
        }
    }
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::Refused(refusal) => refusal.into(),
            EngineError::Steps(misfit) => Failure::Steps(misfit),
            EngineError::NoSuchPlan => Failure::NoSuchPlan,
            EngineError::NoSuchAlarm => Failure::NoSuchAlarm,
            EngineError::NoSuchJob => Failure::NoSuchJob,
            EngineError::NoSuchDock(sn) => Failure::NoSuchDock { field: "dock", value: sn.to_string() },
            EngineError::DockInFlight { name } => Failure::DockInFlight { dock: name },
            EngineError::Store(error) => error.into(),
            EngineError::NotSaved(error) => Failure::NotSaved { detail: error.to_string() },
        }
    }
}
