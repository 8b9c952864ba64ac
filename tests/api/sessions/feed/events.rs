//! What each event says, and when there is none.

use serde_json::{Value, json};

use super::Reader;
use crate::{
    harness::Database,
    players::execute,
    sessions::{
        client::{Party, Table, action, each, is_over, list, number, on_turn, options},
        ledger, operator, run_out_clock, start_server, start_server_on,
        tournaments::Cup,
    },
};

/// Every field's name and every string value, other than ids and times.
fn words_in(value: &Value, words: &mut std::collections::BTreeSet<String>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| {
            words.insert(name.clone());
            words_in(value, words);
        }),
        Value::Array(items) => items.iter().for_each(|item| words_in(item, words)),
        Value::String(text)
            if text.parse::<uuid::Uuid>().is_err()
                && chrono::DateTime::parse_from_rfc3339(text).is_err() =>
        {
            words.insert(text.clone());
        }
        _ => {}
    }
}

#[tokio::test]
async fn each_turn_among_humans_is_told_once_and_no_event_holds_a_card() {
    let server = start_server().await;
    let mut reader = Reader::of(&server);
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    assert_eq!(
        each(&json!(reader.news_of("turn.started").await), "seat"),
        json!([0, 1, 2])
    );
    party[0].act(action::ready()).await;
    party[0].try_act(action::bid(1)).await.expect(409);
    assert_eq!(reader.news().await, [Value::Null; 0]);
    party[1].act(action::ready()).await;
    party[2].act(action::ready()).await;
    let mut session = party[0].view().await;
    while !is_over(&session) {
        let (seat, turns) = (on_turn(&session), reader.news_of("turn.started").await);
        let table = &party[seat];
        assert_eq!(
            turns,
            [json!({
                "session_id": table.id, "game": "dou_dizhu", "version": session["version"], "seat": seat,
                "player_id": table.player.id, "ends_at": session["deadline"],
            })]
        );
        session = match number(&session["version"]) {
            9 => run_out_clock(&server, table).await,
            _ => table.act(table.choose(&session).await).await,
        };
    }

    let [finished] = &reader.news_of("session.finished").await[..] else {
        panic!("not one")
    };
    for (table, seat) in party.iter().zip(list(&finished["seats"])) {
        let net: i64 = ledger(table)
            .await
            .iter()
            .map(|line| number(&line[1]))
            .sum();
        assert_eq!(
            [&seat["player_id"], &seat["net"], &seat["won"]],
            [&json!(table.player.id), &json!(net), &json!(net > 0)]
        );
    }
    let mut words = Default::default();
    words_in(&json!(Reader::of(&server).news().await), &mut words);
    assert_eq!(
        Vec::from_iter(words).join(" "),
        "at data dou_dizhu ends_at game id net player.created player_id ranked rating_change rounds seat seats \
         session.finished session_id turn.started type version won"
    );
}

#[tokio::test]
async fn a_solo_game_tells_only_its_end_with_all_its_rounds() {
    let server = start_server().await;
    let (ann, mut reader) = (server.guest().await, Reader::of(&server));
    reader.news().await;
    let mut seats = Vec::new();
    for game in options::solo_games() {
        let table = Table::create(&ann, game).await;
        let end = table.play_out().await;
        let news = reader.news().await;
        assert_eq!(each(&json!(news), "type"), json!(["session.finished"]));
        assert_eq!(
            [&news[0]["data"]["session_id"], &news[0]["data"]["version"]],
            [&end["id"], &end["version"]]
        );
        let net: i64 = ledger(&table)
            .await
            .iter()
            .map(|line| number(&line[1]))
            .sum();
        assert_eq!(
            news[0]["data"]["seats"][0]["net"]
                .as_i64()
                .unwrap_or_default(),
            net
        );
        seats.push((news[0]["data"]["seats"].clone(), end));
    }
    assert_eq!(each(&seats[0].0, "bot"), json!([null, "medium", "medium"]));
    assert!(
        list(&seats[0].0)
            .iter()
            .all(|seat| seat["won"].is_boolean())
    );
    assert_eq!(seats[1].0[0]["rounds"], 3);
    for field in ["moves", "score"] {
        assert_eq!(seats[2].0[0][field], seats[2].1["memory"][field]);
    }
}

#[tokio::test]
async fn cancellations_deletions_and_tournaments_are_told() {
    let server = start_server().await;
    let mut reader = Reader::of(&server);
    let table = Table::of_guest(&server, options::dou_dizhu()).await;
    operator(&server)
        .post(
            &format!("/v1/admin/sessions/{}/cancel", table.id),
            json!({}),
        )
        .await
        .expect(204);
    assert_eq!(
        reader.news_of("session.cancelled").await[0]["session_id"],
        table.id
    );
    table.player.delete("/v1/me").await.expect(204);
    assert_eq!(
        reader.news_of("player.deleted").await,
        [json!({"player_id": table.player.id})]
    );

    let fields = json!({"games": 1, "memory": {"rows": 2, "cols": 2}, "prizes": [{"from_rank": 1, "to_rank": 1, "chips": 5}]});
    let (paid, dropped) = (
        Cup::create(&server, fields.clone()).await,
        Cup::create(&server, fields).await,
    );
    paid.open(&paid.entrant().await).await.play_out().await;
    assert_eq!(
        reader.news_of("session.finished").await[0]["tournament_id"],
        paid.id
    );
    paid.end_window().await;
    paid.reaches("settled").await;
    assert_eq!(
        reader.news_of("tournament.settled").await,
        [json!({"tournament_id": paid.id})]
    );
    dropped.order("cancel", json!({})).await.expect(200);
    dropped.reaches("cancelled").await;
    let last = reader.page("wait=30").await;
    assert_eq!(
        (&last[0]["type"], last.len()),
        (&json!("tournament.cancelled"), 1)
    );
}

#[tokio::test]
async fn a_move_whose_event_cannot_be_written_does_not_land() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    execute(
        &server,
        "alter table unnumbered_events add check (type = '') not valid",
    )
    .await;
    table.try_act(action::leave()).await.expect(500);
    assert_eq!(table.view().await["status"], "active");
}

#[tokio::test]
async fn games_can_be_kept_out_of_the_feed() {
    let server = start_server_on(
        &Database::create().await,
        &[("CARDROOM_GAME_EVENTS", "off")],
    )
    .await;
    Table::of_guest(&server, options::memory(2, 2))
        .await
        .play_out()
        .await;
    assert_eq!(
        each(&json!(Reader::of(&server).news().await), "type"),
        json!(["player.created"])
    );
}
