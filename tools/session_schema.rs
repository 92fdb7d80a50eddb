//! Prints the JSON Schema of what the session sends to a host. With `--both-ways`, it adds what a
//! host sends to the session. scripts/generate-types turns the schema into Python and TypeScript.

use robochase::session::{Command, Effect, Host, View};
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value, json};

fn main() {
    let is_both_ways = std::env::args().any(|argument| argument == "--both-ways");
    let mut settings = SchemaSettings::draft07().with_transform(RecursiveTransform(simplify));
    if !is_both_ways {
        settings = settings.with_transform(RecursiveTransform(name_variant));
    }
    // A field with a default may be left out on the way in, but is always there on the way out.
    let mut outgoing = settings.clone().for_serialize().into_generator();
    let mut incoming = settings.for_deserialize().into_generator();
    let mut roots = vec![outgoing.subschema_for::<View>(), outgoing.subschema_for::<Effect>()];
    if is_both_ways {
        roots.extend([incoming.subschema_for::<Host>(), incoming.subschema_for::<Command>()]);
    }
    let mut definitions = outgoing.take_definitions(true);
    definitions.extend(incoming.take_definitions(true));
    println!("{}", json!({"title": "Protocol", "anyOf": roots, "definitions": definitions}));
}

/// Neither language has sized integers, and the generators would invent a type for each range.
fn simplify(schema: &mut Schema) {
    for keyword in ["format", "minimum", "maximum", "minLength", "maxLength"] {
        schema.remove(keyword);
    }
}

/// Python needs a class for each variant of an enum, and would otherwise only number them.
fn name_variant(schema: &mut Schema) {
    for (tag, enum_name) in [("do", "effect"), ("change", "report"), ("action", "change")] {
        let variant = schema.pointer(&format!("/properties/{tag}/const"));
        if let Some(variant) = variant.and_then(Value::as_str) {
            let title = format!("{variant}_{enum_name}");
            schema.insert("title".into(), title.into());
        }
    }
}
