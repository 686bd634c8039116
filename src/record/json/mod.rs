//! JSON as people type it. Errors keep their place, and a change keeps the rest of the text.

mod edit;
mod lenient;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ParseStringErrorKind, ast};
pub use lenient::{Misfit, PathStep, from_value};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{JsonFault, ReadError, decode, decode_any_size};
use crate::rules::spec::Count;

/// Comments and trailing commas are all that is allowed beyond JSON. The rest could hide a slip.
const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// A JSON file: its text as it was written, and the value that it holds.
#[derive(Clone, Debug)]
pub struct Json {
    text: String,
    value: Value,
}

impl Json {
    /// Parses a file of any size.
    ///
    /// # Errors
    ///
    /// The file is empty, is not text, or is not JSON.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::of_text(decode_any_size(bytes)?)
    }

    /// Parses a file within the limit of size, which must be of this format and no later version.
    pub(super) fn of_format(
        bytes: &[u8],
        format: &'static str,
        latest: usize,
    ) -> Result<Self, ReadError> {
        let file = Self::of_text(decode(bytes)?)?;
        check_header(&file.value, format, latest)?;
        Ok(file)
    }

    fn of_text(text: String) -> Result<Self, ReadError> {
        let value = value_of(&syntax_tree(&text)?, &text)?;
        Ok(Self { text, value })
    }

    /// The text as it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the file holds.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Reads the value as a type. A number may be in quotes, and a word in any case.
    ///
    /// # Errors
    ///
    /// The first value that doesn't fit, with its line, its column and its path of keys.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        from_value(&self.value).map_err(|misfit| self.locate(misfit))
    }

    /// The error for a value of this file that doesn't fit.
    pub(crate) fn locate(&self, misfit: Misfit) -> ReadError {
        let tree = syntax_tree(&self.text).ok();
        let mut start = tree.as_ref().map_or(0, |tree| tree.start());
        let mut node = tree.as_ref();
        for step in &misfit.path {
            node = match (node, step) {
                (Some(ast::Value::Object(object)), PathStep::Key(key)) => {
                    object.get(key).map(|property| &property.value)
                }
                (Some(ast::Value::Array(list)), &PathStep::Index(index)) => {
                    list.elements.get(index)
                }
                _ => None,
            };
            start = node.map_or(start, |node| node.start());
        }
        error_at(&self.text, start, misfit.place(), misfit.fault)
    }
}

/// Refuses another format, or a version later than `latest`. Either key may be left out. It comes
/// before all other checks, since a later version may differ in everything else.
pub(super) fn check_header(
    file: &Value,
    expected: &'static str,
    latest: usize,
) -> Result<(), ReadError> {
    let is_expected = |name: &str| name.trim().eq_ignore_ascii_case(expected);
    if file.get("format").is_some_and(|format| !format.as_str().is_some_and(is_expected)) {
        return Err(ReadError::WrongFormat { expected });
    }
    match file.get("version").and_then(Count::from_value) {
        Some(Count(0)) => Err(ReadError::WrongFormat { expected }),
        Some(Count(version)) if version > latest => Err(ReadError::LaterVersion(version)),
        _ => Ok(()),
    }
}

fn syntax_tree(text: &str) -> Result<ast::Value<'_>, ReadError> {
    match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &SYNTAX) {
        Ok(parsed) => parsed.value.ok_or(ReadError::Empty),
        Err(error) => Err(syntax_error(text, &error)),
    }
}

fn syntax_error(text: &str, error: &ParseError) -> ReadError {
    let start = error.range().start;
    let line_start = text.get(..start).and_then(|before| before.rfind('\n')).map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let (start, fault) = match error.kind() {
        _ if line.trim_start().starts_with("```") => (start, JsonFault::CodeFence),
        _ if line.contains(['“', '”', '„', '«', '»', '‘', '’']) => {
            (start, JsonFault::CurlyQuotes)
        }
        ParseErrorKind::UnterminatedArray
        | ParseErrorKind::UnterminatedObject
        | ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral) => {
            (text.trim_end().len(), JsonFault::Truncated)
        }
        _ if error.range().end >= text.trim_end().len()
            && !text.trim_end().ends_with(['}', ']']) =>
        {
            (start, JsonFault::Truncated)
        }
        kind => (start, JsonFault::Syntax(kind.to_string().to_lowercase())),
    };
    error_at(text, start, String::new(), fault)
}

fn error_at(text: &str, start: usize, path: String, fault: JsonFault) -> ReadError {
    let before = text.get(..start).unwrap_or(text);
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    ReadError::Json { line: before.matches('\n').count() + 1, column, path, fault }
}

/// The library's own conversion would let the second of two equal keys win in silence.
fn value_of(node: &ast::Value, text: &str) -> Result<Value, ReadError> {
    Ok(match node {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => flag.value.into(),
        ast::Value::StringLit(string) => string.value.as_ref().into(),
        ast::Value::NumberLit(number) => Value::Number(number.value.parse().map_err(|_| {
            let fault = JsonFault::Syntax("the number is out of range".into());
            error_at(text, number.start(), String::new(), fault)
        })?),
        ast::Value::Array(list) => {
            list.elements.iter().map(|item| value_of(item, text)).collect::<Result<_, _>>()?
        }
        ast::Value::Object(object) => {
            let mut entries = Map::new();
            for property in &object.properties {
                let key = property.name.as_str();
                if entries.insert(key.into(), value_of(&property.value, text)?).is_some() {
                    let fault = JsonFault::RepeatedKey { key: key.into() };
                    return Err(error_at(text, property.start(), String::new(), fault));
                }
            }
            entries.into()
        }
    })
}

/// The value as JSON, with a line break at the end.
pub(in crate::record) fn laid_out(value: &impl Serialize) -> String {
    // The formats have only text for keys, so they always convert.
    block(&serde_json::to_value(value).unwrap_or_default(), 0) + "\n"
}

/// The value as JSON at this depth of a file, with a line for each entry if it is a large one.
fn block(value: &Value, depth: usize) -> String {
    let (open, entries, close): (_, Vec<_>, _) = match value {
        Value::Object(map)
            if depth == 0 || (depth == 1 && map.values().any(is_list_of_objects)) =>
        {
            ('{', map.iter().map(|(key, value)| keyed(key, block(value, depth + 1))).collect(), '}')
        }
        Value::Array(items) if is_list_of_objects(value) => {
            ('[', items.iter().map(inline).collect(), ']')
        }
        _ => return inline(value),
    };
    let indent = "  ".repeat(depth);
    let lines: Vec<_> = entries.iter().map(|entry| format!("\n{indent}  {entry}")).collect();
    format!("{open}{}\n{indent}{close}", lines.join(","))
}

fn is_list_of_objects(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().any(Value::is_object))
}

/// The value as JSON on one line.
fn inline(value: &Value) -> String {
    match value {
        Value::Object(map) => {
            let entries: Vec<_> =
                map.iter().map(|(key, value)| keyed(key, inline(value))).collect();
            format!("{{{}}}", entries.join(", "))
        }
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        _ => {
            let mut text = String::new();
            // JSON allows the control characters past ASCII unescaped, and terminals obey them.
            for c in value.to_string().chars() {
                if c.is_control() {
                    text += &format!("\\u{:04x}", u32::from(c));
                } else {
                    text.push(c);
                }
            }
            text
        }
    }
}

fn keyed(key: &str, value: String) -> String {
    inline(&key.into()) + ": " + &value
}
