use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::Serialize;
use serde_json::Value;

pub(crate) const ENGLISH: &[&str] = &[
    include_str!("../text/en/dji-codes.ftl"),
    include_str!("../text/en/calendar.ftl"),
    include_str!("../text/en/computer.ftl"),
    include_str!("../text/en/docks.ftl"),
    include_str!("../text/en/jobs.ftl"),
    include_str!("../text/en/media.ftl"),
    include_str!("../text/en/records.ftl"),
    include_str!("../text/en/refusals.ftl"),
    include_str!("../text/en/routes.ftl"),
    include_str!("../text/en/shell.ftl"),
    include_str!("../text/en/station.ftl"),
];

/// Arguments that hold an enum's variant, which has words of its own under `<argument>-<variant>`.
const NAMED_ARGUMENTS: &[&str] = &["action", "mode", "state"];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle =
        FluentBundle::new_concurrent(vec!["en".parse::<unic_langid::LanguageIdentifier>().unwrap_or_default()]);
    // The marks around each value show as boxes in terminals and some notification daemons.
    bundle.set_use_isolating(false);
    for source in ENGLISH {
        let resource = FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

/// The message `id`, with the fields of `args` filled in.
pub fn say(id: &str, args: &impl Serialize) -> String {
    lookup(id, None, &to_value(args)).unwrap_or_else(|| id.to_owned())
}

/// The `.advice` of the message `id`, if it has one.
pub fn advice(id: &str, args: &impl Serialize) -> Option<String> {
    lookup(id, Some("advice"), &to_value(args))
}

/// The message `<family>-<kind>` for an enum that serde tags with `kind`.
pub fn phrase(family: &str, tagged: &impl Serialize) -> String {
    let value = to_value(tagged);
    say(&id_of(family, &value), &value)
}

pub(crate) fn id_of(family: &str, tagged: &Value) -> String {
    format!("{family}-{}", tagged["kind"].as_str().unwrap_or_default())
}

pub(crate) fn to_value(args: &impl Serialize) -> Value {
    serde_json::to_value(args).unwrap_or_default()
}

pub(crate) fn lookup(id: &str, attribute: Option<&str>, args: &Value) -> Option<String> {
    let message = BUNDLE.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let args: FluentArgs =
        args.as_object().into_iter().flatten().map(|(name, value)| (name, argument(name, value))).collect();
    Some(BUNDLE.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
}

fn argument<'a>(name: &str, value: &'a Value) -> FluentValue<'a> {
    match value {
        Value::String(variant) if NAMED_ARGUMENTS.contains(&name) => say(&format!("{name}-{variant}"), &()).into(),
        Value::String(text) => text.into(),
        Value::Number(number) => number.as_f64().unwrap_or_default().into(),
        Value::Object(_) => phrase(name, value).into(),
        Value::Bool(_) | Value::Null | Value::Array(_) => value.to_string().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_parses_and_names_no_message_twice() {
        let mut bundle = FluentBundle::new_concurrent(Vec::new());
        for source in ENGLISH {
            let resource = FluentResource::try_new((*source).to_owned()).map_err(|(_, errors)| errors).unwrap();
            bundle.add_resource(resource).unwrap();
        }
        assert!(bundle.has_message("cause-created"));
    }
}
