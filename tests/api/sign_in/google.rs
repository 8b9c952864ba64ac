//! Google's tokens and keys, and linking, which is the same for every provider.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde_json::{Value, json};

use super::{SIGNERS, claims, in_seconds};
use crate::{
    harness::{Client, Reply, Says, Server, StandIn, eventually},
    players::{claim, count_status, me, operated_server, race, register, select},
};

const ISSUER: &str = "https://accounts.google.com";

async fn start(max_age: u32) -> (Server, Client, StandIn) {
    let google = StandIn::always(SIGNERS[0].published(max_age));
    let settings = [
        ("CARDROOM_GOOGLE_CLIENT_IDS", "android, ours"),
        ("CARDROOM_GOOGLE_KEYS_URL", &google.url),
    ];
    let (server, operator) = operated_server(&settings).await;
    (server, operator, google)
}

fn token(subject: &str, changes: Value) -> String {
    SIGNERS[0].sign(&claims(ISSUER, subject, changes))
}

async fn send(client: &Client, token: &str) -> Reply {
    client
        .post("/v1/auth/google", json!({"id_token": token}))
        .await
}

async fn sign_in(client: &Client, subject: &str) -> Reply {
    send(client, &token(subject, json!({}))).await
}

#[tokio::test]
async fn a_good_token_signs_in_one_player_however_often_and_by_whichever_route() {
    let (server, operator, google) = start(3600).await;
    let anyone = server.anonymous();
    let replies = race(8, async |_| sign_in(&anyone, "ann").await).await;
    assert_eq!(count_status(&replies, 201), 8);
    let id = &replies[0].json["player"]["id"];
    for changes in [
        json!({"iss": "accounts.google.com"}),
        json!({"aud": ["android"]}),
        json!({"exp": in_seconds(-200)}),
    ] {
        let pasted = format!(" {}\n", token("ann", changes));
        assert_eq!(
            send(&anyone, &pasted).await.expect(201)["player"]["id"],
            *id
        );
    }
    let exchanged = operator.post(
        "/v1/admin/identities",
        json!({"provider": "google", "subject": "ann"}),
    );
    assert_eq!(exchanged.await.expect(201)["player"]["id"], *id);
    assert_eq!(select(&server, "select count(*) from players").await, 1);
    assert_eq!(google.heard().len(), 1, "the keys are fetched once");
}

#[tokio::test]
async fn each_fault_in_a_token_gets_401_and_is_named() {
    let (server, _, _google) = start(3600).await;
    let good = claims(ISSUER, "ann", json!({}));
    let part = |json: &Value| URL_SAFE_NO_PAD.encode(json.to_string());
    let by_secret = Header {
        kid: Some("first".into()),
        ..Header::new(Algorithm::HS256)
    };
    let bobs = token("bob", json!({}));
    let pieces: Vec<&str> = bobs.split('.').collect();
    for (token, cause) in [
        (
            token(
                "ann",
                json!({"iss": "https://accounts.google.com.example.com"}),
            ),
            "issuer",
        ),
        (token("ann", json!({"aud": "theirs"})), "audience"),
        (token("ann", json!({"exp": in_seconds(-400)})), "expired"),
        (
            token("ann", json!({"nbf": in_seconds(400)})),
            "not valid yet",
        ),
        (token("ann", json!({"exp": null})), "claim"),
        (token("ann", json!({"aud": null})), "claim"),
        (token("ann", json!({"iss": null})), "claim"),
        (token("ann", json!({"sub": null})), "claim"),
        (token("", json!({})), "nobody"),
        (
            SIGNERS[1].sign_as("first", Algorithm::RS256, &good),
            "signature",
        ),
        ([pieces[0], &part(&good), pieces[2]].join("."), "signature"),
        (SIGNERS[1].sign(&good), "no such key"),
        (
            SIGNERS[0].sign_as("first", Algorithm::RS512, &good),
            "algorithm",
        ),
        (
            jsonwebtoken::encode(
                &by_secret,
                &good,
                &EncodingKey::from_secret(&[7; 32]).unwrap(),
            )
            .unwrap(),
            "algorithm",
        ),
        (
            format!(
                "{}.{}.",
                part(&json!({"alg": "none", "kid": "first"})),
                part(&good)
            ),
            "not a signed token",
        ),
        ("小明".into(), "not a signed token"),
    ] {
        let detail = send(&server.anonymous(), &token)
            .await
            .problem(401, "invalid_credentials");
        assert!(detail.contains(cause), "{cause}: {detail}");
    }
    for (changes, status) in [
        (json!({}), 401),
        (json!({"nonce": "other"}), 401),
        (json!({"nonce": "n"}), 201),
    ] {
        assert_eq!(select(&server, "select count(*) from players").await, 0);
        let body = json!({"id_token": token("ann", changes), "nonce": "n"});
        server
            .anonymous()
            .post("/v1/auth/google", body)
            .await
            .expect(status);
    }
}

#[tokio::test]
async fn keys_rotate_and_made_up_ones_cause_few_fetches() {
    let (server, _, google) = start(3600).await;
    let anyone = server.anonymous();
    sign_in(&anyone, "ann").await.expect(201);
    google.now_says(SIGNERS[1].published(3600));
    let good = claims(ISSUER, "ann", json!({}));
    send(&anyone, &SIGNERS[1].sign(&good)).await.expect(201);
    let retired = token("ann", json!({}));
    for _ in 0..40 {
        send(&anyone, &retired)
            .await
            .problem(401, "invalid_credentials");
    }
    assert!(
        google.heard().len() < 12,
        "{} fetches",
        google.heard().len()
    );
}

#[tokio::test]
async fn a_provider_that_is_down_or_silent_gives_503_on_its_route_alone() {
    let (server, _, google) = start(0).await;
    let (anyone, guest) = (server.anonymous(), server.guest().await);
    sign_in(&anyone, "ann").await.expect(201);
    for trouble in [
        Says::Status(500),
        Says::Json(200, json!([]), 0),
        Says::WithHeader(302, "Location", "/moved".into()),
    ] {
        google.now_says(trouble);
        sign_in(&anyone, "ann").await.problem(503, "unavailable");
    }
    assert!(google.heard().iter().all(|heard| heard.path == "/"));

    google.now_says(Says::Nothing);
    let good = token("ann", json!({}));
    // More than an address may have at work at once.
    let stuck = race(40, async |_| send(&anyone, &good).await);
    let meanwhile = async {
        eventually("they wait", async || {
            (server.metric("cardroom_requests_waiting").await >= 33.0).then_some(())
        })
        .await;
        server.guest().await;
        claim(&guest, "daily").await.expect(200);
    };
    assert_eq!(count_status(&tokio::join!(stuck, meanwhile).0, 503), 40);
    google.now_says(SIGNERS[0].published(0));
    sign_in(&anyone, "ann").await.expect(201);
}

#[tokio::test]
async fn a_guest_links_keeps_everything_and_cannot_unlink_the_last_way_in() {
    let (server, _, _google) = start(3600).await;
    let (guest, other) = (server.guest().await, server.guest().await);
    claim(&guest, "daily").await.expect(200);
    let before = me(&guest).await;
    for client in [&guest, &guest, &server.anonymous()] {
        assert_eq!(sign_in(client, "ann").await.expect(201)["player"], before);
    }
    sign_in(&other, "ann").await.problem(409, "identity_taken");
    sign_in(&guest, "bob").await.problem(409, "already_linked");
    sign_in(&guest.with_token("crd_gone"), "ann")
        .await
        .problem(401, "unauthorized");

    let linked = async || guest.get("/v1/me/identities").await.expect(200)["items"].take();
    assert_eq!(
        linked().await,
        json!([{"provider": "google", "can_unlink": false}])
    );
    guest
        .delete("/v1/me/identities/google")
        .await
        .problem(409, "last_way_in");
    register(&guest, "ann").await.expect(201);
    assert_eq!(linked().await[0]["can_unlink"], true);
    for _ in 0..2 {
        guest.delete("/v1/me/identities/Google").await.expect(204);
    }
    assert_eq!(linked().await, json!([]));
    assert_eq!(
        sign_in(&other, "ann").await.expect(201)["player"]["id"],
        other.id
    );
}

#[tokio::test]
async fn of_two_unlinkings_at_once_one_leaves_a_way_in() {
    let (server, operator, _google) = start(3600).await;
    let ann = server
        .anonymous()
        .signed_in(&sign_in(&server.anonymous(), "ann").await.expect(201));
    let link = json!({"provider": "steam", "subject": "1", "player_id": ann.id});
    operator
        .post("/v1/admin/identities", link)
        .await
        .expect(201);
    let replies = race(2, async |n| {
        ann.delete(&format!("/v1/me/identities/{}", ["google", "steam"][n]))
            .await
    })
    .await;
    assert_eq!(
        (count_status(&replies, 204), count_status(&replies, 409)),
        (1, 1)
    );
}

#[tokio::test]
async fn a_provider_is_off_until_its_ids_are_set_and_bad_settings_are_named() {
    let server = Server::start().await;
    for (provider, body) in [
        ("google", json!({"id_token": "x"})),
        ("apple", json!({"identity_token": "x", "nonce": "x"})),
        ("wechat", json!({"code": "x"})),
    ] {
        let detail = server
            .anonymous()
            .post(&format!("/v1/auth/{provider}"), body)
            .await
            .problem(404, "not_found");
        assert!(
            detail.contains(&format!("CARDROOM_{}", provider.to_uppercase())),
            "{detail}"
        );
    }
    for (flag, cause) in [
        ("--google-keys-url=http://keys.example.com", "https://"),
        ("--apple-key-file=/nothing.p8", "cannot read"),
        ("--apple-key-file=/etc/passwd", "not a .p8"),
        ("--apple-team-id=TEAM", "CARDROOM_APPLE_KEY_FILE"),
        ("--wechat-app-id=wx1", "CARDROOM_WECHAT_SECRET"),
    ] {
        let refused = server.run(&[flag]).await;
        assert!(
            refused.code != Some(0) && refused.stderr.contains(cause),
            "{refused:?}"
        );
    }
}
