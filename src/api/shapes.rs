//! JSON schemas, derived from the types that are read and written.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

/// Gives a schema, and notes the named ones that it refers to.
pub type Shape = fn(&mut Components) -> Value;

#[derive(Default)]
pub struct Components(pub Map<String, Value>);

pub fn of<T: ToSchema>(components: &mut Components) -> Value {
    let schema = components.inline::<T>();
    components.name(&T::name(), schema)
}

pub fn binary(_: &mut Components) -> Value {
    json!({"type": "string", "format": "binary"})
}

impl Components {
    pub fn inline<T: ToSchema>(&mut self) -> Value {
        let mut parts = Vec::new();
        T::schemas(&mut parts);
        self.0.extend(parts.into_iter().map(|(name, schema)| (name, json!(schema))));
        json!(T::schema())
    }

    /// The properties of a struct, to make a larger object from.
    pub fn properties<T: ToSchema>(&mut self) -> Map<String, Value> {
        self.inline::<T>()["properties"].as_object().cloned().unwrap_or_default()
    }

    /// Gives the reference to it.
    pub fn name(&mut self, name: &str, schema: Value) -> Value {
        self.0.insert(name.into(), schema);
        json!({"$ref": format!("#/components/schemas/{name}")})
    }
}
