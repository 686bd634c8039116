//! JSON laid out for people: a key to a line, and a move, player or ship to a line.

use serde::Serialize;
use serde_json::Value;

/// The value as JSON, with a line break at the end.
pub(in crate::record) fn to_string(value: &impl Serialize) -> String {
    let mut out = String::new();
    // The formats have only text for keys, so they always convert.
    write_block(&serde_json::to_value(value).unwrap_or_default(), 0, &mut out);
    out.push('\n');
    out
}

/// The value as JSON on one line.
pub(super) fn inline(value: &Value) -> String {
    let mut out = String::new();
    write_inline(value, &mut out);
    out
}

fn write_block(value: &Value, depth: usize, out: &mut String) {
    let new_line = |index: usize, depth: usize, out: &mut String| {
        out.push_str(if index == 0 { "\n" } else { ",\n" });
        out.push_str(&"  ".repeat(depth));
    };
    match value {
        Value::Object(map)
            if depth == 0 || (depth == 1 && map.values().any(is_list_of_objects)) =>
        {
            out.push('{');
            for (index, (key, value)) in map.iter().enumerate() {
                new_line(index, depth + 1, out);
                write_key(key, out);
                write_block(value, depth + 1, out);
            }
            new_line(0, depth, out);
            out.push('}');
        }
        Value::Array(items) if is_list_of_objects(value) => {
            out.push('[');
            for (index, item) in items.iter().enumerate() {
                new_line(index, depth + 1, out);
                write_inline(item, out);
            }
            new_line(0, depth, out);
            out.push(']');
        }
        _ => write_inline(value, out),
    }
}

fn is_list_of_objects(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().any(Value::is_object))
}

fn write_inline(value: &Value, out: &mut String) {
    let gap = |index: usize| if index == 0 { "" } else { ", " };
    match value {
        Value::Object(map) => {
            out.push('{');
            for (index, (key, value)) in map.iter().enumerate() {
                out.push_str(gap(index));
                write_key(key, out);
                write_inline(value, out);
            }
            out.push('}');
        }
        Value::Array(items) => {
            out.push('[');
            for (index, item) in items.iter().enumerate() {
                out.push_str(gap(index));
                write_inline(item, out);
            }
            out.push(']');
        }
        _ => {
            // JSON allows the control characters past ASCII unescaped, and terminals obey them.
            for c in value.to_string().chars() {
                if c.is_control() {
                    out.push_str(&format!("\\u{:04x}", u32::from(c)));
                } else {
                    out.push(c);
                }
            }
        }
    }
}

fn write_key(key: &str, out: &mut String) {
    write_inline(&key.into(), out);
    out.push_str(": ");
}
