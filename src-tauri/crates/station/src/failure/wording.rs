//! How a failure becomes the API's error.

use serde_json::Value;
use sortie_api::ApiError;
use sortie_records::FileError;

use super::Failure;

impl Failure {
    pub(crate) fn message(self) -> String {
        ApiError::from(self).message
    }
}

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> ApiError {
        if let Failure::Relayed { error } = failure {
            return error;
        }
        if let Failure::InPlan { index, failure } = failure {
            let error = ApiError::from(*failure);
            let field =
                error.field.as_ref().map_or_else(|| format!("plans.{index}"), |field| format!("plans.{index}.{field}"));
            return ApiError { field: Some(field), ..error };
        }
        let mut values = serde_json::to_value(&failure).unwrap_or_default();
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let (kind, field) = (text(&values["kind"]).unwrap_or_default(), text(&values["field"]));
        if let Failure::BadStep { flaw } = &failure {
            let field = Some(format!("{}.{}", flaw.phase, flaw.place));
            return ApiError { code: kind, message: sortie_words::say("refusal-bad_step", flaw), field };
        }
        if let Failure::Route(error) = &failure {
            let message = sortie_words::phrase("route", error);
            return ApiError { code: format!("route_{kind}"), message, field: Some("file".into()) };
        }
        if let Failure::Geo(error) = &failure {
            let field = if kind.starts_with("area_") { "areas" } else { "file" };
            return ApiError { message: sortie_words::phrase("refusal", error), code: kind, field: Some(field.into()) };
        }
        if let Failure::Sheet(error) = &failure {
            if let FileError::CsvColumnMissing { column, .. } = error {
                values["label"] = sortie_words::say(&format!("column-{}", <&str>::from(column)), &()).into();
            }
            return ApiError {
                message: sortie_words::phrase("refusal", &values),
                code: kind,
                field: Some("file".into()),
            };
        }
        if let Some(field) = &field {
            values["label"] = sortie_words::say(&format!("field-{}", field.replace('.', "-")), &()).into();
        }
        ApiError { message: sortie_words::phrase("refusal", &values), code: kind, field }
    }
}

#[cfg(test)]
mod tests {
    use sortie_plan::{Cause, Obstacle, Refusal};
    use sortie_steps::Misfit;
    use strum::VariantNames;

    use super::*;
    use crate::{link::LinkFault, outreach::OutreachFault, web::ServerFault};

    #[test]
    fn every_failure_and_cause_has_its_sentence() {
        let families = [
            ("refusal", Failure::VARIANTS),
            ("refusal", Refusal::VARIANTS),
            ("refusal", LinkFault::VARIANTS),
            ("refusal", crate::maps::MapFault::VARIANTS),
            ("refusal", FileError::VARIANTS),
            ("refusal", ServerFault::VARIANTS),
            ("refusal", OutreachFault::VARIANTS),
            ("refusal", sortie_geo::GeoError::VARIANTS),
            ("warning", sortie_geo::Finding::VARIANTS),
            ("left-out", sortie_geo::Omission::VARIANTS),
            ("refusal", Misfit::VARIANTS),
            ("refusal", crate::team::TeamFault::VARIANTS),
            ("fault", sortie_steps::Fault::VARIANTS),
            ("trouble", sortie_steps::Trouble::VARIANTS),
            ("step", sortie_steps::Kind::NAMES),
            ("row", sortie_records::Problem::VARIANTS),
            ("concern", sortie_plan::Concern::VARIANTS),
            ("alarm", sortie_plan::Danger::VARIANTS),
            ("cause", Cause::VARIANTS),
            ("obstacle", Obstacle::VARIANTS),
            ("waiting", Obstacle::VARIANTS),
        ];
        let ids = families.iter().flat_map(|(family, kinds)| kinds.iter().map(move |kind| format!("{family}-{kind}")));
        let unworded: Vec<_> = ids.filter(|id| sortie_words::say(id, &()) == *id).collect();
        assert_eq!(
            unworded,
            [
                "refusal-relayed",
                "refusal-in_plan",
                "refusal-rule",
                "refusal-geo",
                "refusal-link",
                "refusal-route",
                "refusal-map",
                "refusal-sheet",
                "refusal-server",
                "refusal-outreach",
                "refusal-steps",
                "refusal-team"
            ],
            "these only wrap others"
        );
    }
}
