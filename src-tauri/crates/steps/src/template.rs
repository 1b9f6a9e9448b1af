//! `{{ expressions }}` in a step's inputs. Each value is escaped for where it is put.

use std::{collections::BTreeMap, sync::LazyLock};

use minijinja::{
    Environment, Error, ErrorKind, UndefinedBehavior, Value as Term, context, filters, tests, value::Serde,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use crate::{Facts, Place, Run, Step, StepState, Trouble};

/// Instructions for one template, which runs on the thread that launches.
const FUEL: u64 = 2_000;
const MAX_VALUE_BYTES: usize = 1 << 20;
const IN_URL: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// By name.
pub type Secrets = BTreeMap<String, String>;

/// Where a value is put.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    Text,
    Url,
    Form,
    Header,
    Markup,
}

/// The values that a step can see.
#[derive(Debug, Clone)]
pub struct Scope(Term);

impl Scope {
    pub fn new(facts: &Facts, previous: &Value) -> Scope {
        let Facts { job, dock, steps } = facts;
        Scope(context! { job => Serde(job), dock => Serde(dock), steps => Serde(steps), previous => Serde(previous) })
    }

    pub(crate) fn of(steps: &[Step], run: &Run, place: &Place) -> Scope {
        let mut facts = run.facts.clone().unwrap_or_default();
        facts.steps.extend(run.outputs(steps));
        let earlier = std::iter::successors(place.previous(), Place::previous);
        let previous = earlier.filter_map(|at| run.records.get(&at)).find(|it| it.state != StepState::Skipped);
        Scope::new(&facts, previous.map_or(&Value::Null, |record| &record.output))
    }

    /// A secret is the operator's own text, so in an address its slashes stay.
    pub(crate) fn with_secrets(&self, secrets: &Secrets) -> Scope {
        let secret =
            Term::from_pairs(secrets.iter().map(|(name, it)| (name.clone(), Term::from_safe_string(it.clone()))));
        Scope(context! { secret, ..self.0.clone() })
    }

    pub(crate) fn text(&self, template: &str, setting: Setting) -> Result<String, Trouble> {
        setting.environment().render_str(template, self.0.clone()).map_err(|error| trouble(template, &error))
    }

    /// Every string is a template. One that is a single expression keeps that value's type.
    pub(crate) fn json(&self, template: &Value) -> Result<Value, Trouble> {
        Ok(match template {
            Value::String(text) => match sole_expression(text) {
                Some(expression) => self.value(expression).map_err(|error| trouble(text, &error))?,
                None => self.text(text, Setting::Text)?.into(),
            },
            Value::Array(items) => items.iter().map(|item| self.json(item)).collect::<Result<_, _>>()?,
            Value::Object(fields) => {
                let field = |(name, value): (&String, _)| Ok((name.clone(), self.json(value)?));
                fields.iter().map(field).collect::<Result<_, _>>()?
            }
            other => other.clone(),
        })
    }

    fn value(&self, expression: &str) -> Result<Value, Error> {
        let value = Setting::Text.environment().compile_expression(expression)?.eval(self.0.clone())?;
        plain(&value)?;
        serde_json::to_value(&value).map_err(invalid)
    }
}

fn sole_expression(text: &str) -> Option<&str> {
    text.strip_prefix("{{")?.strip_suffix("}}").filter(|inner| !inner.contains("{{") && !inner.contains("}}"))
}

/// The dotted names that a template reads, or why it is no template.
pub(crate) fn references(template: &str) -> Result<Vec<String>, String> {
    let mut lenient = Setting::Text.environment().clone();
    lenient.set_undefined_behavior(UndefinedBehavior::Chainable);
    lenient.set_formatter(|_, _, _| Ok(()));
    let parsed = lenient.template_from_str(template).map_err(|error| describe(&error))?;
    // A misspelt filter shows only when it is run.
    let is_unknown = |error: &Error| matches!(error.kind(), ErrorKind::UnknownFilter | ErrorKind::UnknownTest);
    if let Some(error) = parsed.render(()).err().filter(is_unknown) {
        return Err(describe(&error));
    }
    let mut names = Vec::from_iter(parsed.undeclared_variables(true));
    names.sort();
    Ok(names)
}

pub(crate) fn url_escaped(text: &str) -> String {
    utf8_percent_encode(text, IN_URL).to_string()
}

impl Setting {
    fn environment(self) -> &'static Environment<'static> {
        use Setting::*;
        static ALL: LazyLock<[Environment; 5]> = LazyLock::new(|| [Text, Url, Form, Header, Markup].map(environment));
        &ALL[self as usize]
    }

    fn escape(self, value: &Term) -> Result<String, Error> {
        let text = plain(value)?;
        Ok(match self {
            Setting::Text => text,
            Setting::Url if value.is_safe() => text,
            // No escaping keeps these from climbing a path.
            Setting::Url if text == "." || text == ".." => return Err(invalid("a dot cannot go into an address")),
            Setting::Url | Setting::Form => url_escaped(&text),
            Setting::Header => utf8_percent_encode(&text, percent_encoding::CONTROLS).to_string(),
            Setting::Markup => quick_xml::escape::escape(&text).into_owned(),
        })
    }
}

/// Without the built-in filters that make a value as large as they are told to.
fn environment(setting: Setting) -> Environment<'static> {
    let mut environment = Environment::empty();
    macro_rules! add_filters {
        ($($name:ident)*) => { $(environment.add_filter(stringify!($name), filters::$name);)* };
    }
    add_filters!(abs default first float int join last length lower max min round string trim upper);
    environment.add_test("defined", tests::is_defined);
    environment.add_test("none", tests::is_none);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(FUEL));
    environment.set_formatter(move |out, _, value| Ok(out.write_str(&setting.escape(value)?)?));
    environment
}

fn plain(value: &Term) -> Result<String, Error> {
    let text = match value.as_str() {
        Some(text) => text.to_owned(),
        None if value.is_undefined() => return Err(ErrorKind::UndefinedError.into()),
        None if value.is_none() => String::new(),
        None => serde_json::to_string(value).map_err(invalid)?,
    };
    if text.len() > MAX_VALUE_BYTES { Err(invalid("a value is larger than 1 MiB")) } else { Ok(text) }
}

fn invalid(detail: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, detail.to_string())
}

fn describe(error: &Error) -> String {
    error.detail().map_or_else(|| error.kind().to_string(), str::to_owned)
}

/// Without the error's detail, which may quote a secret.
fn trouble(template: &str, error: &Error) -> Trouble {
    Trouble::Template { detail: format!("{}: {}", error.kind(), template.chars().take(200).collect::<String>()) }
}
