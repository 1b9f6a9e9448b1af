//! Paths for the API's requests.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State},
    http::Uri,
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post, put},
};
use serde::Deserialize;
use serde_json::Value;
use sortie_api::*;

use super::extract::{self, MAX_BODY_BYTES, Refused};
use crate::{
    ApiCard, Handle, Station,
    failure::Failure,
    handlers::parse,
    network::{LOOPBACK, Port},
    secrets::new_token,
};

const PORT: Port = Port { name: "api", usual: 8641 };

type Answered<T> = Result<Json<T>, Refused>;

pub(crate) async fn listen(station: &Station) -> Result<(ApiCard, impl Future<Output = ()> + use<>), Failure> {
    let taken = PORT.take(station, tokio::net::TcpListener::bind).await?;
    let card = ApiCard { url: format!("http://{LOOPBACK}:{}", taken.port), token: new_token() };
    let unknown = async || Refused::from(Failure::NoSuchPath);
    let router = paths()
        .fallback(unknown)
        .method_not_allowed_fallback(unknown)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::from(card.token.as_str()), authorize))
        .with_state(station.clone())
        .merge(super::monitoring::router(station))
        .merge(super::starts::router(station, Some(card.token.as_str().into())));
    Ok((card, super::serve(taken.listener, router)))
}

fn paths() -> Router<Station> {
    Router::new()
        .route("/v1/call", post(any_request))
        .route("/v1/station", get(call::<GetStation>))
        .route("/v1/clock/confirm", post(call::<ConfirmClock>))
        .route("/v1/backups", get(call::<ListBackups>).post(call::<CreateBackup>))
        .route("/v1/support-bundle", post(call::<CreateSupportBundle>))
        .route("/v1/restore/confirm", post(call::<ConfirmRestore>))
        .route("/v1/window/show", post(call::<ShowWindow>))
        .route("/v1/network", get(call::<GetNetwork>).put(call::<SetNetwork>))
        .route("/v1/notices", get(search::<ListNotices>))
        .route("/v1/brokers", get(call::<ListBrokers>).post(call::<AddBroker>))
        .route(
            "/v1/brokers/{name}",
            axum::routing::put(|station, request| nested::<UpdateBroker>(station, request, "broker"))
                .delete(call::<RemoveBroker>),
        )
        .route("/v1/docks", get(call::<ListDocks>).post(call::<AddDock>))
        .route(
            "/v1/docks/{sn}",
            axum::routing::patch(|station, request| nested::<UpdateDock>(station, request, "change"))
                .delete(call::<RemoveDock>),
        )
        .route("/v1/docks/{sn}/joining", get(call::<GetJoining>))
        .route("/v1/docks/{sn}/renew-password", post(call::<RenewDockPassword>))
        .route("/v1/docks/{sn}/hold", post(call::<HoldDock>))
        .route("/v1/docks/{sn}/release", post(call::<ReleaseDock>))
        .route("/v1/docks/{sn}/care", post(call::<StartCare>))
        .route("/v1/docks/{sn}/logs", get(call::<ListDockLogs>))
        .route("/v1/docks/{sn}/logs/fetch", get(call::<GetLogFetch>).post(call::<FetchLogs>))
        .route("/v1/docks/{sn}/logs/cancel", post(call::<CancelLogFetch>))
        .route("/v1/docks/{sn}/restart", post(call::<RestartDock>))
        .route("/v1/docks/{sn}/telemetry", get(call::<GetTelemetry>))
        .route("/v1/docks/{sn}/take", post(call::<TakeDock>))
        .route("/v1/team", get(call::<GetTeam>).post(call::<JoinTeam>).delete(call::<LeaveTeam>))
        .route("/v1/team/stations/{station}", axum::routing::delete(call::<ForgetStation>))
        .route("/v1/jobs/{id}/media/copy", post(call::<CopyJobMedia>))
        .route("/v1/alarms", get(call::<ListAlarms>))
        .route("/v1/alarms/{id}/acknowledge", post(acknowledge))
        .route("/v1/grounding", post(call::<SetGrounding>))
        .route("/v1/launch-notice", axum::routing::put(call::<SetLaunchNotice>))
        .nest("/v1/outreach", outreach_paths())
        .route("/v1/organisation", get(call::<GetOrganisation>).patch(call::<SetOrganisation>))
        .route("/v1/readiness", get(search::<ListReadiness>))
        .route("/v1/jobs/{id}/readiness", get(call::<GetReadiness>))
        .route("/v1/routes", get(call::<ListRoutes>).post(import_route))
        .route("/v1/routes/{id}", get(call::<GetRoute>).patch(call::<RenameRoute>).delete(call::<RemoveRoute>))
        .route("/v1/routes/{id}/impact", get(call::<RouteImpact>))
        .route("/v1/plans/follow-route", post(call::<FollowRoute>))
        .route("/v1/rehearsals", post(call::<Rehearse>))
        .route("/v1/routes/{id}/file", get(route_file))
        .route("/v1/routes/{id}/design", get(call::<GetDesign>))
        .route("/v1/routes/{id}/versions", get(call::<ListRouteVersions>))
        .route("/v1/designs", post(call::<SaveDesign>))
        .route("/v1/designs/preview", post(call::<PreviewDesign>))
        .route("/v1/plans", post(call::<CreatePlan>))
        .route("/v1/plans/preview", post(call::<PreviewPlan>))
        .route("/v1/plans/{id}", get(call::<GetPlan>))
        .route("/v1/plans/{id}/cancel", post(call::<CancelPlan>))
        .route("/v1/plans/batch", post(call::<CreatePlans>))
        .route("/v1/plans/{id}/suspend", post(call::<SuspendPlan>))
        .route("/v1/plans/{id}/resume", post(call::<ResumePlan>))
        .route("/v1/plans/{id}/store-job", post(call::<StoreLaterJob>))
        .route("/v1/calendar", post(call::<GetCalendar>))
        .route("/v1/backdrop", get(search::<GetBackdrop>))
        .route("/v1/language", get(call::<GetLanguage>).put(call::<SetLanguage>))
        .route("/v1/jobs/{id}/conflict", get(call::<GetConflict>))
        .route("/v1/jobs/{id}/mission", get(call::<GetMission>))
        .route("/v1/jobs/{id}/move", post(call::<MoveJob>))
        .route("/v1/jobs/{id}/resume-flight", post(call::<ResumeFlight>))
        .route("/v1/jobs", get(search::<ListJobs>))
        .route("/v1/jobs/{id}", get(call::<GetJob>))
        .route("/v1/jobs/{id}/history", get(call::<GetHistory>))
        .route("/v1/jobs/{id}/cancel", post(call::<CancelJob>))
        .route("/v1/jobs/{id}/pause", post(call::<PauseJob>))
        .route("/v1/jobs/{id}/resume", post(call::<ResumeJob>))
        .route("/v1/jobs/{id}/return-home", post(call::<ReturnHome>))
        .route("/v1/jobs/{id}/settle", post(call::<SettleJob>))
        .route("/v1/jobs/{id}/fly-again", post(call::<FlyAgain>))
        .route("/v1/jobs/{id}/steps", get(call::<GetSteps>))
        .route("/v1/jobs/{id}/steps/cancel", post(call::<CancelSteps>))
        .route("/v1/jobs/{id}/steps/{step}/retry", post(call::<RetryStep>))
        .route("/v1/jobs/{id}/approve", post(call::<ApproveJob>))
        .route("/v1/jobs/{id}/reject", post(call::<RejectJob>))
        .route("/v1/approvals", get(call::<ListApprovals>))
        .route("/v1/steps/test", post(call::<TestStep>))
        .route("/v1/steps/settings", get(call::<GetStepSettings>).put(call::<SetStepWorkers>))
        .route("/v1/steps/secrets/{name}", put(call::<SetStepSecret>).delete(call::<RemoveStepSecret>))
        .route("/v1/plans/on-demand", get(call::<ListPlansOnDemand>))
        .route("/v1/tokens", get(call::<ListTokens>).post(call::<CreateToken>))
        .route("/v1/tokens/{name}", axum::routing::delete(call::<RemoveToken>))
        .route("/v1/events", get(super::events::stream))
        .route("/v1/jobs/{id}/media", get(call::<GetJobMedia>))
        .route("/v1/jobs/{id}/track", get(call::<GetTrack>))
        .route("/v1/streaming", get(call::<GetStreaming>).put(call::<SetStreaming>))
        .route("/v1/docks/{sn}/video/{camera}/watch", post(call::<WatchVideo>))
        .route("/v1/docks/{sn}/video/{camera}/leave", post(call::<LeaveVideo>))
        .route("/v1/pilot", get(call::<GetPilot>).put(call::<SetPilot>))
        .route("/v1/flights", get(search::<ListFlights>))
        .route("/v1/flights/docks", get(search::<ListDockFigures>))
        .route("/v1/audit", get(search::<ListAudit>))
        .route("/v1/export/{file}", get(super::records::export))
        .route("/v1/import", post(super::records::import))
        .route("/v1/import/preview", post(super::records::preview))
        .route("/v1/media/thumbnail", get(search::<GetThumbnail>))
        .route("/v1/media/settings", get(call::<GetMediaSettings>).put(call::<SetMediaSettings>))
        .route("/v1/media/test-store", post(call::<TestMediaStore>))
}

fn outreach_paths() -> Router<Station> {
    Router::new()
        .route("/", get(call::<GetOutreach>))
        .route("/webhook", put(|station, request| nested::<SetWebhook>(station, request, "webhook")))
        .route("/webhook/test", post(|station, request| nested::<TestWebhook>(station, request, "webhook")))
        .route("/email", put(|station, request| nested::<SetEmail>(station, request, "email")))
        .route("/email/test", post(|station, request| nested::<TestEmail>(station, request, "email")))
        .route("/heartbeat", put(|station, request| nested::<SetHeartbeat>(station, request, "heartbeat")))
        .route("/heartbeat/test", post(|station, request| nested::<TestHeartbeat>(station, request, "heartbeat")))
        .route("/{channel}/off", post(call::<TurnOffOutreach>))
        .route("/{channel}/discard", post(call::<DiscardBacklog>))
}

async fn authorize(State(token): State<Arc<str>>, request: Request, next: Next) -> Result<Response, Refused> {
    if extract::bears(request.headers(), &token) {
        Ok(next.run(request).await)
    } else {
        Err(Failure::Unauthorized.into())
    }
}

async fn call<R: Handle>(State(station): State<Station>, request: Request) -> Answered<R::Answer> {
    Ok(Json(station.call(parse::<R>(extract::fields(request, None).await?)?).await?))
}

async fn nested<R: Handle>(State(station): State<Station>, request: Request, name: &str) -> Answered<R::Answer> {
    Ok(Json(station.call(parse::<R>(extract::fields(request, Some(name)).await?)?).await?))
}

async fn search<R: Handle>(State(station): State<Station>, uri: Uri) -> Answered<R::Answer> {
    Ok(Json(station.call(extract::query::<R>(&uri)?).await?))
}

async fn any_request(State(station): State<Station>, request: Request) -> Answered<Value> {
    Ok(Json(station.call_json(extract::fields(request, None).await?).await?))
}

async fn acknowledge(State(station): State<Station>, request: Request) -> Answered<AlarmView> {
    let fields = extract::fields(request, None).await?;
    let id = fields["id"].as_str().and_then(|id| id.parse().ok()).ok_or(Failure::NoSuchAlarm)?;
    Ok(Json(station.call(AcknowledgeAlarm { id }).await?))
}

async fn route_file(station: State<Station>, request: Request) -> Result<impl IntoResponse, Refused> {
    let Json(exported) = call::<GetRouteFile>(station, request).await?;
    Ok(([(axum::http::header::CONTENT_TYPE, "application/vnd.google-earth.kmz")], exported.file))
}

async fn import_route(State(station): State<Station>, request: Request) -> Answered<RouteView> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Named {
        name: String,
    }
    let named = extract::query(request.uri());
    // The body is read first: closing on unread bytes would reset the connection and lose the refusal.
    let file = extract::body(request).await?.into();
    let Named { name } = named?;
    Ok(Json(station.call(ImportRoute { name, file }).await?))
}
