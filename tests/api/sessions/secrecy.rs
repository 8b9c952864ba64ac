//! No hidden card and no live seed leaves the server, by any route or frame, to anyone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    client::{
        Party, Socket, Table,
        action::{leave, pass, play},
        is_over, list, number, on_turn, options, text,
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

/// Plays to the end, and keeps all that the players and a spectator could get before it. Each
/// of them reads the session before every move, and tries the other routes before every fifth.
async fn eavesdrop(server: &Server, party: &Party) -> Vec<Sight> {
    let mut viewers = party.to_vec();
    viewers.push(party[0].seen_by(&server.guest().await));
    let mut sockets = Vec::new();
    for viewer in &viewers {
        sockets.push(Socket::open(server, viewer, 0).await);
    }
    let mut answers = Vec::new();
    let mut sights = Vec::new();
    let mut session = party[0].view().await;
    for turn in 0.. {
        if is_over(&session) {
            break;
        }
        for viewer in &viewers {
            let own = viewer.view().await;
            if turn % 5 == 0 {
                let others = [
                    viewer.since(0).await,
                    viewer.player.get("/v1/me/sessions").await.expect(200),
                    viewer.get("/hints").await.json,
                    viewer.get("/replay").await.json,
                    viewer.try_act_at(9999, pass()).await.json,
                ];
                sights.extend(others.map(|body| Sight::of(&own, body)));
            }
            answers.push(own);
        }
        let mover = &party[on_turn(&session)];
        session = mover.act(mover.choose(&session).await).await;
        answers.push(session.clone());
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

    /// The cards of `replay` that this viewer had no right to by then.
    fn hidden_cards<'a>(&self, replay: &'a Value) -> BTreeSet<&'a str> {
        let known = self.known(replay).flat_map(cards_in).collect();
        &cards_in(&replay["session"]["events"]) - &known
    }
}

/// A check of secrecy passes on nothing at all. So each player, and the spectator, must have had a
/// sight that put it to the test.
#[track_caller]
fn assert_each_viewer_saw(
    what: &str,
    party: &Party,
    sights: &[Sight],
    is_it: impl Fn(&Sight) -> bool,
) {
    for seat in (0..party.len()).map(Value::from).chain([Value::Null]) {
        let saw = sights
            .iter()
            .any(|sight| sight.seat == seat && is_it(sight));
        assert!(saw, "seat {seat} never saw {what}");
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
    party: &Party,
    sights: &[Sight],
    replay: &Value,
    open_rounds: impl Fn(&Sight) -> usize,
) {
    let secret = select(server, "select encode(secret, 'hex') from sessions").await;
    let live_rounds = |sight: &Sight| &list(&replay["rounds"])[open_rounds(sight)..];
    assert_each_viewer_saw("a live round", party, sights, |sight| {
        !live_rounds(sight).is_empty()
    });
    for sight in sights {
        let body = sight.body.to_string();
        assert!(!body.contains(text(&secret)), "the secret is in {body}");
        for round in live_rounds(sight) {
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
    let replay = party[0].replay().await;
    assert_each_viewer_saw("the deal", &party, &sights, |sight| {
        let held = if sight.seat.is_null() { 0 } else { 17 };
        sight.body["dou_dizhu"]["phase"] == "bidding"
            && cards_in(&sight.body).len() == held
            && sight.hidden_cards(&replay).len() == 54 - held
    });
    assert_no_leak(&server, &party, &sights, &replay, |_| 0).await;
}

#[tokio::test]
async fn san_gong_shows_no_card_or_seed_of_a_round_until_it_is_settled() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(3), 3).await;
    let sights = eavesdrop(&server, &party).await;
    let replay = party[0].replay().await;
    let is_dealers_hand = |event: &&Value| event["type"] == "shown" && event["seat"].is_null();
    let settled = |sight: &Sight| sight.known(&replay).filter(is_dealers_hand).count();
    assert_each_viewer_saw("a bet between two deals", &party, &sights, |sight| {
        let bets = sight.body.pointer("/san_gong/bets").map_or(&[][..], list);
        !bets.is_empty()
            && !cards_in(&sight.body).is_empty()
            && !sight.hidden_cards(&replay).is_empty()
    });
    assert_no_leak(&server, &party, &sights, &replay, settled).await;
}

/// The board in a Session, or in a page of history.
fn memory_cards(sight: &Sight) -> impl Iterator<Item = &Value> {
    let places = ["/memory/cards", "/items/0/memory/cards"].into_iter();
    places
        .filter_map(|place| sight.body.pointer(place))
        .flat_map(list)
}

#[tokio::test]
async fn memory_shows_no_symbol_of_a_hidden_card() {
    let server = start_server().await;
    let party = Party::invited(&server, options::memory(4, 4), 1).await;
    let sights = eavesdrop(&server, &party).await;
    assert_no_leak(&server, &party, &sights, &party[0].replay().await, |_| 0).await;
    assert_each_viewer_saw("a board in play", &party, &sights, |sight| {
        let holds = |state| memory_cards(sight).any(|card| card["state"] == state);
        holds("hidden") && holds("up") && holds("matched")
    });
    for card in sights.iter().flat_map(memory_cards) {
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
