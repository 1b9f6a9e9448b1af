//! The paths whose bodies are files.

use axum::{
    Json,
    extract::{Request, State},
    http::{Uri, header},
    response::IntoResponse,
};
use serde::Deserialize;
use serde_json::json;
use sortie_api::*;

use super::extract::{self, Refused};
use crate::{Station, failure::Failure, handlers::parse};

pub(super) async fn export(State(station): State<Station>, uri: Uri) -> Result<impl IntoResponse, Refused> {
    let mut fields: serde_json::Map<_, _> = extract::query(&uri)?;
    fields.insert("file".into(), json!(uri.path().rsplit('/').next()));
    let ExportedFile { name, media_type, text } = station.call(parse::<Export>(fields.into())?).await?;
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(([(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, disposition)], text))
}

pub(super) async fn preview(State(station): State<Station>, request: Request) -> Result<Json<ImportPreview>, Refused> {
    let (file, date_order) = upload(request).await?;
    Ok(Json(station.call(PreviewImport { file, date_order }).await?))
}

pub(super) async fn import(State(station): State<Station>, request: Request) -> Result<Json<PlansCreated>, Refused> {
    let (file, date_order) = upload(request).await?;
    Ok(Json(station.call(ImportPlans { file, date_order }).await?))
}

async fn upload(request: Request) -> Result<(Vec<u8>, Option<DateOrder>), Failure> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Options {
        date_order: Option<DateOrder>,
    }
    let options = extract::query::<Options>(request.uri());
    // The body is read first: closing on unread bytes would reset the connection and lose the refusal.
    Ok((extract::body(request).await?.into(), options?.date_order))
}
