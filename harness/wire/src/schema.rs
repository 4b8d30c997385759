//! JSON Schemas that any validator compiles.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::Value;

/// It has no `format` such as `uint32`, which is no part of the standard, and names no draft: its keywords mean the
/// same from draft 7 on, and a validator refuses a draft that is not its own.
pub fn of<T: JsonSchema>() -> Value {
    let without_format = |schema: &mut Schema| drop(schema.remove("format"));
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.meta_schema = None);
    settings
        .with_transform(RecursiveTransform(without_format))
        .into_generator()
        .into_root_schema_for::<T>()
        .to_value()
}
