//! No hidden card and no live seed leaves the server, by any route or frame, to anyone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    client::{
        Party, Socket, Table,
        action::{leave, pass, play},
        is_my_turn, is_over, list, number, options, text,
    },
    start_server,
};
use crate::{harness::Server, players::select};

/// Something that a viewer was sent while the session was at `version`.
struct Sight {
    /// Null for the spectator.
    seat: Value,
    version: i64,
    body: Value,
}

/// Plays to the end, and keeps all that the players and a spectator could get before it.
async fn eavesdrop(server: &Server, party: &Party) -> Vec<Sight> {
    let mut viewers = party.to_vec();
    viewers.push(party[0].seen_by(&server.guest().await));
    let mut sockets = Vec::new();
    for viewer in &viewers {
        sockets.push(Socket::open(server, viewer, 0).await);
    }
    let mut answers = Vec::new();
    let mut sights = Vec::new();
    for (turn, viewer) in viewers.iter().cycle().enumerate() {
        let session = viewer.view().await;
        if is_over(&session) {
            break;
        }
        // Seven is prime to the number of viewers, so each has its turn at these.
        if turn % 7 == 0 {
            let others = [
                viewer.get("?after_version=0").await,
                viewer.get("/hints").await,
                viewer.get("/replay").await,
                viewer.player.get("/v1/me/sessions").await,
                viewer.try_act_at(9999, pass()).await,
            ];
            sights.extend(others.map(|reply| Sight::of(&session, reply.json)));
        }
        if is_my_turn(&session) {
            answers.push(viewer.act(viewer.choose(&session).await).await);
        }
        answers.push(session);
    }
    let last = party[0].version().await;
    for mut socket in sockets {
        socket.catch_up(last).await;
        answers.extend(socket.frames.iter().map(|frame| frame["session"].clone()));
    }
    let live = answers.iter().filter(|session| !is_over(session));
    sights.extend(live.map(|session| Sight::of(session, session.clone())));
    sights
}

impl Sight {
    fn of(session: &Value, body: Value) -> Self {
        Self {
            seat: session["seat"].clone(),
            version: number(&session["version"]),
            body,
        }
    }

    /// The events of `replay` that this viewer had a right to by then.
    fn known<'a>(&self, replay: &'a Value) -> impl Iterator<Item = &'a Value> {
        list(&replay["session"]["events"]).iter().filter(|event| {
            let is_private = event["type"] == "dealt" && event["seat"] != self.seat;
            number(&event["version"]) <= self.version && !is_private
        })
    }
}

/// Every card that is named anywhere in `value`, in a list or in a sentence.
fn cards_in(value: &Value) -> BTreeSet<&str> {
    let is_card = |word: &&str| match word.as_bytes() {
        [rank, suit] if b"SHCD".contains(suit) => b"A23456789TJQK".contains(rank),
        other => other == b"BJ" || other == b"RJ",
    };
    match value {
        Value::String(words) => words.split([' ', ',', ':']).filter(is_card).collect(),
        Value::Array(items) => items.iter().flat_map(cards_in).collect(),
        // The card counter names ranks, of which two are spelt like cards.
        Value::Object(fields) if fields.contains_key("rank") => BTreeSet::new(),
        Value::Object(fields) => fields.values().flat_map(cards_in).collect(),
        _ => BTreeSet::new(),
    }
}

/// `open_rounds` says how many rounds were over at a sight.
async fn assert_no_leak(
    server: &Server,
    sights: &[Sight],
    replay: &Value,
    open_rounds: impl Fn(&Sight) -> usize,
) {
    let secret = select(server, "select encode(secret, 'hex') from sessions").await;
    assert!(sights.iter().any(|sight| sight.seat.is_null()));
    for sight in sights {
        let body = sight.body.to_string();
        assert!(!body.contains(text(&secret)), "the secret is in {body}");
        for round in &list(&replay["rounds"])[open_rounds(sight)..] {
            let seed = text(&round["server_seed"]);
            assert!(!body.contains(seed), "a live seed is in {body}");
        }
        let known: BTreeSet<&str> = sight.known(replay).flat_map(cards_in).collect();
        let leaked = &cards_in(&sight.body) - &known;
        assert!(leaked.is_empty(), "{leaked:?} in {body}");
    }
}

#[tokio::test]
async fn dou_dizhu_shows_each_viewer_only_their_own_and_the_open_cards() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let sights = eavesdrop(&server, &party).await;
    assert!(sights.iter().any(|sight| cards_in(&sight.body).len() >= 17));
    assert_no_leak(&server, &sights, &party[0].replay().await, |_| 0).await;
}

#[tokio::test]
async fn san_gong_shows_no_card_or_seed_of_a_round_until_it_is_settled() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(3), 3).await;
    let sights = eavesdrop(&server, &party).await;
    let replay = party[0].replay().await;
    let is_dealers_hand = |event: &&Value| event["type"] == "shown" && event["seat"].is_null();
    let settled = |sight: &Sight| sight.known(&replay).filter(is_dealers_hand).count();
    assert_no_leak(&server, &sights, &replay, settled).await;
}

#[tokio::test]
async fn memory_shows_no_symbol_of_a_hidden_card() {
    let server = start_server().await;
    let party = Party::invited(&server, options::memory(4, 4), 1).await;
    let sights = eavesdrop(&server, &party).await;
    assert_no_leak(&server, &sights, &party[0].replay().await, |_| 0).await;
    let boards = sights
        .iter()
        .filter_map(|sight| sight.body.pointer("/memory/cards"));
    for card in boards.flat_map(list) {
        assert_eq!(card["state"] == "hidden", card.get("symbol").is_none());
    }
}

#[tokio::test]
async fn a_refusal_does_not_say_who_holds_a_card() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let [landlord, peasants @ ..] = party.crown().await;
    let mut refusals = BTreeSet::new();
    for peasant in peasants {
        let card = party[peasant].view().await["dou_dizhu"]["hand"][0].clone();
        let refused = party[landlord].try_act(play(json!([card]))).await;
        let detail = refused.problem(422, "cards_not_in_hand");
        refusals.insert(detail.replace(text(&card), ""));
    }
    assert_eq!(refusals.len(), 1, "{refusals:?}");
}

#[tokio::test]
async fn a_spectator_has_no_seat_no_invite_code_and_no_move() {
    let server = start_server().await;
    let host = Table::of_guest(&server, options::private_dou_dizhu()).await;
    let spectator = host.seen_by(&server.guest().await);
    let session = spectator.view().await;
    for private in ["/seat", "/invite_code", "/dou_dizhu/hand"] {
        assert_eq!(session.pointer(private), None);
    }
    assert_eq!(session["allowed"], json!([]));
    assert_eq!(session["seats"], host.view().await["seats"]);
    spectator.try_act(leave()).await.problem(403, "not_seated");
    spectator.get("/hints").await.problem(403, "not_seated");
    let anonymous = host.seen_by(&server.anonymous());
    anonymous.get("").await.problem(401, "unauthorized");
}
