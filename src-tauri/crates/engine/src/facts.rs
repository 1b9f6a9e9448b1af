//! What a dock says of itself and its aircraft, and the part of that which outlasts a restart.

use std::time::Duration;

use sortie_dji::Topology;
use sortie_plan::{Alert, DockFacts, Now, Serial};
use sortie_store::StoreError;

use crate::{DockState, Engine};

/// An aircraft stays its dock's until that dock has not named it for this long.
const PAIRED_FOR: Duration = Duration::from_secs(60);

impl DockState {
    pub(crate) fn facts(&self) -> DockFacts {
        DockFacts {
            model: self.model,
            firmware: self.firmware.clone(),
            aircraft: self.aircraft.clone(),
            aircraft_kind: self.readings.aircraft_model.zip(self.readings.aircraft_variant),
            position: self.readings.latitude.zip(self.readings.longitude),
            height_m: self.readings.height_m,
        }
    }

    /// What it has reported, without the wandering of its position.
    pub fn known_facts(&self) -> &DockFacts {
        &self.stored_facts
    }

    /// Each sender's list is whole, and says nothing of the other's. A dock may repeat its aircraft's alerts.
    pub fn alerts(&self) -> Vec<Alert> {
        let repeats = |alert: &&Alert| self.aircraft_alerts.contains(alert);
        self.dock_alerts.iter().filter(|alert| !repeats(alert)).chain(&self.aircraft_alerts).cloned().collect()
    }
}

impl Engine {
    pub(crate) fn load_dock_facts(&mut self) -> Result<(), StoreError> {
        for (sn, facts) in self.db.dock_facts()? {
            let Some(state) = self.docks.get_mut(&sn) else { continue };
            (state.model, state.firmware) = (facts.model, facts.firmware.clone());
            (state.readings.aircraft_model, state.readings.aircraft_variant) = facts.aircraft_kind.unzip();
            (state.readings.latitude, state.readings.longitude) = facts.position.unzip();
            state.readings.height_m = facts.height_m;
            state.aircraft = facts.aircraft.clone();
            self.aircraft.extend(facts.aircraft.clone().map(|aircraft| (aircraft, sn)));
            state.stored_facts = facts;
        }
        Ok(())
    }

    pub(crate) fn keep_facts(&mut self, sn: &Serial) {
        let Some(state) = self.docks.get_mut(sn) else { return };
        let facts = state.facts();
        if !facts.agrees_with(&state.stored_facts) {
            state.stored_facts = facts;
            self.batch.dock_facts.insert(sn.clone());
            self.outbox.docks_changed = true;
            self.want_checks_of_dock(sn);
        }
    }

    /// Returns whether the dock may have restarted: it also announces itself when its aircraft switches on or off.
    pub(crate) fn topology_reported(&mut self, sn: &Serial, topology: Topology, now: Now) -> bool {
        self.aircraft_named(sn, topology.aircraft.clone(), now);
        let Some(state) = self.docks.get_mut(sn) else { return false };
        let is_on = topology.aircraft.is_some();
        state.model = topology.model.or(state.model);
        if let Some((model, variant)) = topology.aircraft_kind {
            (state.readings.aircraft_model, state.readings.aircraft_variant) = (Some(model), Some(variant));
        }
        state.aircraft_alerts.retain(|alert| is_on || !alert.in_flight);
        let has_switched = state.aircraft_is_on.replace(is_on) == Some(!is_on);
        self.outbox.docks_changed = true;
        self.keep_facts(sn);
        !has_switched
    }

    pub(crate) fn alerts_reported(&mut self, sn: &Serial, mut alerts: Vec<Alert>, by_aircraft: bool) {
        let Some(state) = self.docks.get_mut(sn) else { return };
        alerts.iter_mut().for_each(|alert| alert.of_aircraft |= by_aircraft);
        let list = if by_aircraft { &mut state.aircraft_alerts } else { &mut state.dock_alerts };
        self.outbox.docks_changed |= *list != alerts;
        *list = alerts;
    }

    /// The built-in broker lets a dock use its aircraft's topics, so no dock may name what is another's.
    pub(crate) fn aircraft_named(&mut self, sn: &Serial, aircraft: Option<Serial>, now: Now) {
        let Some(aircraft) = aircraft.filter(|aircraft| !self.docks.contains_key(aircraft)) else { return };
        if let Some(other_sn) = self.aircraft.get(&aircraft).filter(|&dock| dock != sn).cloned()
            && let Some(other) = self.docks.get_mut(&other_sn)
        {
            if other.aircraft_named_at.is_some_and(|named_at| now.since(named_at) < PAIRED_FOR) {
                return;
            }
            other.aircraft = None;
            self.keep_facts(&other_sn);
        }
        let Some(state) = self.docks.get_mut(sn) else { return };
        state.aircraft_named_at = Some(now.uptime);
        if state.aircraft.as_ref() != Some(&aircraft) {
            if let Some(former) = state.aircraft.replace(aircraft.clone()) {
                self.aircraft.remove(&former);
                (state.readings.aircraft_model, state.readings.aircraft_variant) = (None, None);
                state.aircraft_alerts.clear();
            }
            self.aircraft.insert(aircraft.clone(), sn.clone());
            self.outbox.pairings.push((sn.clone(), aircraft));
        }
    }
}
