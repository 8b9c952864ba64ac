//! Rewrites the schemas that utoipa derives into ones that every client generator handles:
//! no null type, no `oneOf` or `allOf`, and no closed enumeration.

use serde_json::{Map, Value, json};

use super::values_mut;

type Object = Map<String, Value>;

const SCHEMAS: &str = "#/components/schemas/";

pub fn simplify(document: &mut Value) {
    let named = document["components"]["schemas"].clone();
    for_each_schema(document, &|schema| flatten(schema, &named));
    for_each_schema(document, &|schema| inline_if_defaulted(schema, &named));
    for_each_schema(document, &open_enumeration);
    drop_unused(document);
}

fn for_each_schema(document: &mut Value, rewrite: &dyn Fn(&mut Object)) {
    fn in_operations(value: &mut Value, rewrite: &dyn Fn(&mut Object)) {
        match value {
            Value::Array(items) => items
                .iter_mut()
                .for_each(|item| in_operations(item, rewrite)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    match name.as_str() {
                        "schema" => visit(field, rewrite),
                        _ => in_operations(field, rewrite),
                    }
                }
            }
            _ => {}
        }
    }
    values_mut(&mut document["components"]["schemas"]).for_each(|schema| visit(schema, rewrite));
    in_operations(&mut document["paths"], rewrite);
}

/// Rewrites a schema's parts, and then the schema.
fn visit(schema: &mut Value, rewrite: &dyn Fn(&mut Object)) {
    let Value::Object(schema) = schema else {
        return;
    };
    for (keyword, part) in schema.iter_mut() {
        match (keyword.as_str(), part) {
            ("properties", part) => values_mut(part).for_each(|part| visit(part, rewrite)),
            ("items" | "additionalProperties", part) => visit(part, rewrite),
            ("oneOf" | "allOf", Value::Array(parts)) => {
                parts.iter_mut().for_each(|part| visit(part, rewrite));
            }
            _ => {}
        }
    }
    rewrite(schema);
}

fn flatten(schema: &mut Object, named: &Value) {
    if let Some(Value::Array(types)) = schema.get("type")
        && let Some(only) = types.iter().find(|&name| name != "null").cloned()
    {
        schema.insert("type".into(), only);
    }
    schema.retain(|keyword, value| keyword != "discriminator" && !value.is_null());
    for keyword in ["oneOf", "allOf"] {
        let Some(Value::Array(mut parts)) = schema.remove(keyword) else {
            continue;
        };
        parts.retain(|part| part["type"] != "null");
        let merged = match <[Value; 1]>::try_from(parts) {
            Ok([only]) if only.get("properties").is_none() => only,
            Ok(only) => merge(&only, keyword == "oneOf", named),
            Err(parts) => merge(&parts, keyword == "oneOf", named),
        };
        for (keyword, value) in entries(&merged) {
            schema.entry(keyword).or_insert_with(|| value.clone());
        }
    }
}

/// Dart's generator writes a default that stands beside a reference without its quotes.
fn inline_if_defaulted(schema: &mut Object, named: &Value) {
    if schema.contains_key("default")
        && let Some(reference) = schema.remove("$ref")
    {
        for (keyword, value) in entries(&resolve(&json!({"$ref": reference}), named)) {
            schema.entry(keyword).or_insert_with(|| value.clone());
        }
    }
}

/// The flattened schema that a reference names, or the schema itself.
fn resolve(schema: &Value, named: &Value) -> Value {
    let Some(name) = schema["$ref"]
        .as_str()
        .and_then(|path| path.strip_prefix(SCHEMAS))
    else {
        return schema.clone();
    };
    let mut target = named[name].clone();
    visit(&mut target, &|schema| flatten(schema, named));
    resolve(&target, named)
}

/// One object with every part's properties. Of alternatives, it requires only what all require.
fn merge(parts: &[Value], are_alternatives: bool, named: &Value) -> Value {
    let mut parts: Vec<Value> = parts.iter().map(|part| resolve(part, named)).collect();
    if parts.iter().all(|part| part["type"] == "string") {
        return parts
            .into_iter()
            .reduce(|all, part| widen(&all, &part, named))
            .unwrap_or_default();
    }
    let mut properties = Object::new();
    for part in &mut parts {
        if are_alternatives {
            describe_variant(part);
        }
        for (name, schema) in entries(&part["properties"]) {
            let known = properties.get(name).unwrap_or(schema);
            properties.insert(name.clone(), widen(known, schema, named));
        }
    }
    let is_required = |name: &&String| {
        let mut requires = parts
            .iter()
            .map(|part| items(&part["required"]).any(|item| item == *name));
        if are_alternatives {
            requires.all(|yes| yes)
        } else {
            requires.any(|yes| yes)
        }
    };
    let required: Vec<&String> = properties.keys().filter(is_required).collect();
    let mut merged = json!({"type": "object", "properties": properties});
    if !required.is_empty() {
        merged["required"] = json!(required);
    }
    merged
}

/// Notes on a variant's tag what the variant means and which fields come with it.
fn describe_variant(variant: &mut Value) {
    let is_tag = |schema: &Value| items(&schema["enum"]).count() == 1;
    let (tags, fields): (Vec<_>, Vec<_>) =
        entries(&variant["properties"]).partition(|(_, schema)| is_tag(schema));
    let [(tag, schema)] = tags[..] else { return };
    let mut line = format!("- `{}`", text(&schema["enum"][0]));
    if !fields.is_empty() {
        line += &format!(
            " with {}",
            code_list(fields.iter().map(|(name, _)| name.as_str()))
        );
    }
    if let Some(meaning) = variant["description"].as_str() {
        line += &format!(": {}", meaning.replace('\n', " "));
    }
    let tag = tag.clone();
    variant["properties"][tag]["description"] = line.into();
}

/// A schema for a property that two variants declare.
fn widen(first: &Value, second: &Value, named: &Value) -> Value {
    if first == second || (first["$ref"].is_string() && first["$ref"] == second["$ref"]) {
        return first.clone();
    }
    let (mut first, second) = (resolve(first, named), resolve(second, named));
    assert_eq!(
        first["type"], second["type"],
        "a flat object's field needs one type: {first} {second}"
    );
    let mut values: Vec<Value> = items(&first["enum"]).cloned().collect();
    values.extend(
        items(&second["enum"])
            .filter(|value| !items(&first["enum"]).any(|v| v == *value))
            .cloned(),
    );
    let descriptions = [text(&first["description"]), text(&second["description"])];
    let description = match descriptions {
        [known, new] if known.contains(new) => known.to_owned(),
        _ => descriptions.join("\n").trim().to_owned(),
    };
    let both_list_values = first["enum"].is_array() && second["enum"].is_array();
    let widest_format = [&first, &second]
        .into_iter()
        .any(|schema| schema["format"] == "int64");
    if let Value::Object(schema) = &mut first {
        // A bound that only one variant keeps does not hold for the field.
        schema.retain(|keyword, value| {
            matches!(keyword.as_str(), "items" | "properties" | "required")
                || second[keyword] == *value
        });
        schema.extend(both_list_values.then(|| ("enum".into(), values.into())));
        schema.extend(widest_format.then(|| ("format".into(), "int64".into())));
        schema
            .extend((!description.is_empty()).then(|| ("description".into(), description.into())));
    }
    first
}

/// Moves an enumeration's values into its description, so that a new one breaks no installed app.
fn open_enumeration(schema: &mut Object) {
    if schema.get("type").is_none_or(|name| name != "string") {
        return;
    }
    let Some(values) = schema.remove("enum") else {
        return;
    };
    let known = schema.get("description").map(text).unwrap_or_default();
    let description = if known.starts_with("- `") {
        format!("One of these, and more may be added:\n\n{known}")
    } else {
        format!(
            "{known}\n\nOne of {}. More may be added.",
            code_list(items(&values).map(text))
        )
    };
    schema.insert("description".into(), description.trim().into());
    schema.insert("x-extensible-enum".into(), values);
}

/// Drops the schemas that were merged into others, so that no model is generated for them.
fn drop_unused(document: &mut Value) {
    loop {
        let whole = document.to_string();
        let Value::Object(named) = &mut document["components"]["schemas"] else {
            return;
        };
        let before = named.len();
        named.retain(|name, _| whole.contains(&format!("\"{SCHEMAS}{name}\"")));
        if named.len() == before {
            return;
        }
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn code_list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names
        .map(|name| format!("`{name}`"))
        .collect::<Vec<_>>()
        .join(", ")
}
