//! Dou Dizhu, from the buy-in to the boards.

use serde_json::{Value, json};

use super::{
    assert_audit_is_clean,
    client::{
        Party, Table,
        action::{autoplay, bid, leave, pass, plain, play, ready},
        allows, each, is_over, list, number, on_turn, options, story, text,
    },
    guest_holding, ledger, on_board, sources, start_server, wallet,
};

fn nets(end: &Value) -> Vec<i64> {
    let nets = each(&end["dou_dizhu"]["result"]["net"], "net");
    list(&nets).iter().map(number).collect()
}

#[tokio::test]
async fn a_game_against_bots_moves_chips_ledger_and_boards() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::dou_dizhu()).await;
    let opened = table.view().await;
    assert_eq!(opened["status"], "active");
    assert_eq!(opened["ranked"], true);
    assert_eq!(opened["allowed"], json!(["ready", "leave"]));
    assert_eq!(
        each(&opened["seats"], "bot"),
        json!([null, "medium", "medium"])
    );
    assert_eq!(each(&opened["seats"], "buy_in"), json!([480, 480, 480]));
    assert_eq!(opened["chips"], 520);
    assert_eq!(wallet(&table.player).await, (520, 480));

    let end = table.play_out().await;
    assert_eq!(end["status"], "finished");
    assert!(story(&end).ends_with("played settled settled settled finished"));
    assert_eq!((&end["to_act"], &end["allowed"]), (&json!([]), &json!([])));
    assert_eq!(list(&end["dou_dizhu"]["hands"]).len(), 3);
    assert_eq!(nets(&end).iter().sum::<i64>(), 0);
    let net = nets(&end)[0];
    assert_eq!(end["chips"], 1000 + net);
    assert_eq!(wallet(&table.player).await, (1000 + net, 0));
    let mut lines = vec![json!(["buy_in", -480])];
    lines.extend((net > -480).then(|| json!(["payout", 480 + net])));
    assert_eq!(ledger(&table).await, lines);
    assert_eq!(on_board(&table.player, "chips").await, 1000 + net);
    assert_eq!(on_board(&table.player, "dou_dizhu_winnings").await, net);
    table.try_act(pass()).await.problem(409, "session_over");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn bots_reply_in_the_commit_of_the_action_and_allowed_is_exact() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::dou_dizhu()).await;
    let mut session = table.act(ready()).await;
    while !is_over(&session) {
        assert_eq!(session["to_act"], json!([0]));
        let hints = table.hints(100).await;
        if session["dou_dizhu"]["phase"] == "playing" {
            let can_play = hints.iter().any(|hint| hint["type"] == "play");
            let is_lead = session["dou_dizhu"].get("last_play").is_none();
            assert_eq!(allows(&session, "play"), can_play, "{session}");
            assert_eq!(allows(&session, "pass"), !is_lead, "{session}");
        }
        let version = number(&session["version"]);
        // Any hint is legal, so the worst is as well.
        let worst = hints.last().unwrap().clone();
        session = table.try_act_at(version, worst).await.expect(200);
        let events = list(&session["events"]);
        assert!(events.iter().all(|event| event["at"] == events[0]["at"]));
        assert_eq!(session["events"], table.since(version).await["events"]);
    }
}

#[tokio::test]
async fn a_game_against_hard_ends_and_is_ranked() {
    let server = start_server().await;
    let body = json!({"game": "dou_dizhu", "bots": ["hard", "medium"]});
    let table = Table::of_guest(&server, body).await;
    let end = table.play_out().await;
    assert_eq!(end["seats"][1]["bot"], "hard");
    assert_eq!(wallet(&table.player).await, (1000 + nets(&end)[0], 0));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_game_with_an_easy_bot_needs_no_chips_and_moves_none() {
    let server = start_server().await;
    let broke = guest_holding(&server, 0).await;
    let body = json!({"game": "dou_dizhu", "bots": ["easy", "medium"]});
    let table = Table::create(&broke, body).await;
    let end = table.play_out().await;
    assert_eq!(end["ranked"], false);
    assert_eq!(end["seats"][0]["buy_in"], 480);
    assert_ne!(nets(&end)[0], 0);
    assert_eq!(wallet(&broke).await, (0, 0));
    assert_eq!(on_board(&broke, "dou_dizhu_winnings").await, Value::Null);
}

#[tokio::test]
async fn a_short_balance_is_the_buy_in_and_relief_lets_a_broke_player_sit_again() {
    let server = start_server().await;
    let short = guest_holding(&server, 60).await;
    let table = Table::create(&short, options::dou_dizhu()).await;
    assert_eq!(table.view().await["seats"][0]["buy_in"], 60);
    assert_eq!(wallet(&short).await, (0, 60));

    let broke = guest_holding(&server, 59).await;
    let refused = broke.post("/v1/sessions", options::dou_dizhu()).await;
    assert!(refused.problem(422, "insufficient_chips").contains("60"));
    let relief = broke.post("/v1/me/grants", json!({"kind": "relief"})).await;
    relief.expect(200);
    Table::create(&broke, options::dou_dizhu()).await;
}

#[tokio::test]
async fn the_highest_bidder_takes_the_kitty_and_a_spring_doubles_the_bid() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    let first = party.deal().await;
    let [landlord, last] = [(first + 1) % 3, (first + 2) % 3];
    party[first].act(bid(1)).await;
    party[landlord].act(bid(2)).await;
    assert_eq!(
        story(&party[last].act(pass()).await),
        "passed landlord_chosen"
    );

    let game = &party[landlord].view().await["dou_dizhu"];
    assert_eq!(each(&game["bids"], "points"), json!([1, 2, null]));
    assert_eq!(game["landlord"], landlord);
    assert_eq!(game["multiplier"], 2);
    let (hand, kitty) = (list(&game["hand"]), list(&game["kitty"]));
    assert_eq!((hand.len(), kitty.len()), (20, 3));
    assert!(kitty.iter().all(|card| hand.contains(card)));
    let unseen = each(&game["unseen"], "count");
    assert_eq!(list(&unseen).iter().map(number).sum::<i64>(), 34);

    let end = party.play_meekly_until(is_over).await;
    let result = &end["dou_dizhu"]["result"];
    assert_eq!(result["winner"], "landlord");
    assert_eq!(
        (&result["spring"], &result["bombs"]),
        (&json!(true), &json!(0))
    );
    assert_eq!(end["dou_dizhu"]["multiplier"], 4);
    for (seat, net) in [(landlord, 80), (first, -40), (last, -40)] {
        let player = &party[seat].player;
        assert_eq!(wallet(player).await, (1000 + net, 0));
        assert_eq!(on_board(player, "dou_dizhu_winnings").await, net);
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn an_anti_spring_is_paid_up_to_half_the_landlords_buy_in() {
    let server = start_server().await;
    let mut tables = Vec::new();
    for _ in 0..3 {
        let player = guest_holding(&server, 101).await;
        tables.push(Table::find_match(&player, options::dou_dizhu()).await);
    }
    let party = Party(tables);
    let [landlord, winner, partner] = party.crown().await;
    party
        .play_meekly_until(|session| on_turn(session) == winner)
        .await;
    let hand = &party[winner].view().await["dou_dizhu"]["hand"];
    party[winner].act(play(json!([hand[16]]))).await;

    let end = party.play_meekly_until(is_over).await;
    let result = &end["dou_dizhu"]["result"];
    assert_eq!(result["winner"], "peasants");
    assert_eq!(
        (&result["spring"], &result["capped"]),
        (&json!(true), &json!(true))
    );
    for (seat, chips) in [(landlord, 1), (winner, 151), (partner, 151)] {
        assert_eq!(wallet(&party[seat].player).await, (chips, 0));
    }
}

#[tokio::test]
async fn passing_redeals_twice_and_then_the_first_bidder_is_landlord() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    party.deal().await;
    let (mut hands, mut first_bidder) = (Vec::new(), 0);
    for _ in 0..3 {
        let dealt = party[0].view().await;
        assert_eq!(dealt["dou_dizhu"]["bids"], json!([]));
        assert!(!hands.contains(&dealt["dou_dizhu"]["hand"]));
        hands.push(dealt["dou_dizhu"]["hand"].clone());
        first_bidder = on_turn(&dealt);
        for offset in 0..3 {
            party[(first_bidder + offset) % 3].act(pass()).await;
        }
    }
    let game = &party[0].view().await["dou_dizhu"];
    assert_eq!(game["phase"], "playing");
    assert_eq!(game["landlord"], first_bidder);
    assert_eq!(game["multiplier"], 1);
}

#[tokio::test]
async fn the_last_to_call_or_rob_is_landlord_and_each_rob_doubles() {
    let server = start_server().await;
    // Each speaker and the landlord are counted from the first bidder.
    let auctions = [
        (vec![(0, "call"), (1, "rob"), (2, "rob"), (0, "rob")], 0, 8),
        (
            vec![(0, "pass"), (1, "call"), (2, "rob"), (1, "pass")],
            2,
            2,
        ),
        (vec![(0, "call"), (1, "pass"), (2, "pass")], 0, 1),
        (vec![(0, "pass"), (1, "pass"), (2, "call")], 2, 1),
    ];
    for (words, landlord, multiplier) in auctions {
        let body = options::dou_dizhu_with(json!({"bidding": "rob"}));
        let party = Party::matched(&server, body, 3).await;
        let first = party.deal().await;
        for wrong in [bid(1), plain("rob")] {
            party[first]
                .try_act(wrong)
                .await
                .problem(409, "wrong_phase");
        }
        for (speaker, word) in words {
            let table = &party[(first + speaker) % 3];
            assert!(allows(&table.view().await, word));
            table.act(plain(word)).await;
        }
        let game = &party[0].view().await["dou_dizhu"];
        assert_eq!(game["landlord"], (first + landlord) % 3);
        assert_eq!(game["multiplier"], multiplier);
    }
}

#[tokio::test]
async fn doubles_are_unseen_until_all_are_in_and_then_count() {
    let server = start_server().await;
    let body = options::dou_dizhu_with(json!({"doubling": true}));
    let party = Party::matched(&server, body, 3).await;
    let [landlord, bold, timid] = party.crown().await;
    let before = party[landlord].version().await;
    party[timid].act(pass()).await;
    party[bold].act(plain("double")).await;
    party[bold]
        .try_act(pass())
        .await
        .problem(409, "not_your_turn");

    let waiting = party[landlord].since(before).await;
    assert_eq!(story(&waiting), "double_chosen double_chosen");
    assert_eq!(waiting["dou_dizhu"]["doubled"], json!([]));
    assert_eq!(waiting["dou_dizhu"]["multiplier"], 3);
    let all_in = party[landlord].act(plain("double")).await;
    assert_eq!(story(&all_in), "double_chosen doubled doubled");
    let doubled = json!([landlord.min(bold), landlord.max(bold)]);
    assert_eq!(all_in["dou_dizhu"]["doubled"], doubled);

    // A stake of 10, a bid of 3 and a spring make 60.
    let nets = nets(&party.play_meekly_until(is_over).await);
    assert_eq!([nets[landlord], nets[bold], nets[timid]], [360, -240, -120]);
}

#[tokio::test]
async fn bots_rob_and_double() {
    let server = start_server().await;
    let body = options::dou_dizhu_with(json!({"bidding": "rob", "doubling": true}));
    let table = Table::of_guest(&server, body).await;
    table.play_out().await;
    let told = story(&table.since(0).await);
    assert_eq!(told.matches("double_chosen").count(), 3, "{told}");
    assert!(!told.contains("bid"), "{told}");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn leaving_refunds_before_the_deal_and_never_after_it() {
    let server = start_server().await;
    let early = Table::of_guest(&server, options::dou_dizhu()).await;
    assert_eq!(story(&early.act(leave()).await), "left cancelled");
    let lines = [json!(["buy_in", -480]), json!(["refund", 480])];
    assert_eq!(ledger(&early).await, lines);

    let late = Table::create(&early.player, options::dou_dizhu()).await;
    late.act(ready()).await;
    let end = late.act(leave()).await;
    assert_eq!(end["status"], "finished");
    assert_eq!(end["seats"][0]["left"], true);
    assert_eq!(wallet(&late.player).await, (1000 + nets(&end)[0], 0));
    assert_eq!(sources(&late).await.last().unwrap(), "bot");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_player_who_left_can_take_the_seat_back_from_autoplay() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    let [_, _, away] = party.crown().await;
    let left = party[away].act(leave()).await;
    assert_eq!(story(&left), "left autoplay_set");
    assert_eq!(left["allowed"], json!(["autoplay"]));
    assert_eq!(wallet(&party[away].player).await, (520, 480));
    let refused = party[away].try_act(pass()).await;
    assert!(refused.problem(409, "not_your_turn").contains("autoplay"));

    let back = party[away].act(autoplay(false)).await;
    let seat = &back["seats"][away];
    assert_eq!(
        (&seat["left"], &seat["autoplay"]),
        (&json!(false), &json!(false))
    );
    let again = party[away].act(autoplay(false)).await;
    assert_eq!(
        (&again["version"], story(&again)),
        (&back["version"], String::new())
    );
    assert_eq!(party.play_out().await["status"], "finished");
}

#[tokio::test]
async fn the_game_is_played_out_at_once_when_everyone_has_left() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    party.deal().await;
    party[0].act(leave()).await;
    party[1].act(leave()).await;
    let end = party[2].act(leave()).await;
    assert_eq!(end["status"], "finished");
    for (table, net) in party.iter().zip(nets(&end)) {
        assert_eq!(wallet(&table.player).await, (1000 + net, 0));
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn cards_are_taken_in_any_order_and_case_and_with_ten_spelt_out() {
    let server = start_server().await;
    // A landlord holds two or more tens in almost every other deal.
    loop {
        let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
        let landlord = &party[party.crown().await[0]];
        let hand = landlord.view().await["dou_dizhu"]["hand"].clone();
        let is_ten = |card: &&Value| text(card).starts_with('T');
        let tens: Vec<&Value> = list(&hand).iter().filter(is_ten).collect();
        if tens.len() < 2 {
            continue;
        }
        let typed = |card: &&Value| text(card).replace('T', "10").to_lowercase();
        let played = landlord
            .act(play(tens.iter().rev().map(typed).collect()))
            .await;
        assert_eq!(played["dou_dizhu"]["last_play"]["cards"], json!(tens));
        return;
    }
}
