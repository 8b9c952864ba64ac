//! What spares an app from porting the rules: checks, all the hints, a result's working, and light history.

use serde_json::{Value, json};

use super::{
    client::{Party, Table, action, each, is_over, list, number, options, text},
    fingerprint, guest_holding, ledger, operator, override_policy, run_out_clock, start_server,
};
use crate::players::{all_items, statistics};

async fn check(table: &Table, action: Value) -> Value {
    table
        .player
        .post(&table.path("/actions/check"), json!({"action": action}))
        .await
        .expect(200)
}

async fn history(table: &Table) -> Value {
    let rows = all_items(&table.player, "/v1/me/history?limit=2").await;
    rows.into_iter().find(|row| row["id"] == table.id).unwrap()
}

#[tokio::test]
async fn a_check_names_the_kind_and_the_refusal_and_changes_nothing() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let [landlord, peasant, _] = party.crown().await.map(|seat| &party[seat]);
    let hand = landlord.view().await["dou_dizhu"]["hand"].take();
    let theirs = peasant.view().await["dou_dizhu"]["hand"].take();
    let pair = list(&hand)
        .windows(2)
        .find(|two| text(&two[0])[..1] == text(&two[1])[..1])
        .unwrap();
    let before = fingerprint(&server).await;
    for (table, action, expected) in [
        (
            landlord,
            action::play(json!(pair)),
            json!([true, "pair", null]),
        ),
        (
            landlord,
            action::play(json!([hand[0], hand[19]])),
            json!([false, null, "not_a_play"]),
        ),
        (
            landlord,
            action::play(json!([theirs[0]])),
            json!([false, "solo", "cards_not_in_hand"]),
        ),
        (landlord, action::pass(), json!([false, null, "must_lead"])),
        (
            peasant,
            action::play(json!([theirs[0]])),
            json!([false, "solo", "not_your_turn"]),
        ),
    ] {
        let answer = check(table, action).await;
        assert_eq!(
            json!([answer["legal"], answer["kind"], answer["refusal"]["code"]]),
            expected
        );
    }
    assert_eq!(fingerprint(&server).await, before);

    let body = json!({"action": action::pass()});
    server
        .guest()
        .await
        .post(&landlord.path("/actions/check"), body)
        .await
        .problem(403, "not_seated");
}

#[tokio::test]
async fn a_check_shows_nothing_that_the_action_would_turn_up() {
    let server = start_server().await;
    let memory = Table::of_guest(&server, options::memory(2, 2)).await;
    memory.act(action::flip(0)).await;
    for index in 1..4 {
        assert_eq!(
            check(&memory, action::flip(index)).await,
            json!({"version": 2, "legal": true})
        );
    }
    let san_gong = Table::create(&guest_holding(&server, 10).await, options::san_gong(1)).await;
    for _ in 0..20 {
        assert_eq!(
            check(&san_gong, action::bet(10)).await,
            json!({"version": 1, "legal": true})
        );
        assert_eq!(
            check(&san_gong, action::bet(11)).await["refusal"]["code"],
            "insufficient_chips"
        );
    }
}

#[tokio::test]
async fn hints_go_on_by_cursor_for_as_long_as_the_turn_lasts() {
    let server = start_server().await;
    let (table, all) = loop {
        let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
        let table = party[party.crown().await[0]].clone();
        match all_items(&table.player, &table.path("/hints?limit=100")).await {
            all if all.len() > 100 => break (table, all),
            _ => {}
        }
    };
    assert_eq!(
        all_items(&table.player, &table.path("/hints?limit=33")).await,
        all
    );
    assert!(
        all.iter()
            .enumerate()
            .all(|(index, hint)| !all[..index].contains(hint))
    );
    assert_eq!(
        check(&table, all.last().unwrap().clone()).await["legal"],
        true
    );

    let cursor = table.get("/hints?limit=1").await.expect(200)["next_cursor"].take();
    table.act(action::autoplay(true)).await;
    table.act(action::autoplay(false)).await;
    let stale = table.get(&format!("/hints?cursor={}", text(&cursor))).await;
    assert!(
        matches!(stale.code(), "version_conflict" | "not_your_turn"),
        "{stale:?}"
    );
}

#[tokio::test]
async fn a_result_shows_each_rob_spring_double_cap_fee_and_change_in_rating() {
    let server = start_server().await;
    override_policy(&server, json!({"table_fee_percent": 5})).await;
    let asked = options::dou_dizhu_with(json!({"bidding": "rob", "doubling": true}));
    let party = Party::matched(&server, asked, 3).await;
    let first = party.deal().await;
    let [caller, robber, third] = [0, 1, 2].map(|offset| (first + offset) % 3);
    for (seat, word) in [
        (caller, "call"),
        (robber, "rob"),
        (third, "rob"),
        (caller, "rob"),
        (caller, "double"),
        (robber, "double"),
        (third, "pass"),
    ] {
        party[seat].act(action::plain(word)).await;
    }
    let end = party.play_meekly_until(is_over).await;
    let result = &end["dou_dizhu"]["result"];
    let steps = list(&result["steps"])
        .iter()
        .map(|step| json!([step["type"], step["seat"], step["multiplier"]]));
    assert_eq!(
        Value::from_iter(steps),
        json!([
            ["call", caller, 1],
            ["rob", robber, 2],
            ["rob", third, 4],
            ["rob", caller, 8],
            ["spring", caller, 16]
        ])
    );
    for payment in list(&result["payments"]) {
        let (doubles, due) = if payment["from_seat"] == robber {
            (2, 640)
        } else {
            (1, 320)
        };
        assert_eq!(list(&payment["doubled_by"]).len(), doubles);
        assert_eq!(
            ["to_seat", "amount", "due", "paid", "capped"].map(|field| payment[field].clone()),
            [
                json!(caller),
                json!(160),
                json!(due),
                json!(240),
                json!(true)
            ]
        );
    }
    let winner = &party[caller];
    let rating = number(&statistics(&winner.player).await["dou_dizhu"]["rating"]);
    assert_eq!(
        end["results"][caller],
        json!({
            "seat": caller, "won": true, "net": 480, "fee": 24, "withheld": 0, "kept": 456,
            "rating_before": 1500, "rating_change": rating - 1500, "voided": false,
        })
    );
    assert_eq!(
        ledger(winner)
            .await
            .iter()
            .map(|line| number(&line[1]))
            .sum::<i64>(),
        456
    );
    assert_eq!(party[third].view().await["results"], end["results"]);

    let row = history(winner).await;
    assert_eq!(
        json!([
            row["result"],
            row["net"],
            row["rating_change"],
            row["ended_at"]
        ]),
        json!(["won", 456, rating - 1500, end["ended_at"]])
    );
    assert_eq!(
        (
            list(&row["others"]).len(),
            &history(&party[third]).await["result"]
        ),
        (2, &json!("lost"))
    );
}

#[tokio::test]
async fn the_steps_of_any_game_multiply_to_what_was_due() {
    let server = start_server().await;
    for bidding in ["points", "rob"].repeat(10) {
        let table = Table::of_guest(
            &server,
            options::dou_dizhu_with(json!({"bidding": bidding, "stake": 1})),
        )
        .await;
        table.act(action::ready()).await;
        let end = table.act(action::autoplay(true)).await;
        let (view, result) = (&end["dou_dizhu"], &end["dou_dizhu"]["result"]);
        let steps = list(&result["steps"]);
        assert_eq!(
            view["multiplier"],
            steps
                .iter()
                .map(|step| number(&step["factor"]))
                .product::<i64>()
        );
        assert_eq!(
            result["bombs"],
            steps
                .iter()
                .filter(|step| step["type"] == "bomb" || step["type"] == "rocket")
                .count()
        );
        assert_eq!(
            each(&result["payments"], "due"),
            json!([view["multiplier"], view["multiplier"]])
        );
        assert_eq!(end["results"][0]["net"], result["net"][0]["net"]);
    }
}

#[tokio::test]
async fn history_rows_are_light_and_ledger_lines_lead_to_their_game() {
    let server = start_server().await;
    let ann = server.guest().await;
    let (san_gong, memory) = (
        Table::create(&ann, options::san_gong(1)).await,
        Table::create(&ann, options::memory(2, 4)).await,
    );
    let open = history(&san_gong).await;
    assert!(
        open.get("result").or(open.get("ended_at")).is_none(),
        "{open}"
    );
    let (chips, cleared) = (
        number(&san_gong.play_out().await["chips"]),
        memory.play_out().await,
    );

    let row = history(&san_gong).await;
    assert_eq!(json!([row["net"], row["rounds"]]), json!([chips - 1000, 3]));
    assert_eq!(
        row["result"],
        ["lost", "even", "won"][((chips - 1000).signum() + 1) as usize]
    );
    assert!(row.to_string().len() < 300, "{row}");
    let row = history(&memory).await;
    assert_eq!(
        json!([row["result"], row["score"]]),
        json!(["completed", cleared["memory"]["score"]])
    );
    assert_eq!(
        each(
            &ann.get("/v1/me/history?game=memory&status=finished")
                .await
                .expect(200)["items"],
            "id"
        ),
        json!([memory.id])
    );

    let line = ann.get("/v1/me/ledger").await.expect(200)["items"][0].take();
    assert_eq!(line["game"], "san_gong");
    assert_eq!(
        ann.get(text(&line["session_url"])).await.expect(200)["id"],
        san_gong.id
    );
}

#[tokio::test]
async fn a_cancelled_session_carries_its_reason() {
    let server = start_server().await;
    let ann = server.guest().await;
    let mut tables = Vec::new();
    for _ in 0..3 {
        tables.push(Table::create(&ann, options::private_dou_dizhu()).await);
    }
    assert_eq!(
        tables[0].act(action::leave()).await["cancel_reason"],
        "abandoned"
    );
    run_out_clock(&server, &tables[1]).await;
    operator(&server)
        .post(
            &format!("/v1/admin/sessions/{}/cancel", tables[2].id),
            json!({}),
        )
        .await
        .expect(204);
    for (table, reason) in tables.iter().zip(["abandoned", "expired", "operator"]) {
        assert_eq!(table.view().await["cancel_reason"], reason);
        assert_eq!(history(table).await["cancel_reason"], reason);
    }
}
