//! A JSON value. Unlike `serde_json`'s it keeps a key that is given twice, and a small object is small.

use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Json {
    Null,
    Bool(bool),
    Number(serde_json::Number),
    Text(String),
    List(Box<[Json]>),
    #[serde(serialize_with = "as_map")]
    Object(Box<[(String, Json)]>),
}

fn as_map<S: Serializer>(entries: &[(String, Json)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

impl Json {
    pub fn as_str(&self) -> Option<&str> {
        if let Json::Text(text) = self { Some(text) } else { None }
    }

    pub fn list(&self) -> Option<&[Json]> {
        if let Json::List(items) = self { Some(items) } else { None }
    }

    pub fn entries(&self) -> Option<&[(String, Json)]> {
        if let Json::Object(entries) = self { Some(entries) } else { None }
    }

    /// Those of a list, or else the value alone.
    pub fn items(&self) -> &[Json] {
        self.list().unwrap_or(std::slice::from_ref(self))
    }

    /// A table holds a number as text.
    pub fn number(&self) -> Option<f64> {
        if let Json::Number(number) = self { number.as_f64() } else { self.as_str()?.trim().parse().ok() }
    }

    /// A string as it is, and anything else as JSON.
    pub fn to_text(&self) -> String {
        self.as_str().map_or_else(|| serde_json::to_string(self).expect("plain data"), str::to_owned)
    }

    pub fn excerpt(&self) -> String {
        oracle_wire::words::shortened(&serde_json::to_string(self).expect("plain data"), 40)
    }
}
