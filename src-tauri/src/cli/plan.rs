//! `sortie plan`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::{Value, json};
use sortie_api::*;
use sortie_plan::{PlanId, Slot};
use sortie_words::say;

use super::{
    Context, Exit,
    exit::refusal,
    help, input, job, lookup,
    output::{self, or_empty, sentence},
    plan_options::PlanOptions,
    watch,
};

/// Of a longer plan, people are shown only the first.
const JOBS_SHOWN: usize = 20;

#[derive(Subcommand)]
pub enum Command {
    #[command(about = help("plan-list"))]
    List,
    #[command(about = help("plan-show"))]
    Show(Id),
    #[command(about = help("plan-add"))]
    Add {
        #[command(flatten)]
        options: Box<PlanOptions>,
        #[command(flatten)]
        manner: Manner,
    },
    #[command(about = help("plan-load"))]
    Load {
        #[arg(help = help("plan-file"))]
        file: PathBuf,
        #[command(flatten)]
        manner: Manner,
    },
    #[command(about = help("plan-start"))]
    Start(Id),
    #[command(about = help("plan-suspend"))]
    Suspend(Id),
    #[command(about = help("plan-resume"))]
    Resume(Id),
    #[command(about = help("plan-cancel"))]
    Cancel(Id),
}

#[derive(Args)]
pub struct Id {
    #[arg(help = help("which-plan"))]
    plan: PlanId,
}

#[derive(Args)]
pub struct Manner {
    #[arg(long, help = help("plan-preview"))]
    preview: bool,
    #[arg(long, conflicts_with = "preview", help = help("plan-watch"))]
    watch: bool,
}

impl Command {
    pub(super) fn run(self, context: &Context) -> anyhow::Result<Exit> {
        let Context { station, out, .. } = context;
        match self {
            Command::Add { options, manner } => return create(options.into_plan(station)?, &manner, context),
            Command::Load { file, manner } => {
                let plan = serde_json::from_str(&input::text(&file)?).map_err(|error| {
                    refusal("bad_plan_file", &json!({"path": file.display().to_string(), "detail": error.to_string()}))
                });
                return create(plan?, &manner, context);
            }
            Command::List => out.show(&station.call(ListPlans {})?, |plans| table(plans))?,
            Command::Show(Id { plan }) => out.show(&station.call(GetPlan { id: plan })?, details)?,
            Command::Start(Id { plan }) => {
                out.show(&station.call(StartPlan { id: plan, key: None, caller: None })?, job::details)?;
            }
            Command::Suspend(Id { plan }) => out.show(&station.call(SuspendPlan { id: plan })?, details)?,
            Command::Resume(Id { plan }) => out.show(&station.call(ResumePlan { id: plan })?, details)?,
            Command::Cancel(Id { plan }) => {
                out.show(&station.call(CancelPlan { id: plan, from: None })?, |it| say("cli-plan-cancelled", it))?;
            }
        }
        Ok(Exit::Done)
    }
}

fn create(plan: CreatePlan, manner: &Manner, context: &Context) -> anyhow::Result<Exit> {
    let Context { station, out, .. } = context;
    if manner.preview {
        let zone = lookup::dock(station, &plan.dock)?.zone;
        out.show(&station.call(PreviewPlan(plan))?, |preview| {
            let row =
                |slot: &Slot| [Some(slot.begin), slot.end].map(|at| or_empty(at.map(|at| output::time_in(&zone, at))));
            let slots = output::table(["time", "until"], preview.jobs.iter().take(JOBS_SHOWN).map(row), "cli-no-jobs");
            let summary = say("cli-plan-previewed", &json!({"jobs": preview.jobs.len()}));
            outcome([summary, slots], preview.jobs.len(), &preview.skipped, &preview.warnings)
        })?;
        return Ok(Exit::Done);
    }
    let created = station.call(plan)?;
    out.show(&created, |PlanCreated { id, jobs, skipped, warnings, .. }| {
        let summary = say("cli-plan-created", &json!({"id": id, "jobs": jobs.len()}));
        outcome([summary, job::table(&jobs[..jobs.len().min(JOBS_SHOWN)])], jobs.len(), skipped, warnings)
    })?;
    match created.jobs.first() {
        Some(first) if manner.watch => watch::follow(first.id, context),
        _ => Ok(Exit::Done),
    }
}

fn outcome(head: [String; 2], jobs: usize, skipped: &[Slot], warnings: &[Warning]) -> String {
    let more = (jobs > JOBS_SHOWN).then(|| say("cli-more-jobs", &json!({"count": jobs - JOBS_SHOWN})));
    let skipped = (!skipped.is_empty()).then(|| say("cli-skipped", &json!({"count": skipped.len()})));
    let warnings = warnings.iter().map(|warning| sentence("cli-warning", warning));
    head.into_iter().chain(more).chain(skipped).chain(warnings).collect::<Vec<_>>().join("\n")
}

fn table(plans: &[PlanView]) -> String {
    let row =
        |plan: &PlanView| [plan.id.to_string(), plan.name.clone(), plan.dock.to_string(), kind(plan), ahead(plan)];
    output::table(["id", "name", "dock", "kind", "ahead"], plans.iter().map(row), "cli-no-plans")
}

fn details(plan: &PlanView) -> String {
    let if_any = |value: Value| if [json!({}), json!([])].contains(&value) { String::new() } else { value.to_string() };
    output::fields([
        ("name", plan.name.clone()),
        ("id", plan.id.to_string()),
        ("dock", plan.dock.to_string()),
        ("route", plan.route.0.clone()),
        ("kind", kind(plan)),
        ("trigger", json!(plan.trigger).to_string()),
        ("ahead", ahead(plan)),
        ("rth-altitude", format!("{} m", plan.rth_altitude)),
        ("limits", if_any(json!(plan.limits))),
        ("before", if_any(json!(plan.before))),
        ("after", if_any(json!(plan.after))),
    ])
}

fn kind(plan: &PlanView) -> String {
    say(&format!("cli-trigger-{}", output::word(&json!(plan.trigger)["kind"])), &())
}

fn ahead(plan: &PlanView) -> String {
    match plan.future_jobs {
        _ if plan.suspended => say("cli-suspended", &()),
        count if plan.endless => format!("{count}+"),
        count => count.to_string(),
    }
}
