//! Adds what each game on the list brings to the schemas that all games share.

use serde_json::{Map, Value, json};

use crate::{
    catalog::{GameKind, SentAction},
    engine::{Schemas, Shape, TableEvent},
    leaderboards::DayFigures,
};

pub fn complete(named: &mut Value) {
    for game in GameKind::all() {
        for (name, schema) in &game.schemas().named {
            named[name] = schema.clone();
        }
    }
    let by_game = |part: fn(&Schemas) -> &Value| -> Map<String, Value> {
        let field = |game: GameKind| (game.name.to_owned(), part(game.schemas()).clone());
        GameKind::all().map(field).collect()
    };
    add(named, "Session", by_game(|game| &game.view), false);
    add(named, "GameInfo", by_game(|game| &game.info), false);
    add(named, "Statistics", by_game(|game| &game.statistics), true);
    add(named, "TableRequest", by_game(|game| &game.request), false);
    named["TableRequest"]["additionalProperties"] = false.into();
    add(named, "TableOptions", by_game(|game| &game.options), false);
    add(named, "Tournament", by_game(|game| &game.options), false);
    add(named, "InvitePreview", by_game(|game| &game.options), false);
    add_reviews(named);
    add_policy(named);
    let game = Map::from_iter([(
        "game".into(),
        json!(<GameKind as utoipa::PartialSchema>::schema()),
    )]);
    add(named, "TableOptions", game, true);

    named["DayFigures"] = json!(<DayFigures as utoipa::PartialSchema>::schema());
    let tallied = GameKind::all().filter(|game| game.is_tallied);
    let tallies = tallied.map(|game| (game.name.to_owned(), refer_to("DayFigures")));
    add(named, "Tally", tallies.collect(), true);

    add_events(named);
    add_actions(named);
}

fn refer_to(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// A type with a flattened `ByGame` is a list of parts, which this adds one to.
fn add(named: &mut Value, name: &str, properties: Map<String, Value>, are_required: bool) {
    let required: Vec<&String> = properties.keys().filter(|_| are_required).collect();
    let part = json!({"type": "object", "properties": properties, "required": required});
    let parts = named[name]["allOf"].as_array_mut();
    parts
        .expect("the type has a field for each game")
        .push(part);
}

/// A review holds its game's fields at its own level, so none of those is required.
fn add_reviews(named: &mut Value) {
    let reviews = GameKind::all().filter_map(|game| {
        game.schemas().review.as_ref()?["$ref"]
            .as_str()?
            .rsplit('/')
            .next()
    });
    let fields = reviews.filter_map(|name| named[name]["properties"].as_object().cloned());
    let fields = fields.flatten().collect();
    add(named, "Review", fields, false);
}

/// The overrides are the policy with no field required, at any depth.
fn add_policy(named: &mut Value) {
    let part = |game: GameKind| (game.name.to_owned(), game.schemas().policy.clone());
    add(named, "Policy", GameKind::all().map(part).collect(), true);
    let parts = named["Policy"]["allOf"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    let mut fields = Map::new();
    for (name, field) in parts
        .iter()
        .filter_map(|part| part["properties"].as_object())
        .flatten()
    {
        let target = field["$ref"]
            .as_str()
            .and_then(|path| path.rsplit('/').next());
        let field = match target
            .and_then(|target| Some((target, named.get(target)?.get("properties")?.clone())))
        {
            Some((target, properties)) => {
                let optional = format!("{target}Overrides");
                named[&optional] = json!({"type": "object", "properties": properties});
                refer_to(&optional)
            }
            None => field.clone(),
        };
        fields.insert(name.clone(), field);
    }
    named["PolicyOverrides"]["properties"] = fields.into();
    named["PolicyOverrides"]["additionalProperties"] = false.into();
}

fn add_events(named: &mut Value) {
    let table_events = Shape::all_of::<TableEvent>();
    let of_games = GameKind::all().flat_map(|game| &game.schemas().events);
    let events = variants(table_events.iter().chain(of_games));
    let mut dated = named["GameEvent"].take();
    named["GameEvent"] =
        json!({"description": dated["description"].take(), "allOf": [dated, {"oneOf": events}]});
}

fn variants<'a>(shapes: impl Iterator<Item = &'a Shape>) -> Vec<Value> {
    shapes.map(|shape| shape.schema.clone()).collect()
}

fn add_actions(named: &mut Value) {
    let logged = named["LoggedAction"]["oneOf"].as_array_mut();
    let logged = logged.expect("an action is an enum");
    // Its last variant stands for any game's move.
    logged.pop();
    logged.extend(variants(
        GameKind::all().flat_map(|game| &game.schemas().moves),
    ));

    let (mut types, mut fields) = (Vec::new(), json!({"type": refer_to("ActionType")}));
    for shape in SentAction::shapes() {
        if !types.contains(&&shape.name) {
            types.push(&shape.name);
        }
        for field in &shape.fields {
            let known = &mut fields[&field.name];
            let mut lines: Vec<String> = known["description"]
                .as_str()
                .map(Into::into)
                .into_iter()
                .collect();
            lines.push(match description(&field.schema) {
                Some(meaning) => format!("For `{}`: {meaning}", shape.name),
                None => format!("For `{}`.", shape.name),
            });
            *known = field.schema.clone();
            known["description"] = lines.join("\n").into();
            // Whatever a player sends is small, and so is an `Int` in generated clients.
            if known["format"] == "int64" {
                known["format"] = "int32".into();
            }
        }
    }
    named["ActionType"] = json!({
        "type": "string", "description": "The kinds of action that a player can send.", "enum": types,
    });
    named["GameAction"] = json!({
        "type": "object", "description": "One action. `type` says which other fields it takes.",
        "properties": fields, "required": ["type"], "additionalProperties": false,
    });
}

/// An optional reference holds its description one level down.
fn description(schema: &Value) -> Option<&str> {
    let parts = schema["oneOf"].as_array().into_iter().flatten();
    [schema]
        .into_iter()
        .chain(parts)
        .find_map(|part| part["description"].as_str())
}
