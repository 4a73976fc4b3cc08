//! Values as JSON. The floats that JSON lacks are the strings "NaN", "Infinity" and "-Infinity".
//! An integer past 64 bits is a string too, a set is a list, and a map is an object.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use super::{Signature, Type, Value};

impl Value {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every value has a JSON form")
    }

    pub fn from_json(json: &str, ty: &Type) -> Result<Self, String> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let value = ty.deserialize(&mut reader).and_then(|value| reader.end().map(|()| value));
        value.map_err(|error| error.to_string())
    }

    /// A map's key, from the text that JSON and YAML have for it.
    pub fn from_key(text: &str, ty: &Type) -> Option<Self> {
        if *ty == Type::String { Some(Self::String(text.to_owned())) } else { Self::from_json(text, ty).ok() }
    }

    /// Those of a list or a tuple.
    pub fn into_items(self) -> Vec<Self> {
        if let Self::List(items) = self { items } else { Vec::new() }
    }
}

impl Signature {
    /// Reads a test's input.
    pub fn args_from_json(&self, json: &str) -> Result<Vec<Value>, String> {
        Value::from_json(json, &self.args_type()).map(Value::into_items)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_none(),
            Self::Int(number) => out.serialize_i64(*number),
            Self::Float(number) if number.is_finite() => out.serialize_f64(*number),
            Self::Float(number) if number.is_nan() => out.serialize_str("NaN"),
            Self::Float(number) => out.serialize_str(if *number > 0.0 { "Infinity" } else { "-Infinity" }),
            Self::Bool(truth) => out.serialize_bool(*truth),
            Self::BigInt(digits) => out.serialize_str(digits),
            Self::String(text) => out.serialize_str(text),
            Self::Map(entries) => out.collect_map(entries.iter().map(|(key, value)| (key, value))),
            Self::List(items) => out.collect_seq(items),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &Type {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        match self {
            Type::Optional(_) => reader.deserialize_option(self),
            _ => reader.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for &Type {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{self}")
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        match self {
            Type::Optional(inner) => inner.as_ref().deserialize(reader),
            _ => Err(de::Error::invalid_type(Unexpected::Option, &self)),
        }
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Value, E> {
        match self {
            Type::Bool => Ok(Value::Bool(truth)),
            _ => Err(E::invalid_type(Unexpected::Bool(truth), &self)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        match self {
            Type::Int32 if i32::try_from(number).is_err() => Err(E::invalid_value(Unexpected::Signed(number), &self)),
            Type::Int | Type::Int32 | Type::BigInt => Ok(Value::Int(number)),
            Type::Float => Ok(Value::Float(number as f64)),
            _ => Err(E::invalid_type(Unexpected::Signed(number), &self)),
        }
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        match (i64::try_from(number), self) {
            (Ok(number), _) => self.visit_i64(number),
            (Err(_), Type::Float) => Ok(Value::Float(number as f64)),
            (Err(_), Type::BigInt) => self.visit_str(&number.to_string()),
            (Err(_), _) => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        match self {
            Type::Float => Ok(Value::Float(number)),
            _ => Err(E::invalid_type(Unexpected::Float(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        match (self, text) {
            (Type::String, _) => Ok(Value::String(text.to_owned())),
            (Type::BigInt, _) => Value::integer(text).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self)),
            (Type::Float, "NaN") => Ok(Value::Float(f64::NAN)),
            (Type::Float, "Infinity") => Ok(Value::Float(f64::INFINITY)),
            (Type::Float, "-Infinity") => Ok(Value::Float(f64::NEG_INFINITY)),
            _ => Err(E::invalid_type(Unexpected::Other("string"), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        match self {
            Type::List(item) | Type::Set(item) => {
                while let Some(value) = list.next_element_seed(item.as_ref())? {
                    items.push(value);
                }
            }
            Type::Tuple(members) => {
                for member in members {
                    let value = list.next_element_seed(member)?;
                    items.push(value.ok_or_else(|| de::Error::invalid_length(items.len(), &self))?);
                }
                if list.next_element::<IgnoredAny>()?.is_some() {
                    return Err(de::Error::custom(format_args!("too many items for {self}")));
                }
            }
            _ => return Err(de::Error::invalid_type(Unexpected::Seq, &self)),
        }
        if matches!(self, Type::Set(_)) { Value::set(items).map_err(repeated) } else { Ok(Value::List(items)) }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let Type::Map(key_type, value_type) = self else { return Err(de::Error::invalid_type(Unexpected::Map, &self)) };
        let mut entries = Vec::new();
        while let Some(text) = map.next_key::<String>()? {
            let key = Value::from_key(&text, key_type);
            let key = key.ok_or_else(|| de::Error::invalid_value(Unexpected::Str(&text), &key_type.as_ref()))?;
            entries.push((key, map.next_value_seed(value_type.as_ref())?));
        }
        Value::map(entries).map_err(repeated)
    }
}

fn repeated<E: de::Error>(value: Value) -> E {
    E::custom(format_args!("{} occurs twice", value.to_json()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(json: &str, ty: &str) -> Result<Value, String> {
        Value::from_json(json, &ty.parse().unwrap())
    }

    #[test]
    fn values_pass_through_json_unchanged() {
        for (json, ty) in [
            ("[-9223372036854775808,9223372036854775807]", "list<int>"),
            (r#"["NaN","Infinity","-Infinity",-0.0,0.1,5e-324]"#, "list<float>"),
            (r#"[[null,"NaN"],[true,"ä\n"]]"#, "list<tuple<optional<bool>, string>>"),
            (r#"{"-1":[1,"-18446744073709551616"],"10":[]}"#, "map<int32, list<bigint>>"),
            (r#"[[1,"b"],[2,"a"]]"#, "set<tuple<int, string>>"),
            ("[[],[[]]]", "list<list<list<int>>>"),
        ] {
            assert_eq!(read(json, ty).unwrap().to_json(), json);
        }
    }

    #[test]
    fn a_value_of_another_type_is_refused() {
        for (json, ty) in [
            ("1.0", "int"),
            ("9223372036854775808", "int"),
            ("2147483648", "int32"),
            ("[1,1]", "set<int>"),
            (r#"{"a":1}"#, "map<int, int>"),
            ("1", "bool"),
            ("null", "int"),
            ("[1]", "tuple<int, int>"),
            ("[1,2,3]", "tuple<int, int>"),
            ("1 2", "int"),
        ] {
            assert!(read(json, ty).is_err(), "{json} as {ty}");
        }
    }
}
