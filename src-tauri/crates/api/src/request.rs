use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::*;

/// A request, with the type of its answer.
pub trait Call: Into<Request> + Serialize + DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &'static str;
    type Answer: Serialize + DeserializeOwned + JsonSchema + Send;
}

/// Hands the list of all requests to another macro, so that it stands here alone.
#[macro_export]
macro_rules! with_requests {
    ($macro:ident) => {
        $macro! {
            GetStation -> StationView,
            ConfirmClock -> StationView,
            ShowWindow -> WindowShown,
            GetLanguage -> LanguageView,
            SetLanguage -> LanguageView,
            GetNetwork -> NetworkView,
            SetNetwork -> NetworkView,
            ListNotices -> Vec<NoticeView>,
            MarkNoticesRead -> (),
            ListBackups -> Vec<BackupView>,
            CreateBackup -> BackupView,
            ConfirmRestore -> StationView,
            CreateSupportBundle -> SupportBundle,
            ListBrokers -> Vec<BrokerView>,
            AddBroker -> BrokerView,
            UpdateBroker -> BrokerView,
            RemoveBroker -> (),
            TestBroker -> (),
            BrokerImpact -> Impact,
            ListDocks -> Vec<DockView>,
            AddDock -> DockView,
            UpdateDock -> DockView,
            RemoveDock -> (),
            DockImpact -> Impact,
            GetOrganisation -> OrganisationView,
            SetOrganisation -> OrganisationView,
            GetJoining -> JoiningView,
            RenewDockPassword -> JoiningView,
            ListReadiness -> Vec<Readiness>,
            GetReadiness -> Readiness,
            ListAlarms -> Vec<AlarmView>,
            AcknowledgeAlarm -> AlarmView,
            SetGrounding -> StationView,
            SetLaunchNotice -> StationView,
            HoldDock -> DockView,
            ReleaseDock -> DockView,
            StartCare -> DockView,
            ListDockLogs -> DockLogs,
            FetchLogs -> LogFetchView,
            GetLogFetch -> LogFetchView,
            CancelLogFetch -> LogFetchView,
            RestartDock -> DockView,
            CheckDock -> DockCheck,
            ListDockMessages -> DockMessages,
            ExportDockMessages -> ExportedFile,
            GetAlertTexts -> AlertTextsView,
            ImportAlertTexts -> AlertTextsView,
            GetTelemetry -> TelemetryView,
            GetTeam -> Option<TeamView>,
            JoinTeam -> TeamView,
            LeaveTeam -> (),
            ForgetStation -> TeamView,
            TakeDock -> DockView,
            HandOverDock -> (),
            GetMediaPiece -> MediaPiece,
            CopyJobMedia -> MediaCopied,
            ListZones -> Vec<String>,
            GetZoneOffsets -> ZoneOffsets,
            ListRoutes -> Vec<RouteView>,
            GetRoute -> RouteDetail,
            ImportRoute -> RouteView,
            RenameRoute -> RouteView,
            RemoveRoute -> (),
            RouteImpact -> RouteUse,
            FollowRoute -> RouteFollowed,
            Rehearse -> JobView,
            GetRouteFile -> ExportedRoute,
            PreviewDesign -> DesignPreview,
            SaveDesign -> RouteView,
            GetDesign -> DesignView,
            ListRouteVersions -> Vec<RouteView>,
            PreviewPlan -> PlanPreview,
            CreatePlan -> PlanCreated,
            ListPlans -> Vec<PlanView>,
            ListPlanSummaries -> PlanSummaries,
            GetPlan -> PlanView,
            GetPlanToEdit -> PlanView,
            CancelPlan -> PlanCanceled,
            CreatePlans -> PlansCreated,
            SuspendPlan -> PlanView,
            ResumePlan -> PlanView,
            StoreLaterJob -> JobView,
            GetCalendar -> CalendarView,
            GetBackdrop -> Vec<Backdrop>,
            GetConflict -> Option<Conflict>,
            GetFreeSlot -> FreeSlot,
            PreviewReplan -> Replan,
            SkipJobs -> ChangedJobs,
            RestoreJobs -> ChangedJobs,
            MoveJobs -> ChangedJobs,
            MoveJob -> JobView,
            ResumeFlight -> JobView,
            GetMission -> Vec<JobView>,
            ListJobs -> Vec<JobView>,
            GetJob -> JobView,
            GetHistory -> Vec<HistoryEntry>,
            CancelJob -> JobView,
            PauseJob -> JobView,
            ResumeJob -> JobView,
            ReturnHome -> JobView,
            SettleJob -> JobView,
            FlyAgain -> JobView,
            GetSteps -> JobSteps,
            ListApprovals -> Vec<ApprovalView>,
            ApproveJob -> JobView,
            RejectJob -> JobView,
            RetryStep -> JobSteps,
            CancelSteps -> JobSteps,
            TestStep -> StepView,
            GetStepSettings -> StepSettingsView,
            SetStepWorkers -> StepSettingsView,
            SetStepSecret -> StepSettingsView,
            RemoveStepSecret -> StepSettingsView,
            ListPlansOnDemand -> Vec<PlanView>,
            StartPlan -> JobView,
            ListTokens -> Vec<TokenView>,
            CreateToken -> NewToken,
            RemoveToken -> (),
            GetJobMedia -> JobMedia,
            GetTrack -> TrackView,
            GetThumbnail -> Thumbnail,
            GetMediaSettings -> MediaSettingsView,
            SetMediaSettings -> MediaSettingsView,
            TestMediaStore -> (),
            GetMaps -> MapsView,
            AddMapFile -> MapsView,
            RemoveMapFile -> MapsView,
            SetOnlineMap -> MapsView,
            GetMapTile -> MapTile,
            GetStreaming -> StreamingView,
            SetStreaming -> StreamingView,
            WatchVideo -> VideoView,
            LeaveVideo -> (),
            GetOutreach -> OutreachView,
            SetWebhook -> OutreachView,
            SetEmail -> OutreachView,
            SetHeartbeat -> OutreachView,
            TestWebhook -> (),
            TestEmail -> (),
            TestHeartbeat -> (),
            TurnOffOutreach -> OutreachView,
            DiscardBacklog -> OutreachView,
            ReadShapes -> Vec<ShapeView>,
            ReadShapeFile -> ShapeFile,
            ListAreas -> Vec<AreaView>,
            AddAreas -> Vec<AreaView>,
            RenameArea -> (),
            RemoveArea -> (),
            ListDockAreas -> Vec<DockAreas>,
            ReplaceDockAreas -> DockAreas,
            GetCheckSettings -> CheckSettingsView,
            SetCheckSettings -> CheckSettingsView,
            CheckRoute -> RouteCheck,
            CheckDesign -> RouteCheck,
            PreviewChecks -> Vec<BlockedPlan>,
            AcceptFindings -> PlanView,
            GetPilot -> PilotView,
            SetPilot -> PilotView,
            ListFlights -> Vec<FlightView>,
            ListDockFigures -> Vec<DockFigures>,
            ListAudit -> Vec<AuditEntry>,
            Export -> ExportedFile,
            PreviewImport -> ImportPreview,
            ImportPlans -> PlansCreated,
        }
    };
}

fn envelope<R: Call>(schemas: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "title": R::NAME,
        "type": "object",
        "properties": {"method": {"const": R::NAME}, "params": schemas.subschema_for::<R>()},
        "required": ["method"],
        "additionalProperties": false,
        "x-answer": schemas.subschema_for::<R::Answer>(),
    })
}

macro_rules! declare {
    ($($name:ident -> $answer:ty,)*) => {
        /// Any request: `{"method": "GetJob", "params": {…}}` in JSON.
        #[derive(Clone, Serialize, Deserialize)]
        #[serde(tag = "method", content = "params")]
        pub enum Request {
            $($name($name),)*
        }

        /// The schema of `Request`, with the answer to each.
        pub fn any_request_schema(schemas: &mut SchemaGenerator) -> Schema {
            json_schema!({"oneOf": vec![$(envelope::<$name>(schemas),)*]})
        }

        $(
            impl Call for $name {
                const NAME: &'static str = stringify!($name);
                type Answer = $answer;
            }

            impl From<$name> for Request {
                fn from(request: $name) -> Request {
                    Request::$name(request)
                }
            }
        )*
    };
}

with_requests!(declare);
