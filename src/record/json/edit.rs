//! Changing a file in place, so that its comments, its spacing and its spelling stay.

use jsonc_parser::cst::{
    CstArray, CstContainerNode, CstInputValue, CstLeafNode, CstNode, CstObject, CstRootNode,
};
use serde_json::{Map, Value};

use super::{Json, SYNTAX, inline, laid_out};

/// Gives the key of the format that a key of the file stands for.
type KeyOf = fn(&str) -> String;

impl Json {
    /// The text with the change that leads from `before` to `after`, and no other.
    ///
    /// `before` is what the program took the file to say, which may be spelt otherwise or have more
    /// keys. `key_of` gives the key of those two that a key of the file stands for.
    pub fn changed(&self, before: &Value, after: &Value, key_of: KeyOf) -> String {
        let Ok(root) = CstRootNode::parse(&self.text, &SYNTAX) else {
            return laid_out(after);
        };
        let mut lost = comments_in(&root.children());
        if let Some(top) = root.value() {
            change(top, before, after, key_of);
        }
        // A comment goes with the value that it stands beside, and is then kept at the end.
        for kept in comments_in(&root.children()) {
            if let Some(index) = lost.iter().position(|comment| *comment == kept) {
                lost.remove(index);
            }
        }
        let mut text = root.to_string();
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        for comment in lost {
            text = format!("{}{line_end}{comment}{line_end}", text.trim_end());
        }
        text
    }
}

fn comments_in(nodes: &[CstNode]) -> Vec<String> {
    let mut comments = Vec::new();
    for node in nodes {
        comments.extend(node.as_comment().map(|comment| comment.to_string()));
        comments.extend(comments_in(&node.children()));
    }
    comments
}

fn change(node: CstNode, before: &Value, after: &Value, key_of: KeyOf) {
    match (before, after, node.as_object(), node.as_array()) {
        _ if before == after => {}
        (Value::Object(before), Value::Object(after), Some(object), _) => {
            change_object(&object, before, after, key_of);
        }
        (Value::Array(before), Value::Array(after), _, Some(list))
            if list.elements().len() == before.len() =>
        {
            change_list(&list, before, after, key_of);
        }
        _ => replace(node, after),
    }
}

fn change_object(
    object: &CstObject,
    before: &Map<String, Value>,
    after: &Map<String, Value>,
    key_of: KeyOf,
) {
    let mut properties = Vec::new();
    for property in object.properties() {
        properties.push((property.decoded_name().unwrap_or_default(), property));
    }
    let find = |key: &str| {
        let exact = properties.iter().find(|(name, _)| name == key);
        let found = exact.or_else(|| properties.iter().find(|(name, _)| key_of(name) == key));
        found.map(|(_, property)| property.clone())
    };
    for (key, new) in after.iter().filter(|(key, new)| before.get(*key) != Some(new)) {
        match find(key).and_then(|property| property.value()) {
            Some(node) => change(node, before.get(key).unwrap_or(&Value::Null), new, key_of),
            None => _ = object.append(key, on_one_line(new)),
        }
    }
    for property in
        before.keys().filter(|key| !after.contains_key(*key)).filter_map(|key| find(key))
    {
        property.remove();
    }
}

fn change_list(list: &CstArray, before: &[Value], after: &[Value], key_of: KeyOf) {
    for (index, node) in list.elements().into_iter().enumerate() {
        match after.get(index) {
            Some(new) => change(node, &before[index], new, key_of),
            None => node.remove(),
        }
    }
    for new in after.iter().skip(before.len()) {
        if new.is_object() {
            list.ensure_multiline();
        }
        list.append(on_one_line(new));
    }
}

fn replace(node: CstNode, new: &Value) {
    let new = on_one_line(new);
    match node {
        CstNode::Container(CstContainerNode::Object(old)) => old.replace_with(new),
        CstNode::Container(CstContainerNode::Array(old)) => old.replace_with(new),
        CstNode::Leaf(CstLeafNode::StringLit(old)) => old.replace_with(new),
        CstNode::Leaf(CstLeafNode::NumberLit(old)) => old.replace_with(new),
        CstNode::Leaf(CstLeafNode::BooleanLit(old)) => old.replace_with(new),
        CstNode::Leaf(CstLeafNode::NullKeyword(old)) => old.replace_with(new),
        _ => None,
    };
}

/// The library would spread every move over several lines, but it takes a number's text as it is.
fn on_one_line(value: &Value) -> CstInputValue {
    CstInputValue::Number(inline(value))
}
