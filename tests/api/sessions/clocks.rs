//! Every timer. Tests move a deadline in the database, or shorten the clock, and never sit it out.

use chrono::TimeDelta;
use serde_json::{Value, json};

use super::{
    assert_audit_is_clean,
    client::{
        Party, Table,
        action::{autoplay, bet, bet_in_round, flip, leave, pass, ready},
        each, list, number, on_turn, options, story, time,
    },
    ledger, lock, move_deadlines, run_out_clock, sources, start_server, start_server_on, wallet,
};
use crate::{
    harness::{Server, eventually},
    players::{execute, select},
};

/// The time that the last event of an answer left on the clock.
fn time_given(session: &Value) -> TimeDelta {
    time(&session["deadline"]) - time(&list(&session["events"]).last().unwrap()["at"])
}

/// The same for a timer that clients are not shown.
async fn stored_time_given(server: &Server, table: &Table) -> TimeDelta {
    let mut session = table.since(0).await;
    let sql = format!("select deadline from sessions where id = '{}'", table.id);
    session["deadline"] = select(server, &sql).await;
    time_given(&session)
}

#[tokio::test]
async fn a_turn_clock_runs_only_where_another_human_is_waiting() {
    let server = Server::start().await;
    for body in options::solo_games() {
        let table = Table::of_guest(&server, body).await;
        let session = table.act(table.choose(&table.view().await).await).await;
        assert_eq!(session.get("deadline"), None);
        assert_eq!(
            stored_time_given(&server, &table).await,
            TimeDelta::hours(24)
        );
    }
    let player = server.guest().await;
    let queued = player.post("/v1/matchmaking", options::dou_dizhu()).await;
    assert_eq!(time_given(&queued.expect(200)), TimeDelta::seconds(10));

    let party = Party::invited(&server, options::san_gong(2), 2).await;
    let started = party[0].since(0).await;
    assert_eq!(time_given(&started), TimeDelta::seconds(30));
    assert_eq!(party[0].act(pass()).await["deadline"], started["deadline"]);
    assert_eq!(
        time_given(&party[1].act(pass()).await),
        TimeDelta::seconds(30)
    );
    assert_eq!(party[1].act(leave()).await.get("deadline"), None);
}

#[tokio::test]
async fn two_timeouts_in_a_row_hand_a_dou_dizhu_seat_to_autoplay() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    let [_, slow, _] = party.crown().await;
    let time_out = async || {
        let turn = party
            .play_meekly_until(|session| on_turn(session) == slow)
            .await;
        assert_eq!(time_given(&turn), TimeDelta::seconds(600));
        let mediums_choice = party[slow].hints(1).await.remove(0);
        let after = run_out_clock(&server, &party[slow]).await;
        assert_eq!(after["events"][0]["type"], "timed_out");
        assert_eq!(after["events"][1]["cards"], mediums_choice["cards"]);
        after["seats"][slow]["autoplay"] == true
    };
    assert!(!time_out().await);
    assert!(time_out().await);

    party[slow].act(autoplay(false)).await;
    assert!(!time_out().await);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn autoplay_waits_two_seconds_while_another_human_plays_and_else_finishes_at_once() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    let [landlord, away, partner] = party.crown().await;
    party[away].act(autoplay(true)).await;
    let led = party
        .play_meekly_until(|session| on_turn(session) == away)
        .await;
    assert_eq!(time_given(&led), TimeDelta::seconds(2));
    let version = number(&led["version"]);
    let condition = format!("version = {version}");
    move_deadlines(&server, &condition, "now()").await;
    let moved = party[partner].poll(version).await;
    assert_eq!(each(&moved["events"], "seat"), json!([away]));
    assert_eq!(on_turn(&moved), partner);

    party[landlord].act(autoplay(true)).await;
    assert_eq!(
        party[partner].act(autoplay(true)).await["status"],
        "finished"
    );
    assert_eq!(sources(&party[0]).await[version as usize], "bot");
}

#[tokio::test]
async fn a_player_who_never_gets_ready_is_unseated_and_refunded() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    party[0].act(ready()).await;
    let after = run_out_clock(&server, &party[0]).await;
    assert_eq!(story(&after), "timed_out left timed_out left");
    assert_eq!(
        (&after["status"], each(&after["seats"], "seat")),
        (&json!("waiting"), json!([0]))
    );
    assert_eq!(wallet(&party[0].player).await, (520, 480));
    assert_eq!(wallet(&party[1].player).await, (1000, 0));

    let refilled = Party::matched(&server, options::dou_dizhu(), 2).await;
    party[0].act(leave()).await;
    let player = server.guest().await;
    Table::find_match(&player, options::dou_dizhu()).await;
    assert_eq!(
        run_out_clock(&server, &refilled[0]).await["status"],
        "cancelled"
    );
    for player in [&player, &refilled[0].player, &refilled[1].player] {
        assert_eq!(wallet(player).await, (1000, 0));
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_private_table_has_ten_turns_to_get_ready_and_then_ordinary_ones() {
    let server = Server::start().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    assert_eq!(time_given(&party[0].since(0).await), TimeDelta::minutes(5));
    party.deal().await;
    assert_eq!(time_given(&party[0].since(0).await), TimeDelta::seconds(30));
}

#[tokio::test]
async fn a_stranger_who_comes_and_goes_does_not_put_the_match_wait_off() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 2).await;
    let (stranger, deadline) = (
        server.guest().await,
        party[0].view().await["deadline"].take(),
    );
    for _ in 0..2 {
        let seat = Table::find_match(&stranger, options::dou_dizhu()).await;
        assert_eq!(seat.id, party[0].id);
        assert_eq!(seat.act(leave()).await["deadline"], deadline);
    }
    // The wait is over, and no clock has seen that yet.
    execute(&server, "update sessions set deadline = now()").await;
    assert_ne!(
        Table::find_match(&stranger, options::dou_dizhu()).await.id,
        party[0].id
    );
}

#[tokio::test]
async fn a_turn_that_ran_out_during_an_outage_is_given_back_whole() {
    let mut server = start_server().await;
    let party = Party::invited(&server, options::san_gong(3), 3).await;
    let overdue = Table::find_match(&server.guest().await, options::san_gong(2)).await;
    server.kill();
    move_deadlines(&server, "true", "now() - interval '1 hour'").await;
    execute(
        &server,
        "update clock_keeping set kept_at = now() - interval '1 hour'",
    )
    .await;
    server.restart().await;
    let party = party.via(&server);

    // Every overdue session is looked at in the same tick.
    assert_eq!(overdue.via(&server).poll(1).await["status"], "active");
    let resumed_at = time(&select(&server, "select resumed_at from clock_keeping").await);
    let listed = party[0].player.get("/v1/me/sessions").await.json["items"][0].clone();
    for session in [listed, party[0].view().await, party[0].act(bet(10)).await] {
        let given = time(&session["deadline"]) - resumed_at;
        assert_eq!((given.num_milliseconds() + 1) / 1000, 600, "{session}");
        assert_eq!(session["san_gong"]["round"], 1);
    }

    execute(
        &server,
        "update clock_keeping set resumed_at = resumed_at - interval '10 minutes'",
    )
    .await;
    let timed_out = run_out_clock(&server, &party[0]).await;
    assert!(story(&timed_out).starts_with("timed_out sat_out"));
}

#[tokio::test]
async fn everyone_who_has_not_chosen_a_double_is_timed_out_together() {
    let server = start_server().await;
    let body = options::dou_dizhu_with(json!({"doubling": true}));
    let party = Party::matched(&server, body, 3).await;
    party.crown().await;
    party[0].act(pass()).await;
    let after = run_out_clock(&server, &party[0]).await;
    assert!(story(&after).starts_with("timed_out double_chosen timed_out double_chosen"));
    assert_eq!(after["dou_dizhu"]["phase"], "playing");
}

#[tokio::test]
async fn autoplays_pause_is_not_the_clock_of_a_player_who_is_doubling() {
    let server = start_server().await;
    let body = options::dou_dizhu_with(json!({"doubling": true}));
    let party = Party::matched(&server, body, 3).await;
    party.crown().await;
    let paused = party[0].act(autoplay(true)).await;
    assert!(time_given(&paused) <= TimeDelta::seconds(2));
    move_deadlines(&server, "true", "now() + interval '1 minute'").await;

    // If the pause has passed already, the turn's own clock shows.
    let chooser = party[1].view().await;
    let is_paused = chooser["to_act"] == json!([0, 1, 2]);
    assert_eq!(chooser.get("deadline").is_none(), is_paused);
    let hints = party[0].get("/hints").await;
    assert!(hints.problem(409, "not_your_turn").contains("autoplay"));
}

#[tokio::test]
async fn a_slow_san_gong_seat_sits_out_and_is_unseated_the_second_time_in_a_row() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    party[0].act(bet(10)).await;
    let first = run_out_clock(&server, &party[0]).await;
    assert_eq!(story(&first), "timed_out sat_out shown shown settled");
    assert_eq!(first["to_act"], json!([0, 1]));

    // A move of the player's own starts the count again.
    party[0].act(pass()).await;
    party[1].act(pass()).await;
    party[0].act(pass()).await;
    assert_eq!(
        run_out_clock(&server, &party[0]).await["to_act"],
        json!([0, 1])
    );

    party[0].act(bet(10)).await;
    let second = run_out_clock(&server, &party[0]).await;
    assert_eq!(story(&second), "timed_out sat_out shown shown settled left");
    assert_eq!(second["to_act"], json!([0]));
    party[1].try_act(bet(10)).await.problem(403, "not_seated");
    assert_eq!(wallet(&party[1].player).await, (1000, 0));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_table_that_has_waited_thirty_minutes_is_cancelled() {
    let server = start_server().await;
    let host = Table::of_guest(&server, options::private_dou_dizhu()).await;
    assert_eq!(
        stored_time_given(&server, &host).await,
        TimeDelta::minutes(30)
    );
    let after = run_out_clock(&server, &host).await;
    assert_eq!(story(&after), "timed_out cancelled");
    assert_eq!(after["events"][1]["reason"], "expired");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn idle_sessions_are_played_out_or_closed_once_by_two_instances() {
    let server = start_server().await;
    let _rival = server.second_instance().await;
    let undealt = Table::of_guest(&server, options::dou_dizhu()).await;
    let dealt = Table::of_guest(&server, options::dou_dizhu()).await;
    dealt.act(ready()).await;
    let san_gong = Table::of_guest(&server, options::san_gong(1)).await;
    let memory = Table::of_guest(&server, options::memory(4, 4)).await;
    memory.act(flip(0)).await;

    move_deadlines(&server, "true", "now()").await;
    let ends = [
        (&undealt, "cancelled"),
        (&dealt, "finished"),
        (&san_gong, "finished"),
        (&memory, "cancelled"),
    ];
    for (table, status) in ends {
        assert_eq!(table.await_end().await["status"], status);
        let sources = sources(table).await;
        assert_eq!(
            sources.iter().filter(|source| *source == "timeout").count(),
            1
        );
        assert_eq!(wallet(&table.player).await.1, 0);
    }
    assert_eq!(
        ledger(&undealt).await,
        [json!(["buy_in", -480]), json!(["refund", 480])]
    );
    let timers = "select count(*) from sessions where wake_at is not null";
    assert_eq!(select(&server, timers).await, 0);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn tables_that_everyone_walked_away_from_settle_after_all_instances_were_down() {
    let mut first = start_server().await;
    let dou_dizhu = Party::matched(&first, options::dou_dizhu(), 3).await;
    dou_dizhu.crown().await;
    let san_gong = Party::invited(&first, options::san_gong(2), 2).await;
    san_gong[0].act(bet(200)).await;
    first.kill();
    move_deadlines(&first, "true", "now() - interval '1 hour'").await;

    let server = start_server_on(&first.database, &[("CARDROOM_TURN_SECONDS", "0.05")]).await;
    let (dou_dizhu, san_gong) = (dou_dizhu.via(&server), san_gong.via(&server));
    assert_eq!(dou_dizhu[0].await_end().await["status"], "finished");
    // The last to be unseated keeps nobody waiting, so only the idle limit ends San Gong.
    let is_idle = async || {
        san_gong[0]
            .view()
            .await
            .get("deadline")
            .is_none()
            .then_some(())
    };
    eventually("one San Gong player is left", is_idle).await;
    assert_eq!(
        run_out_clock(&server, &san_gong[0]).await["status"],
        "finished"
    );
    let mut chips = 0;
    for table in dou_dizhu.iter() {
        chips += wallet(&table.player).await.0;
    }
    assert_eq!(chips, 3000);
    assert_eq!(wallet(&san_gong[0].player).await.1, 0);
    assert_audit_is_clean(&server).await;
}

const RUN_ALONE: &str = "cardroom_requests_run_alone_total";
const CONFLICTS: &str = "cardroom_session_conflicts_total";
const CLOCK_FAILURES: &str = "cardroom_clock_failures_total";

/// A counter summed over two instances, since either may be the one that enforces a deadline.
struct Counter<'a> {
    servers: [&'a Server; 2],
    name: &'static str,
    before: f64,
}

impl<'a> Counter<'a> {
    async fn from_now(servers: [&'a Server; 2], name: &'static str) -> Self {
        let before = servers[0].metric(name).await + servers[1].metric(name).await;
        Self {
            servers,
            name,
            before,
        }
    }

    async fn has_risen(&self) -> bool {
        Self::from_now(self.servers, self.name).await.before > self.before
    }

    async fn rises(&self) {
        let risen = async || self.has_risen().await.then_some(());
        eventually(&format!("{} rises", self.name), risen).await;
    }
}

fn wallet_row(table: &Table) -> String {
    format!("wallets where player_id = '{}'", table.player.id)
}

// The next two tests stage a race. The loser reads the session, and its commit then waits for a
// wallet that the test has locked, until the winner has committed. On a very slow machine the loser
// may give up waiting first. Then there was no race, and it is staged again.

#[tokio::test]
async fn a_move_that_loses_the_race_with_its_timeout_is_refused() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let race = async || {
        let party = Party::invited(&server, options::san_gong(2), 2).await;
        let late = party[1].via(&other);
        let version = number(&party[0].act(pass()).await["version"]);
        let held_up = Counter::from_now([&server, &other], RUN_ALONE).await;
        let conflicts = Counter::from_now([&server, &other], CONFLICTS).await;

        let wallet_lock = lock(&server, &wallet_row(&late)).await;
        let overtake = async {
            held_up.rises().await;
            run_out_clock(&server, &party[0]).await;
            wallet_lock.rollback().await.unwrap();
        };
        let (reply, ()) = tokio::join!(late.try_act(bet_in_round(10, 1)), overtake);

        assert_eq!(story(&late.since(version).await), "timed_out sat_out shown");
        assert_eq!(wallet(&late.player).await, (1000, 0));
        if reply.code() == "unavailable" {
            return None;
        }
        reply.problem(409, "wrong_phase");
        assert!(conflicts.has_risen().await, "the bet met no other commit");
        Some(())
    };
    eventually("a bet has lost a race", race).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_timeout_that_loses_the_race_with_a_move_does_nothing() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let race = async || {
        let party = Party::matched(&server, options::dou_dizhu(), 3).await;
        let late = party[2].via(&other);
        party[0].act(ready()).await;
        party[1].act(ready()).await;
        let held_up = Counter::from_now([&server, &other], RUN_ALONE).await;
        let conflicts = Counter::from_now([&server, &other], CONFLICTS).await;
        let failures = Counter::from_now([&server, &other], CLOCK_FAILURES).await;

        // The timeout would refund the buy-in, so it needs the wallet. `ready` does not.
        let wallet_lock = lock(&server, &wallet_row(&late)).await;
        move_deadlines(&server, &format!("id = '{}'", late.id), "now()").await;
        held_up.rises().await;
        let dealt = late.act(ready()).await;
        wallet_lock.rollback().await.unwrap();
        let is_decided =
            async || (conflicts.has_risen().await || failures.has_risen().await).then_some(());
        eventually("the timeout has lost or given up", is_decided).await;

        // It tries again at once. Another session's timeout gives it the time to do any harm.
        let witness = Table::of_guest(&server, options::memory(2, 2)).await;
        run_out_clock(&server, &witness).await;
        let after = late.view().await;
        assert_eq!(after["dou_dizhu"]["phase"], "bidding");
        assert_eq!(after["version"], dealt["version"]);
        assert_eq!(wallet(&late.player).await, (520, 480));
        conflicts.has_risen().await.then_some(())
    };
    eventually("a timeout has lost a race", race).await;
    assert_audit_is_clean(&server).await;
}
