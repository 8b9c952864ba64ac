//! Accounts, boards and the operator's routes, among real games.

use super::*;

pub async fn open(player: &Client, body: Value) -> Value {
    player.post("/v1/sessions", body).await.expect(201)
}

fn path(session: &Value, rest: &str) -> String {
    format!("/v1/sessions/{}{rest}", session["id"].as_str().unwrap())
}

pub async fn act(player: &Client, session: &Value, action: Value) -> Value {
    player
        .post(&path(session, "/actions"), json!({"action": action}))
        .await
        .expect(200)
}

/// Plays a whole game against two bots, and gives its last Session.
pub async fn finish_dou_dizhu(player: &Client) -> Value {
    let session = open(
        player,
        json!({"game": "dou_dizhu", "dou_dizhu": {"stake": 1}}),
    )
    .await;
    act(player, &session, json!({"type": "ready"})).await;
    let over = act(
        player,
        &session,
        json!({"type": "autoplay", "enabled": true}),
    )
    .await;
    assert_eq!(over["status"], "finished");
    over
}

/// Bets 10 for some rounds, and gives each round's net.
pub async fn play_san_gong(player: &Client, rounds: usize) -> Vec<i64> {
    let session = open(player, json!({"game": "san_gong"})).await;
    let mut nets = Vec::new();
    for _ in 0..rounds {
        let settled = act(player, &session, json!({"type": "bet", "amount": 10})).await;
        nets.push(
            settled["san_gong"]["last_round"]["hands"][0]["net"]
                .as_i64()
                .unwrap(),
        );
    }
    nets
}

/// Looks at every card of a 4 × 4 board, then turns up the pairs that are left.
pub async fn finish_memory(player: &Client) -> Value {
    let mut session = open(player, json!({"game": "memory"})).await;
    let mut seen = Vec::new();
    for index in 0..16 {
        session = act(player, &session, json!({"type": "flip", "index": index})).await;
        seen.push((session["memory"]["cards"][index]["symbol"].as_u64(), index));
    }
    seen.sort();
    for (_, index) in seen {
        if session["memory"]["cards"][index]["state"] != "matched" {
            session = act(player, &session, json!({"type": "flip", "index": index})).await;
        }
    }
    session
}

/// Seats three players at one ranked table, and deals.
async fn deal_ranked(players: &[Client]) -> Value {
    let mut session = Value::Null;
    for player in players {
        let seated = player
            .post("/v1/matchmaking", json!({"game": "dou_dizhu"}))
            .await;
        assert!(seated.status < 300, "{seated:?}");
        session = seated.json;
    }
    for player in players {
        act(player, &session, json!({"type": "ready"})).await;
    }
    session
}

/// A San Gong table where the host's bet waits for the other player's.
pub async fn leave_a_bet_open(host: &Client, other: &Client) -> Value {
    let session = open(host, json!({"game": "san_gong", "san_gong": {"seats": 2}})).await;
    let joined = other
        .post(
            "/v1/sessions/join",
            json!({"invite_code": session["invite_code"]}),
        )
        .await;
    assert!(joined.status < 300, "{joined:?}");
    act(host, &session, json!({"type": "bet", "amount": 70})).await
}

pub async fn assert_audit_is_clean(server: &Server) {
    let audit = server.run(&["audit"]).await;
    assert_eq!(audit.code, Some(0), "{audit:?}");
}

async fn own_value(player: &Client, board: &str) -> i64 {
    let page = player
        .get(&format!("/v1/leaderboards/{board}"))
        .await
        .expect(200);
    page["me"]["value"].as_i64().unwrap()
}

#[tokio::test]
async fn real_games_change_the_boards_and_the_profile_at_once() {
    let server = Server::start().await;
    let ann = server.guest().await;

    let game = finish_dou_dizhu(&ann).await;
    let net = game["chips"].as_i64().unwrap() - 1000;
    let rounds = play_san_gong(&ann, 5).await;
    let memory = finish_memory(&ann).await;

    let san_gong_net: i64 = rounds.iter().sum();
    assert_eq!(own_value(&ann, "dou_dizhu_winnings").await, net);
    let rating_change = own_value(&ann, "dou_dizhu_rating").await - 1500;
    assert_eq!(rating_change.signum(), net.signum());
    assert_eq!(
        own_value(&ann, "san_gong_winnings?period=weekly").await,
        san_gong_net
    );
    assert_eq!(own_value(&ann, "chips").await, 1000 + net + san_gong_net);
    let best = ann
        .get("/v1/leaderboards/memory_4x4?period=daily")
        .await
        .expect(200)["me"]
        .take();
    let played = &memory["memory"];
    assert_eq!(
        [
            &best["value"],
            &best["elapsed_ms"],
            &best["score"],
            &best["session_id"]
        ],
        [
            &played["moves"],
            &played["elapsed_ms"],
            &played["score"],
            &memory["id"]
        ]
    );
    let statistics = statistics(&ann).await;
    let won = rounds.iter().filter(|&&net| net > 0).count();
    assert_eq!(
        statistics["san_gong"],
        json!({"played": 5, "won": won, "net": san_gong_net})
    );
    assert_eq!(statistics["dou_dizhu"]["won"], i64::from(net > 0));
    assert_eq!(statistics["memory"]["bests"][0]["session_id"], memory["id"]);
}

#[tokio::test]
async fn a_game_goes_on_without_a_deleted_player_and_its_replay_verifies() {
    let server = Server::start_with(&[("CARDROOM_MATCH_WAIT_SECONDS", "60")]).await;
    let zelda = guest_with(&server, json!({"name": "Zelda"})).await;
    let players = [zelda.clone(), server.guest().await, server.guest().await];
    let session = deal_ranked(&players).await;
    leave_a_bet_open(&zelda, &players[1]).await;
    open(&zelda, json!({"game": "dou_dizhu"})).await;

    zelda.delete("/v1/me").await.expect(204);

    let seen = players[1].get(&path(&session, "")).await.expect(200);
    let seat = &seen["seats"][0];
    assert_eq!(
        json!([
            seen["status"],
            seat["name"],
            seat["deleted"],
            seat["autoplay"]
        ]),
        json!(["active", "", true, true])
    );
    act(
        &players[1],
        &session,
        json!({"type": "autoplay", "enabled": true}),
    )
    .await;
    act(
        &players[2],
        &session,
        json!({"type": "autoplay", "enabled": true}),
    )
    .await;
    let replay = server.anonymous().get(&path(&session, "/replay")).await;
    assert_eq!(replay.json["session"]["status"], "finished");
    assert!(!replay.text.contains("Zelda"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &replay.text).unwrap();
    assert_eq!(
        server
            .run(&["verify", file.path().to_str().unwrap()])
            .await
            .code,
        Some(0)
    );

    for board in [
        "chips",
        "dou_dizhu_rating",
        "dou_dizhu_winnings?period=daily",
    ] {
        let page = players[1].get(&format!("/v1/leaderboards/{board}")).await;
        assert!(
            page.json["total"] == 2 && !page.text.contains(&zelda.id),
            "{page:?}"
        );
    }
    for player in &players[1..] {
        let net = own_value(player, "dou_dizhu_winnings").await;
        assert_eq!(
            own_value(player, "dou_dizhu_rating").await,
            1500 + 16 * net.signum()
        );
    }
    assert_eq!(tables_holding(&server, "Zelda").await, [""; 0]);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn an_operator_cancels_a_session_and_its_chips_come_back_once() {
    let (server, operator) = operated_server(&[("CARDROOM_MATCH_WAIT_SECONDS", "60")]).await;
    let players = join_all((0..3).map(|_| server.guest())).await;
    let sessions = [
        deal_ranked(&players).await,
        leave_a_bet_open(&players[0], &players[1]).await,
    ];
    assert_eq!(me(&players[0]).await["chips_in_play"], 480 + 70);

    for session in &sessions {
        let cancel = format!(
            "/v1/admin/sessions/{}/cancel",
            session["id"].as_str().unwrap()
        );
        let replies = race(5, async |_| operator.post(&cancel, json!({})).await).await;
        assert_eq!(
            (count_status(&replies, 204), count_status(&replies, 409)),
            (1, 4)
        );
        assert_eq!(
            players[0].get(&path(session, "")).await.expect(200)["status"],
            "cancelled"
        );
    }

    for player in &players {
        let refunded = me(player).await;
        assert_eq!(
            json!([refunded["chips"], refunded["chips_in_play"]]),
            json!([1000, 0])
        );
    }
    let recorded =
        "select array_agg(session_id order by id) from admin_actions where outcome = 'ok'";
    assert_eq!(
        select(&server, recorded).await,
        json!([sessions[0]["id"], sessions[1]["id"]])
    );
    let unknown = format!("/v1/admin/sessions/{}/cancel", Uuid::nil());
    operator
        .post(&unknown, json!({}))
        .await
        .problem(404, "not_found");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_ban_stops_play_on_another_instance_at_once() {
    let (server, operator) = operated_server(&[]).await;
    let other = server.second_instance().await;
    let ann = server.guest().await.via(&other);
    let session = open(&ann, json!({"game": "san_gong"})).await;
    let bet = json!({"type": "bet", "amount": 10});
    act(&ann, &session, bet.clone()).await;

    operator
        .post(&admin_path(&ann, "/ban"), json!({}))
        .await
        .expect(200);

    ann.post(&path(&session, "/actions"), json!({"action": bet}))
        .await
        .problem(403, "banned");
    ann.get(&path(&session, "")).await.problem(403, "banned");
    ann.post("/v1/sessions", json!({"game": "memory"}))
        .await
        .problem(403, "banned");
    assert_eq!(
        other
            .anonymous()
            .get("/v1/leaderboards/san_gong_winnings")
            .await
            .json["total"],
        0
    );
    assert_audit_is_clean(&server).await;
    operator
        .post(&admin_path(&ann, "/unban"), json!({}))
        .await
        .expect(200);
    assert_eq!(
        act(&ann, &session, bet).await["san_gong"]["last_round"]["round"],
        2
    );
}
