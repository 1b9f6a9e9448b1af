use std::{
    collections::{BTreeMap, HashSet},
    ops::Range,
};

use chrono::NaiveDate;
use sortie_api::*;
use sortie_engine::Engine;
use sortie_plan::{Dock, Serial, State, Timestamp, checked_instant, in_range};
use sortie_store::{Db, JobFilter, JobListing, fold};

use super::{Handle, drafts::site_of, filled};
use crate::{
    Station,
    bookings::{self, Diary, Holder, LONGEST_VIEW, Later, REACH},
    clock,
    failure::{Failure, Result},
    views,
};

type Docks = BTreeMap<Serial, Dock>;

impl Handle for GetCalendar {
    async fn handle(self, station: &Station) -> Result<CalendarView> {
        let during = checked_span(self.from, self.to)?;
        let zone = self.zone.map_or(Ok(sortie_zone::Tz::UTC), |zone| Dock::checked_zone(&zone))?;
        let most = in_range("most", self.most.unwrap_or(500).into(), 0..=5000)?;
        let (docks, states, search) = (self.docks, self.states, filled(self.search));
        let (from, to) = (Some(during.start), Some(during.end));
        let filter = JobFilter { docks, states, search, from, to, shown: true, ..JobFilter::default() };
        let look = move |db: &Db| {
            let docks: Docks = db.docks()?.into_iter().map(|dock| (dock.sn.clone(), dock)).collect();
            let is_wanted =
                |sn: &Serial| docks.contains_key(sn) && filter.docks.as_ref().is_none_or(|list| list.contains(sn));
            let all_later = bookings::later(db, &during, is_wanted)?;
            let later: Vec<_> =
                all_later.iter().filter(|later| !later.is_suspended && passes(later, &filter, &docks)).collect();
            let unstored = || later.iter().flat_map(|later| later.slots.iter().map(move |slot| (later, slot)));
            let tally = db.tally_jobs(&filter)?;
            let mut view = CalendarView { jobs: Vec::new(), later: Vec::new(), conflicts: Vec::new(), days: None };
            if tally.iter().map(|(_, _, count)| *count as usize).sum::<usize>() + unstored().count() > most as usize {
                let all = tally.into_iter().chain(unstored().map(|(_, slot)| (slot.begin, State::Planned, 1)));
                let flagged = db.list_jobs(&JobFilter { with_hazards: true, waiting: true, ..filter.clone() })?;
                let stored =
                    flagged.iter().filter(|it| it.blocking_hazard(clock::now().wall).is_some()).map(|it| it.job.begin);
                let blocked =
                    stored.chain(unstored().filter(|(later, slot)| later.is_blocked(slot)).map(|(_, slot)| slot.begin));
                let day_of = |time: Timestamp| time.with_timezone(&zone).date_naive();
                view.days =
                    Some(count_days(all.map(|(time, state, count)| (day_of(time), state, count)), blocked.map(day_of)));
                return Ok((Vec::new(), view));
            }
            let later_job =
                |(later @ Later { revision, launch, pace, .. }, slot): (&&Later, &sortie_plan::Slot)| LaterJob {
                    plan: revision.plan,
                    plan_name: revision.name.clone(),
                    dock: revision.dock.clone(),
                    dock_name: docks[&revision.dock].name.clone(),
                    zone: docks[&revision.dock].zone.name().to_owned(),
                    kind: views::kind_of(*launch),
                    begin: slot.begin,
                    end: slot.end,
                    pace: *pace,
                    blocked: later.is_blocked(slot),
                };
            view.later = unstored().map(later_job).collect();
            let listings = db.list_jobs(&filter)?;
            view.conflicts = flag(db, &listings, &all_later, &docks, &during)?;
            Ok((listings, view))
        };
        let (listings, view) = station.readers.read(look).await?;
        Ok(CalendarView { jobs: views::with_live_state(station, listings).await?, ..view })
    }
}

fn checked_span(from: Timestamp, to: Timestamp) -> Result<Range<Timestamp>> {
    let during = checked_instant("from", from)?..checked_instant("to", to)?;
    if during.is_empty() || to - from > LONGEST_VIEW {
        return Err(Failure::BadSpan { field: "to", days: LONGEST_VIEW.num_days() });
    }
    Ok(during)
}

fn passes(later: &Later, filter: &JobFilter, docks: &Docks) -> bool {
    let revision = &later.revision;
    let names = [&revision.name, &docks[&revision.dock].name, &later.route_name, revision.dock.as_str()];
    let is_named = |text: &String| names.iter().any(|name| fold(name).contains(&fold(text)));
    filter.states.as_ref().is_none_or(|states| states.contains(&State::Planned))
        && filter.search.as_ref().is_none_or(is_named)
}

fn count_days(
    counts: impl Iterator<Item = (NaiveDate, State, u32)>,
    blocked: impl Iterator<Item = NaiveDate>,
) -> Vec<DayCount> {
    let mut days = BTreeMap::new();
    for (day, state, count) in counts {
        let day = days.entry(day).or_insert_with(|| DayCount { day: day.to_string(), ..DayCount::default() });
        day.total += count;
        *match state {
            _ if state.is_waiting() => &mut day.waiting,
            _ if state.is_under_way() => &mut day.under_way,
            State::Succeeded => &mut day.succeeded,
            State::Canceled => &mut day.canceled,
            _ => &mut day.troubled,
        } += count;
    }
    for day in blocked {
        days.entry(day).and_modify(|day| day.blocked += 1);
    }
    days.into_values().collect()
}

/// A job that a filter hides is still in the way, so the docks' jobs are read afresh.
fn flag(
    db: &Db,
    shown: &[JobListing],
    later: &[Later],
    docks: &Docks,
    during: &Range<Timestamp>,
) -> sortie_store::Result<Vec<FlaggedJob>> {
    let waiting = shown.iter().map(|listing| &listing.job).filter(|job| job.state.is_waiting());
    let (ids, mut diaries): (HashSet<_>, BTreeMap<_, _>) =
        waiting.map(|job| (job.id, (job.dock.clone(), Diary::default()))).unzip();
    let (from, to) = (Some(during.start.max(clock::now().wall) - REACH), Some(during.end + REACH));
    let filter =
        JobFilter { docks: Some(diaries.keys().cloned().collect()), from, to, shown: true, ..JobFilter::default() };
    for listing in db.list_jobs(&filter)? {
        diaries.entry(listing.job.dock.clone()).and_modify(|diary| diary.add_job(&listing));
    }
    for later in later {
        diaries.entry(later.revision.dock.clone()).and_modify(|diary| diary.add_later(later));
    }
    let judged: Vec<_> = diaries.into_iter().filter_map(|(sn, diary)| Some(diary.judged(docks.get(&sn)?))).collect();
    let flagged = judged.iter().flat_map(|judged| judged.conflicts()).filter_map(|(_, holder, kind)| match holder {
        Holder::Job { id, .. } if ids.contains(&id) => Some(FlaggedJob { job: id, kind }),
        _ => None,
    });
    Ok(flagged.collect())
}

impl Handle for GetBackdrop {
    async fn handle(self, station: &Station) -> Result<Vec<Backdrop>> {
        let during = checked_span(self.from, self.to)?;
        let list = move |engine: &mut Engine, _| {
            self.dock.as_ref().map(|sn| engine.known(sn)).transpose()?;
            let wanted = engine.docks().filter(|state| self.dock.as_ref().is_none_or(|sn| *sn == state.dock.sn));
            Ok(wanted.map(|state| (state.dock.clone(), site_of(&state.readings))).collect::<Vec<_>>())
        };
        let docks = station.engine.call(list).await?;
        let draw = move |db: &Db| {
            let period = |span: Range<Timestamp>, name| Period { begin: span.start, end: span.end, name };
            let backdrop = |(dock, site): (Dock, Option<_>)| {
                let site = if site.is_some() { site } else { db.latest_revision(&dock.sn)?.map(|it| it.terms.site) };
                let nights = site.into_iter().flat_map(|site| site.nights(&during)).map(|night| period(night, None));
                let blackouts = dock.rules.blackouts.iter().flat_map(|blackout| {
                    let spans = blackout.periods(dock.zone, &during).into_iter();
                    spans.map(|span| period(span, Some(blackout.name().to_owned())))
                });
                Ok(Backdrop { nights: nights.collect(), blackouts: blackouts.collect(), dock: dock.sn })
            };
            docks.into_iter().map(backdrop).collect()
        };
        station.readers.read(draw).await
    }
}
