//! DJI's own words for its health alerts. Sortie may not ship them, so it reads `hms.json` from the data folder.

use std::{collections::HashMap, fs, path::Path};

use sortie_api::AlertView;
use sortie_plan::Alert;
use sortie_words::{Language, say};

/// By key, then by language.
#[derive(Default)]
pub(crate) struct AlertTexts(HashMap<String, HashMap<String, String>>);

impl AlertTexts {
    pub fn load(data: &Path) -> AlertTexts {
        let Ok(json) = fs::read(data.join("hms.json")) else { return AlertTexts::default() };
        let texts = serde_json::from_slice::<HashMap<String, _>>(&json)
            .inspect_err(|error| tracing::warn!(%error, "hms.json is not DJI's list of alerts"))
            .unwrap_or_default();
        AlertTexts(texts.into_iter().map(|(key, text)| (key.to_lowercase(), text)).collect())
    }

    /// The gravest first.
    pub fn views(&self, alerts: &[Alert]) -> Vec<AlertView> {
        let view = |alert: &Alert| AlertView {
            code: alert.code.clone(),
            level: alert.level,
            of_aircraft: alert.of_aircraft,
            text: self.text(alert),
        };
        let mut views: Vec<_> = alerts.iter().map(view).collect();
        views.sort_by_key(|view| std::cmp::Reverse(view.level));
        views
    }

    fn text(&self, alert: &Alert) -> Option<String> {
        let key = format!("{}_tip_{}", if alert.of_aircraft { "fpv" } else { "dock" }, alert.code.to_lowercase());
        let in_flight = alert.in_flight.then(|| self.0.get(&format!("{key}_in_the_sky"))).flatten();
        let texts = in_flight.or(self.0.get(&key))?;
        let language = match Language::in_use() {
            Language::English => "en",
            Language::SimplifiedChinese => "zh",
        };
        let text = texts.get(language).filter(|text| !text.is_empty()).or(texts.get("en"))?;
        let side = |sides: &[&str]| say(&format!("side-{}", sides[(alert.sensor as usize).min(sides.len() - 1)]), &());
        let blanks = [
            ("%alarmid", alert.code.clone()),
            ("%index", alert.sensor.saturating_add(1).to_string()),
            ("%component_index", alert.component.saturating_add(1).to_string()),
            ("%battery_index", side(&["left", "right"])),
            ("%dock_cover_index", side(&["left", "right"])),
            ("%charging_rod_index", side(&["front", "back", "left", "right"])),
        ];
        Some(blanks.iter().fold(text.clone(), |text, (blank, value)| text.replace(blank, value)))
    }
}
