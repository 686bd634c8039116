//! Reading a JSON value as the type that is wanted of it, so that `"10"` can be a number and
//! `"Colour Blind"` a word, with no guess and no second try.

use std::fmt;

use serde::de::value::StringDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Unexpected, Visitor};
use serde_json::{Number, Value};

use crate::record::JsonFault;
use crate::rules::keyword::normalised;

/// One step from a value to a value inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathStep {
    /// To the value of this key.
    Key(String),
    /// To the item of a list with this index.
    Index(usize),
}

/// A value that is not of the type that is wanted.
#[derive(Debug, thiserror::Error)]
#[error("{fault}")]
pub struct Misfit {
    /// The way to it from the top of the file.
    pub path: Vec<PathStep>,
    /// What is wrong with it.
    pub fault: JsonFault,
}

impl Misfit {
    /// The path as people write it, such as `players[1].name`.
    pub fn place(&self) -> String {
        let mut place = String::new();
        for step in &self.path {
            match step {
                PathStep::Key(key) if place.is_empty() => place += key,
                PathStep::Key(key) => place += &format!(".{key}"),
                PathStep::Index(index) => place += &format!("[{index}]"),
            }
        }
        place
    }

    fn of(fault: JsonFault) -> Self {
        Self { path: Vec::new(), fault }
    }

    fn inside(mut self, step: PathStep) -> Self {
        self.path.insert(0, step);
        self
    }
}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::of(JsonFault::WrongValue(message.to_string()))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::of(JsonFault::MissingKey { key: key.into() })
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        let known = known.iter().map(ToString::to_string).collect();
        Self::of(JsonFault::UnknownWord { word: word.into(), known })
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::unknown_variant(key, known)
    }
}

/// Reads a value as a type.
///
/// # Errors
///
/// The first value inside it that doesn't fit.
pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, Misfit> {
    T::deserialize(Lenient(value))
}

struct Lenient<'a>(&'a Value);

impl Lenient<'_> {
    /// The value as a word in lower case, whether or not it is in quotes.
    fn word(&self) -> String {
        self.0.as_str().map_or_else(|| self.0.to_string(), normalised)
    }

    /// A number may be in quotes, and `62.0` is a whole one.
    fn number<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let quoted = self.0.as_str().and_then(|text| text.trim().parse::<Number>().ok());
        match quoted.as_ref().or(self.0.as_number()) {
            Some(number) => match number.as_f64() {
                Some(real) if number.is_f64() && real.fract() == 0.0 && real.abs() < 1e15 => {
                    visitor.visit_i64(real as i64)
                }
                _ => visit_number(number, visitor),
            },
            None => self.deserialize_any(visitor),
        }
    }
}

fn visit_number<'de, V: Visitor<'de>>(number: &Number, visitor: V) -> Result<V::Value, Misfit> {
    match (number.as_u64(), number.as_i64()) {
        (Some(whole), _) => visitor.visit_u64(whole),
        (_, Some(negative)) => visitor.visit_i64(negative),
        _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
    }
}

macro_rules! numbers {
    ($($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
            self.number(visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Lenient<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => visit_number(number, visitor),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Value::Object(entries) => {
                visitor.visit_map(Entries { rest: entries.iter(), next: None })
            }
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.word().as_str() {
            "true" | "yes" | "on" | "да" => visitor.visit_bool(true),
            "false" | "no" | "off" | "нет" => visitor.visit_bool(false),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// One word may stand for a list of it alone.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.0.as_str().is_some_and(|text| text.split_whitespace().count() == 1) {
            return visitor.visit_seq(Items(std::slice::from_ref(self.0).iter().enumerate()));
        }
        self.deserialize_any(visitor)
    }

    /// Without this, serde would fill the keys in from a list, in their order.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        if self.0.is_array() {
            return Err(de::Error::invalid_type(Unexpected::Seq, &visitor));
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        visitor.visit_enum(StringDeserializer::new(self.word()))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        visitor.visit_newtype_struct(self)
    }

    numbers! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i8
        deserialize_i16 deserialize_i32 deserialize_i64 deserialize_f32 deserialize_f64
    }

    serde::forward_to_deserialize_any! {
        char str string bytes byte_buf unit unit_struct tuple tuple_struct map identifier ignored_any
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misfit> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        let read = seed.deserialize(Lenient(item));
        read.map(Some).map_err(|misfit| misfit.inside(PathStep::Index(index)))
    }
}

struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    /// The entry whose key has been read, and whose value has not.
    next: Option<(&'a String, &'a Value)>,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misfit> {
        self.next = self.rest.next();
        let Some((key, _)) = self.next else { return Ok(None) };
        let read = seed.deserialize(de::value::StrDeserializer::<Misfit>::new(key));
        read.map(Some).map_err(|misfit| misfit.inside(PathStep::Key(key.clone())))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Misfit> {
        let (key, value) =
            self.next.take().ok_or_else(|| de::Error::custom("a value has no key"))?;
        seed.deserialize(Lenient(value)).map_err(|misfit| misfit.inside(PathStep::Key(key.clone())))
    }
}
