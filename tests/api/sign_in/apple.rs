//! Apple's nonce, and revoking a sign-in when its account goes.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use p256::{
    SecretKey,
    elliptic_curve::Generate,
    pkcs8::{EncodePrivateKey, EncodePublicKey, LineEnding},
};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::{SIGNERS, claims};
use crate::{
    harness::{Client, Heard, Reply, Says, Server, StandIn, eventually},
    players::{execute, operated_server, register, select, tables_holding},
};

const ISSUER: &str = "https://appleid.apple.com";
const NONCE: &str = "a random nonce";

struct Apple {
    stand_in: StandIn,
    is_down: Arc<AtomicBool>,
    _key_file: NamedTempFile,
}

/// It takes each code once, and grants `refresh-` and the code to the subject whom the code names.
async fn start() -> (Server, Apple) {
    let key = SecretKey::generate_from_rng(&mut rand::rng());
    let key_file = NamedTempFile::new().unwrap();
    // As it is after a stay on Windows.
    std::fs::write(&key_file, key.to_pkcs8_pem(LineEnding::CRLF).unwrap()).unwrap();
    let public = key.public_key().to_public_key_pem(LineEnding::LF).unwrap();
    let public = DecodingKey::from_ec_pem(public.as_bytes()).unwrap();
    let is_down = Arc::new(AtomicBool::new(false));
    let (down, mut used) = (is_down.clone(), Vec::new());
    let stand_in = StandIn::start(move |heard| match heard.path.as_str() {
        "/auth/keys" => SIGNERS[0].published(3600),
        _ if down.load(Relaxed) => Says::Status(503),
        _ if !is_our_client(heard, &public) => {
            Says::Json(400, json!({"error": "invalid_client"}), 0)
        }
        "/auth/revoke" => Says::Status(200),
        _ if used.contains(&heard.fields["code"]) => {
            Says::Json(400, json!({"error": "invalid_grant"}), 0)
        }
        _ => {
            let code = &heard.fields["code"];
            used.push(code.clone());
            Says::Json(
                200,
                json!({"refresh_token": format!("refresh-{code}"), "id_token": token(code, json!({}))}),
                0,
            )
        }
    });
    let (server, _) = operated_server(&[
        ("CARDROOM_APPLE_CLIENT_IDS", "web,ours"),
        ("CARDROOM_APPLE_URL", &stand_in.url),
        ("CARDROOM_APPLE_TEAM_ID", "TEAM"),
        ("CARDROOM_APPLE_KEY_ID", "KEY"),
        ("CARDROOM_APPLE_KEY_FILE", key_file.path().to_str().unwrap()),
    ])
    .await;
    (
        server,
        Apple {
            stand_in,
            is_down,
            _key_file: key_file,
        },
    )
}

fn is_our_client(heard: &Heard, key: &DecodingKey) -> bool {
    let mut validation = Validation::new(Algorithm::ES256);
    validation.set_issuer(&["TEAM"]);
    validation.set_audience(&[ISSUER]);
    validation.sub = Some("ours".into());
    let secret = jsonwebtoken::decode::<Value>(&heard.fields["client_secret"], key, &validation);
    heard.fields["client_id"] == "ours"
        && secret.is_ok_and(|secret| secret.header.kid.as_deref() == Some("KEY"))
}

fn hashed_nonce() -> String {
    const_hex::encode(Sha256::digest(NONCE))
}

fn token(subject: &str, mut changes: Value) -> String {
    changes
        .as_object_mut()
        .unwrap()
        .entry("nonce")
        .or_insert(hashed_nonce().into());
    SIGNERS[0].sign(&claims(ISSUER, subject, changes))
}

async fn sign_in(client: &Client, subject: &str, code: Option<&str>) -> Reply {
    let body = json!({"identity_token": token(subject, json!({})), "nonce": NONCE, "authorization_code": code});
    client.post("/v1/auth/apple", body).await
}

impl Apple {
    /// Waits for nothing to be left to revoke, and gives the tokens that were sent for that.
    async fn revoked(&self, server: &Server) -> Vec<String> {
        let queued = "select count(revoke_at) from apple_grants";
        eventually("all is revoked", async || {
            (select(server, queued).await == 0).then_some(())
        })
        .await;
        let revocations = self
            .stand_in
            .heard()
            .into_iter()
            .filter(|heard| heard.path == "/auth/revoke");
        revocations
            .inspect(|heard| assert_eq!(heard.fields["token_type_hint"], "refresh_token"))
            .map(|heard| heard.fields["token"].clone())
            .collect()
    }
}

#[tokio::test]
async fn a_token_needs_its_raw_nonce_our_audience_and_its_own_code() {
    let (server, apple) = start().await;
    for (changes, nonce) in [
        (json!({}), "another".to_owned()),
        // All that a thief of the token knows.
        (json!({}), hashed_nonce()),
        (json!({"nonce": null}), NONCE.into()),
        (json!({"aud": "someone.elses.app"}), NONCE.into()),
        (json!({"iss": "https://accounts.google.com"}), NONCE.into()),
    ] {
        let body = json!({"identity_token": token("ann", changes), "nonce": nonce});
        server
            .anonymous()
            .post("/v1/auth/apple", body)
            .await
            .problem(401, "invalid_credentials");
    }
    sign_in(&server.anonymous(), "ann", Some("bob"))
        .await
        .problem(401, "invalid_credentials");
    assert_eq!(select(&server, "select count(*) from players").await, 0);
    let from_the_web = json!({
        "identity_token": token("ann", json!({})), "nonce": NONCE,
        "authorization_code": "ann", "redirect_uri": "https://example.com/?a=b&c",
    });
    server
        .anonymous()
        .post("/v1/auth/apple", from_the_web.clone())
        .await
        .expect(201);
    assert_eq!(
        apple.stand_in.heard().last().unwrap().fields["redirect_uri"],
        from_the_web["redirect_uri"]
    );
}

#[tokio::test]
async fn deleting_or_unlinking_revokes_at_apple_even_through_an_outage_and_a_crash() {
    let (mut server, apple) = start().await;
    let anyone = server.anonymous();
    let ann = anyone.signed_in(&sign_in(&anyone, "ann", Some("ann")).await.expect(201));
    let retried = sign_in(&anyone, "ann", Some("ann")).await.expect(201);
    assert_eq!(retried["player"]["id"], ann.id);
    assert!(!ann.get("/v1/me/export").await.text.contains("refresh-"));
    sign_in(&ann, "eve", Some("eve"))
        .await
        .problem(409, "already_linked");
    register(&ann, "ann").await.expect(201);
    ann.delete("/v1/me/identities/apple").await.expect(204);
    assert_eq!(apple.revoked(&server).await, ["refresh-ann"]);

    let bob = anyone.signed_in(&sign_in(&anyone, "bob", Some("bob")).await.expect(201));
    let without_code = anyone.signed_in(&sign_in(&anyone, "cy", None).await.expect(201));
    apple.is_down.store(true, Relaxed);
    sign_in(&anyone, "di", Some("di"))
        .await
        .problem(503, "unavailable");
    let heard = apple.stand_in.heard().len();
    for player in [bob, without_code] {
        player.delete("/v1/me").await.expect(204);
    }
    apple.stand_in.hears(heard + 1).await;
    server.restart().await;
    apple.is_down.store(false, Relaxed);
    execute(&server, "update apple_grants set revoke_at = now()").await;
    assert_eq!(apple.revoked(&server).await.last().unwrap(), "refresh-bob");
    assert_eq!(tables_holding(&server, "refresh-").await, [""; 0]);
}
