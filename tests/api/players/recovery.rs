//! Recovery codes.

use serde_json::json;

use super::{PASSWORD, count_status, log_in, race, register, tables_holding};
use crate::harness::{Reply, Server};

const NEW_PASSWORD: &str = "rocket beats all";

async fn recover(server: &Server, username: &str, code: &str) -> Reply {
    let body = json!({"username": username, "recovery_code": code, "new_password": NEW_PASSWORD});
    server.anonymous().post("/v1/auth/recover", body).await
}

#[tokio::test]
async fn a_code_sets_a_new_password_once_and_signs_everyone_else_out() {
    let server = Server::start().await;
    let ann = server.guest().await;
    let code = register(&ann, "ann").await.expect(201)["recovery_code"].take();
    let code = code.as_str().unwrap();
    assert!(
        register(&ann, "ann")
            .await
            .expect(201)
            .get("recovery_code")
            .is_none()
    );
    assert_eq!(tables_holding(&server, code).await, [""; 0]);
    register(&server.anonymous(), "bob").await.expect(201);
    let refusals = [
        ("bob", code),
        ("nobody", code),
        ("ann", ""),
        ("ann", &code[1..]),
    ];
    for (username, code) in refusals {
        let detail = recover(&server, username, code)
            .await
            .problem(401, "invalid_credentials");
        assert_eq!(detail, "the username or the recovery code is wrong");
    }
    // A stranger's guesses at the password must not stand in the way.
    for _ in 0..6 {
        log_in(&server, "ann", "a wrong guess").await;
    }

    let copied = code
        .to_lowercase()
        .replace('0', "O")
        .replace('1', "ｌ")
        .replace('-', " – ");
    let replies = race(3, async |_| recover(&server, "ANN", &copied).await).await;
    assert_eq!(
        (count_status(&replies, 201), count_status(&replies, 401)),
        (1, 2)
    );
    let recovered = &replies
        .iter()
        .find(|reply| reply.status == 201)
        .unwrap()
        .json;
    assert_eq!(recovered["player"]["id"], ann.id);
    ann.get("/v1/me").await.problem(401, "unauthorized");
    ann.signed_in(recovered).get("/v1/me").await.expect(200);
    log_in(&server, "ann", PASSWORD).await.expect(401);
    log_in(&server, "ann", NEW_PASSWORD).await.expect(201);
    recover(&server, "ann", recovered["recovery_code"].as_str().unwrap())
        .await
        .expect(201);
}

#[tokio::test]
async fn a_new_code_takes_the_password_and_ends_the_old_one() {
    let server = Server::start().await;
    let ann = server.guest().await;
    let ask = async |password| {
        ann.post("/v1/me/recovery-code", json!({"password": password}))
            .await
    };
    ask(PASSWORD).await.problem(409, "not_registered");
    let first = register(&ann, "ann").await.expect(201);
    ask("a wrong guess")
        .await
        .problem(401, "invalid_credentials");
    let second = ask(PASSWORD).await.expect(201);
    for (answer, status) in [(first, 401), (second, 201)] {
        recover(&server, "ann", answer["recovery_code"].as_str().unwrap())
            .await
            .expect(status);
    }
}
