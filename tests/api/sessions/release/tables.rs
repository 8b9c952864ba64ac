//! Live updates, clocks and rematches across the builds.

use serde_json::{Value, json};
use sqlx::postgres::PgListener;
use tokio::time::timeout;

use super::{Builds, play_each_game};
use crate::{
    harness::{Build, PATIENCE},
    sessions::{
        client::{
            Party, Table,
            action::{bet, leave},
            each, number, options, story,
        },
        run_out_clock, sources, wallet,
    },
};

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn a_move_on_one_build_wakes_a_long_poll_on_the_other() {
    let builds = Builds::start().await;
    for [mover, watcher] in builds.both_orders() {
        let party = Party::invited(mover, options::san_gong(2), 2).await;
        let (version, watching) = (party[0].version().await, party[1].via(watcher));
        let mut listener = PgListener::connect_with(mover.db()).await.unwrap();
        listener.listen("cardroom_sessions").await.unwrap();

        let bet_once_watched = async {
            watcher.metric_reaches("cardroom_watched_sessions", 1).await;
            party[0].act(bet(10)).await
        };
        let (woken, moved) = tokio::join!(watching.poll(version), bet_once_watched);
        assert_eq!(story(&woken), "bet_placed");
        assert_eq!(woken["events"], moved["events"]);

        // The check each second would have woken the poll too, only later. So this makes sure that
        // both builds announce a move in the same words.
        let announcement = json!([party[0].id, moved["version"]]);
        let is_announced = async {
            loop {
                let heard = listener.recv().await.unwrap();
                let news: Vec<Value> = serde_json::from_str(heard.payload()).unwrap();
                if news.contains(&announcement) {
                    break;
                }
            }
        };
        timeout(PATIENCE, is_announced)
            .await
            .expect("the move is announced");
    }
    builds.assert_audits_are_clean().await;
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn each_build_enforces_the_deadlines_that_the_other_set() {
    let mut builds = Builds::start().await;
    for setter in [Build::Released, Build::New] {
        let (setter, enforcer) = match setter {
            Build::Released => (&mut builds.released, &builds.new),
            Build::New => (&mut builds.new, &builds.released),
        };
        let dou_dizhu = Party::matched(setter, options::dou_dizhu(), 3).await;
        dou_dizhu.crown().await;
        let san_gong = Party::invited(setter, options::san_gong(2), 2).await;
        san_gong[0].act(bet(10)).await;
        let unmatched = Party::matched(setter, options::dou_dizhu(), 1).await;

        // Otherwise either might get there first.
        setter.kill();
        let time_out = async |party: &Party| run_out_clock(enforcer, &party[0].via(enforcer)).await;
        assert_eq!(story(&time_out(&dou_dizhu).await), "timed_out played");
        assert_eq!(
            story(&time_out(&san_gong).await),
            "timed_out sat_out shown shown settled"
        );
        let filled = time_out(&unmatched).await;
        assert_eq!(
            each(&filled["seats"], "bot"),
            json!([null, "medium", "medium"])
        );
        setter.restart().await;

        for party in [dou_dizhu, san_gong, unmatched] {
            builds
                .play_out(&party, [&builds.released, &builds.new])
                .await;
            assert!(
                sources(&party[0].via(&builds.new))
                    .await
                    .contains(&json!("timeout"))
            );
            builds.assert_agree_on(&party).await;
        }
    }
    builds.assert_audits_are_clean().await;
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn a_rematch_opened_on_one_build_is_joined_on_the_other() {
    let builds = Builds::start().await;
    for servers @ [first, second] in builds.both_orders() {
        let party = Party::matched(second, options::dou_dizhu(), 3).await;
        party.deal().await;
        for table in party.iter() {
            table.act(leave()).await;
        }
        let version = party[0].version().await;
        let asker = party[0].via(first);
        let ask_once_watched = async {
            second.metric_reaches("cardroom_watched_sessions", 1).await;
            asker.try_rematch().await.expect(200)
        };
        let (woken, opened) = tokio::join!(party[1].poll(version), ask_once_watched);
        assert_eq!(woken["rematch_id"], opened["id"]);

        let mut tables = Vec::new();
        for (seat, table) in party.iter().enumerate() {
            let joined = table.via(servers[seat % 2]).try_rematch().await.expect(200);
            assert_eq!(joined["id"], opened["id"]);
            assert_eq!(number(&joined["seat"]), seat as i64);
            tables.push(Table::new(&table.player, &joined));
        }
        let rematch = Party(tables);
        assert_eq!(builds.play_out(&rematch, servers).await["ranked"], false);
        builds.assert_agree_on(&party).await;
        builds.assert_agree_on(&rematch).await;

        for table in play_each_game(first).await.iter() {
            let again = table.via(second).try_rematch().await.expect(200);
            let again = Party(vec![Table::new(&table.player, &again)]);
            builds.play_out(&again, servers).await;
            assert_eq!(wallet(&table.player).await.1, 0);
            builds.assert_agree_on(&again).await;
        }
    }
    builds.assert_audits_are_clean().await;
}
