//! Every way in which a request can fail.

mod sources;
mod wording;

use serde::Serialize;
use sortie_api::ApiError;
use sortie_plan::Refusal;
use sortie_records::FileError;
use sortie_steps::{Flaw, Misfit};
use sortie_wpml::ReadError;

use crate::{link::LinkFault, outreach::OutreachFault, web::ServerFault};

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// A variant's name is the error's code, and names its message among the refusals.
#[derive(Debug, Clone, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum Failure {
    // Any request
    BadRequest { detail: String },
    BadField { field: String, detail: String },
    Unauthorized,
    Forbidden,
    NoSuchPath,
    RequestTooLarge { most_mb: usize },
    TooManyStreams { most: usize },
    DemoOnly,
    Stopping,
    /// What another request, perhaps on another station, was told.
    Relayed { error: ApiError },

    // Plans and jobs
    NoSuchJob,
    NoSuchPlan,
    /// One of several plans, counted from 0, is at fault.
    InPlan { index: usize, failure: Box<Failure> },
    NotWaiting { state: sortie_plan::State },
    NoteTooLong { field: &'static str, most: usize },
    BadSpan { field: &'static str, days: i64 },
    TooManyLostFlights { most: usize },
    ControlRefused { meaning: String },
    ControlUnanswered,
    NoSuchAlarm,

    // Starts on demand
    NoSuchToken,
    TokenExists { field: &'static str },
    TooManyTokens { most: usize },
    BadKey { most: usize },
    TooManyStarts { most: u32 },

    // Steps and secrets
    /// Before a flight or after it, a step is badly written.
    BadStep { flaw: Box<Flaw> },
    NoSuchStep { field: &'static str },
    BadSecretName { field: &'static str },
    BadSecret { field: &'static str, least: usize, most: usize },
    TooManySecrets { most: usize },
    NoSuchSecret,
    KeyringUnavailable { detail: String },

    // Routes and their checks
    NoSuchRoute { field: &'static str, value: String },
    RouteInUse { jobs: u32 },
    RouteOnDemand { plan: String },
    BadDesign { detail: String },
    LossesNotAccepted { detail: String },
    NoSuchArea,
    NoSuchFinding { field: &'static str, value: String },
    ReasonTooLong { field: &'static str, most: usize },
    TooManyAreas { field: &'static str, most: usize },
    ElevationPathNotFull,

    // Docks
    NoSuchDock { field: &'static str, value: String },
    DockExists { field: &'static str, value: String },
    DockInFlight { dock: String },
    DockRefused { code: u32, meaning: String },
    DockUnanswered,
    CareFailed,
    BadLogChoice { most: usize },
    MessageLogUnreadable { detail: String },
    AlertTextsTooLarge { field: &'static str, most_mb: usize },
    AlertTextsNotJson { field: &'static str, line: usize, column: usize },
    NoAlertTexts { field: &'static str },
    CredentialTooLong { field: &'static str, most: usize },

    // Brokers and the network
    NoSuchBroker { field: &'static str, value: String },
    BrokerExists { field: &'static str, value: String },
    BuiltInIsFixed,
    NotOnBuiltIn,
    BrokerPortInUse { port: u16 },
    BadAddress { field: &'static str, value: String },
    BadHost { field: &'static str, value: String },
    CannotListen { address: String, detail: String },
    AddressChanged { old: String, new: String },
    AddressGone { old: String },

    // Files and the database
    CannotReadFile { path: String, detail: String },
    FolderInUse { folder: String },
    FolderNotWritable { folder: String, detail: String },
    DiskFull,
    ReadOnly,
    StorageFailed { detail: String },
    NotSaved { detail: String },
    DatabaseDamaged { detail: String },
    DatabaseNewer { found: u32, known: u32 },

    // Backups
    NoRoomForCopy { needed_mb: u64, free_mb: u64 },
    NoBackups { folder: String },
    NoSuchBackup { value: String },
    BackupDamaged { name: String, detail: String },
    RestoreWhileRunning { folder: String },

    // Live video
    NoStreamingServer,
    CameraOff,
    BadPushAddress { field: &'static str },
    BadPlayAddress { field: &'static str },
    BadStreamKey { field: &'static str },
    TooManyViewers { most: usize },

    // Media
    NoSuchMedia,
    BadMediaFolder { field: &'static str, detail: String },
    MediaFolderNotFull { field: &'static str },
    MediaFolderUnusable { folder: String, detail: String },
    MediaDiskLow { folder: String, free_gb: u64, reserve_gb: u32 },
    MediaDiskFull { folder: String, reserve_gb: u32 },
    BadStoreAddress { field: &'static str },
    BadStoreName { field: &'static str },
    MediaStoreUnreachable { detail: String },
    MediaStoreRefused { detail: String },

    // Spreadsheets
    ExportTooLarge { most: u32 },
    ImportTooLarge { field: &'static str, line: u32, most: u32 },
    AmbiguousDate { field: &'static str, line: u32, value: String },
    RowsHaveErrors { field: &'static str, rows: usize, line: u32, detail: String },
    ImportRefused { detail: String },

    // Families with codes of their own
    #[serde(untagged)]
    Rule(Refusal),
    #[serde(untagged)]
    Geo(sortie_geo::GeoError),
    #[serde(untagged)]
    Link(LinkFault),
    #[serde(untagged)]
    Route(ReadError),
    #[serde(untagged)]
    Map(crate::maps::MapFault),
    #[serde(untagged)]
    Sheet(FileError),
    #[serde(untagged)]
    Server(ServerFault),
    #[serde(untagged)]
    Outreach(OutreachFault),
    #[serde(untagged)]
    Steps(Misfit),
    #[serde(untagged)]
    Team(crate::team::TeamFault),
}
