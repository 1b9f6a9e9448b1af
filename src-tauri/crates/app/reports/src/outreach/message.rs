//! The words and fields of a message.

use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use sortie_common::clock;
use sortie_i18n::{Language, NoticeText, Subject};
use sortie_notify::Message;
use sortie_plan::{JobId, Notice, Serial, Timestamp, plain_text};
use sortie_secrets::new_token;
use sortie_store::{Db, StoredNotice};
use sortie_zone::Tz;

use crate::notices::{notice_text, subject};

/// The webhook's body, but for its `text`.
#[derive(Default, Serialize)]
struct Fields {
    /// The same in every attempt, on every channel, and after a restart.
    id: String,
    event: String,
    at: Timestamp,
    station: String,
    title: String,
    body: String,
    dock: Option<Serial>,
    dock_name: Option<String>,
    job: Option<JobId>,
    plan_name: Option<String>,
    route_name: Option<String>,
    route_version: Option<u32>,
    alarm: Option<&'static str>,
    position: Option<(f64, f64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

pub(super) fn test(station: &str, language: Language) -> Message {
    let fields = Fields {
        id: new_token(),
        event: "test".into(),
        at: clock::now().wall,
        station: station.into(),
        title: language.say("outreach-test-title", &()),
        body: language.say("outreach-test-body", &()),
        ..Fields::default()
    };
    signed(fields, clock::local_zone(), language)
}

/// Any time in a warning is in the computer's zone.
pub(super) fn of_warning(code: String, body: String, at: Timestamp, station: &str, language: Language) -> Message {
    let fields = Fields {
        id: id_of(&format!("{station} {code} {}", at.timestamp_millis())),
        event: "warning".into(),
        at,
        station: station.into(),
        title: language.say("outreach-warning-title", &json!({"station": station})),
        body,
        warning: Some(code),
        ..Fields::default()
    };
    signed(fields, clock::local_zone(), language)
}

/// Its times are in its dock's zone, if it has a dock.
pub(super) fn of_notice(
    db: &Db,
    stored: &StoredNotice,
    station: &str,
    language: Language,
) -> sortie_store::Result<Message> {
    let notice = &stored.notice;
    let mut subject = subject(db, notice, stored.at)?;
    let listing = notice.job().map(|job| db.job_listing(job)).transpose()?.flatten();
    if let (None, Some(sn)) = (&listing, &subject.sn) {
        subject.zone = db.dock(sn)?.map_or(subject.zone, |dock| dock.zone);
    }
    let (text, zone) = (notice_text(db, notice, &subject, language)?, subject.zone);
    let (route_name, route_version) = listing.map(|listing| (listing.route_name, listing.route_version)).unzip();
    Ok(signed(Fields { route_name, route_version, ..fields_of(stored, subject, text, station) }, zone, language))
}

/// For when the database cannot be read.
pub(super) fn without_names(stored: &StoredNotice, station: &str, language: Language) -> Message {
    let (sn, zone) = (stored.notice.dock().cloned(), clock::local_zone());
    let dock = sn.as_ref().map_or("?", Serial::as_str).to_owned();
    let subject = Subject { plan: "?".into(), sn, dock, zone, begin: stored.at, route_origin: None };
    let text = language.notice(&stored.notice, &subject);
    signed(fields_of(stored, subject, text, station), zone, language)
}

fn fields_of(
    StoredNotice { id, at, notice }: &StoredNotice,
    subject: Subject,
    text: NoticeText,
    station: &str,
) -> Fields {
    let values = json!(notice);
    let word = |name: &str| values[name].as_str().unwrap_or_default();
    let alarm = if let Notice::Alarm { alarm } = notice { Some(alarm) } else { None };
    Fields {
        // The number alone would come again on another station, or after a restore.
        id: id_of(&format!("{id} {} {values}", at.timestamp_millis())),
        event: if let Notice::Job { .. } = notice { format!("job_{}", word("state")) } else { word("kind").into() },
        at: *at,
        station: station.into(),
        title: text.title,
        body: text.body,
        dock_name: subject.sn.is_some().then_some(subject.dock),
        dock: subject.sn,
        job: notice.job(),
        plan_name: notice.job().map(|_| subject.plan),
        alarm: alarm.map(|alarm| <&str>::from(&alarm.danger)),
        position: alarm.and_then(|alarm| alarm.position),
        ..Fields::default()
    }
}

/// `page` is where browsers reach this station, if they do.
pub(super) fn linked(mut message: Message, job: Option<JobId>, page: Option<&str>) -> Message {
    message.link = page.map(|page| job.map_or_else(|| format!("{page}/"), |job| format!("{page}/#job={job}")));
    message.fields.extend(message.link.clone().map(|link| ("url".to_owned(), link.into())));
    message
}

/// One post for as many of the first messages as `fits` allows, and their ids.
pub(super) fn combined(all: &[Message], fits: impl Fn(&Message) -> bool, language: Language) -> (Message, Vec<String>) {
    let (mut post, mut count) = (all.first().cloned().unwrap_or_default(), 1);
    for (index, last) in all.iter().enumerate().skip(1) {
        let earlier = all[..index].iter().map(Message::text);
        let texts = Vec::from_iter(earlier.chain([format!("{}\n{}", last.title, last.body)]));
        let title = language.say("outreach-combined-title", &json!({"count": index + 1, "alarms": last.is_alarm}));
        // They are of several jobs.
        let link = last.link.as_ref().and_then(|link| link.split('#').next()).map(str::to_owned);
        let longer = Message { title, body: format!("\n{}", texts.join("\n\n")), link, ..last.clone() };
        if !fits(&longer) {
            break;
        }
        (post, count) = (longer, index + 1);
    }
    (post, all.iter().take(count).map(|message| message.id.clone()).collect())
}

pub(super) fn time_of(message: &Message) -> Timestamp {
    message.fields.get("at").and_then(|at| Timestamp::deserialize(at).ok()).unwrap_or_default()
}

fn id_of(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..16])
}

/// The footer says where and when, since a message may arrive late. It names the zone of every time in the text.
fn signed(mut fields: Fields, zone: Tz, language: Language) -> Message {
    (fields.title, fields.body) = (plain_text(&fields.title).replace('\n', " "), plain_text(&fields.body));
    let time = fields.at.with_timezone(&zone).format("%F %T %:z").to_string();
    let footer =
        language.say("outreach-signature", &json!({"station": fields.station, "time": time, "zone": zone.name()}));
    Message {
        html: None,
        link: None,
        fields: json!(fields).as_object().cloned().unwrap_or_default(),
        is_alarm: fields.alarm.is_some(),
        id: fields.id,
        title: fields.title,
        body: fields.body,
        footer: plain_text(&footer),
    }
}
