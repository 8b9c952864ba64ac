//! The OpenAPI document: fresh, complete, and in a shape that client generators handle.

use std::collections::HashSet;

use serde_json::Value;

use crate::harness::{Process, Server, cardroom};

const COMMITTED: &str = include_str!("../../openapi/openapi.json");

fn document() -> Value {
    serde_json::from_str(COMMITTED).unwrap()
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// What a `$ref` names, or the value itself.
fn resolve<'a>(document: &'a Value, value: &'a Value) -> &'a Value {
    value["$ref"].as_str().map_or(value, |path| {
        document
            .pointer(&path[1..])
            .unwrap_or_else(|| panic!("{path} names nothing"))
    })
}

#[tokio::test]
async fn the_committed_document_is_fresh() {
    let printed = Process::spawn(cardroom().arg("openapi")).finish().await;
    assert_eq!(printed.code, Some(0), "{}", printed.stderr);
    assert!(
        printed.stdout == COMMITTED,
        "run `cargo run -- openapi > openapi/openapi.json`"
    );
}

#[tokio::test]
async fn the_document_is_served_with_swagger_ui() {
    let server = Server::start().await;
    let client = server.anonymous();
    let printed: Value = serde_json::from_str(&server.run(&["openapi"]).await.stdout).unwrap();
    assert!(client.get("/openapi.json").await.expect(200) == printed);
    assert!(client.get("/docs").await.text.contains("swagger-ui"));
    let setup = client.get("/docs/swagger-initializer.js").await.text;
    assert!(
        setup.contains("openapi.json") && setup.contains(r#""validatorUrl": "none""#),
        "{setup}"
    );
}

#[test]
fn every_operation_has_an_id_its_errors_and_an_example() {
    let document = document();
    let lacks_example = |message: &Value| {
        entries(&message["content"]).any(|(_, media)| {
            let places = [media, resolve(&document, &media["schema"])];
            places
                .iter()
                .all(|place| place.get("example").or(place.get("examples")).is_none())
        })
    };
    let (mut ids, mut faults) = (HashSet::new(), Vec::new());
    for (path, item) in entries(&document["paths"]) {
        for (method, operation) in entries(item) {
            let mut check = |holds: bool, fault: &str| {
                faults.extend((!holds).then(|| format!("{method} {path}: {fault}")));
            };
            check(
                operation["operationId"]
                    .as_str()
                    .is_some_and(|id| ids.insert(id)),
                "no id of its own",
            );
            check(operation["summary"].is_string(), "no summary");
            check(operation["tags"][0].is_string(), "no tag");
            check(
                !lacks_example(&operation["requestBody"]),
                "no example of its body",
            );
            let declares = |status| operation["responses"].get(status).is_some();
            check(declares("503") || path == "/healthz", "no 503");
            // A socket reports an unknown session in a frame, once its client has signed in.
            check(
                declares("404") || declares("101") || !path.contains('{'),
                "no 404",
            );
            check(
                declares("401") || operation.get("security").is_none(),
                "no 401",
            );
            for (status, response) in entries(&operation["responses"]) {
                let response = resolve(&document, response);
                check(
                    response["description"].as_str() > Some(""),
                    &format!("{status} is not described"),
                );
                check(
                    !lacks_example(response),
                    &format!("{status} has no example"),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_schema_is_a_union_nullable_or_a_closed_enumeration() {
    fn check(document: &Value, value: &Value) {
        resolve(document, value);
        for keyword in ["oneOf", "allOf", "anyOf", "enum"] {
            assert!(value.get(keyword).is_none(), "{value}");
        }
        assert!(
            !value.is_null() && value["type"] != "null" && !value["type"].is_array(),
            "{value}"
        );
        assert!(
            value.get("$ref").and(value.get("default")).is_none(),
            "generated Dart would not compile: {value}"
        );
        let items = value.as_array().into_iter().flatten();
        items
            .chain(entries(value).map(|(_, field)| field))
            .for_each(|part| check(document, part));
    }
    let document = document();
    check(&document, &document);
    let codes = &document["components"]["schemas"]["ErrorCode"]["description"];
    assert!(codes.as_str().unwrap().contains("`version_conflict`"));
}
