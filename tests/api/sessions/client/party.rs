//! Several humans at one table.

use std::ops::Deref;

use serde_json::{Value, json};

use super::{Table, action, allows, is_my_turn, is_over, number, on_turn};
use crate::harness::Server;

/// Each human's handle, in the order in which they sat down. With no bots, that is by seat.
pub struct Party(pub Vec<Table>);

impl Deref for Party {
    type Target = [Table];

    fn deref(&self) -> &[Table] {
        &self.0
    }
}

impl Party {
    /// New guests, of whom the first creates the table and invites the rest.
    pub async fn invited(server: &Server, options: Value, humans: usize) -> Self {
        let mut tables = vec![Table::of_guest(server, options).await];
        for _ in 1..humans {
            tables.push(tables[0].invite(&server.guest().await).await);
        }
        Self(tables)
    }

    /// The same in a room.
    pub async fn in_room(server: &Server, request: Value, humans: usize) -> Self {
        let mut tables = vec![Table::open_room(&server.guest().await, request).await];
        for _ in 1..humans {
            tables.push(tables[0].invite(&server.guest().await).await);
        }
        Self(tables)
    }

    /// Waits, asking for nothing, until the server has opened the room's next table.
    pub async fn next_hand(&self) -> Self {
        let mut ended = self[0].view().await;
        while ended.get("rematch_id").is_none() {
            ended = self[0].poll(number(&ended["version"])).await;
        }
        let next = json!({"id": ended["rematch_id"]});
        Self(
            self.iter()
                .map(|table| Table::new(&table.player, &next))
                .collect(),
        )
    }

    /// New guests, who meet in matchmaking.
    pub async fn matched(server: &Server, options: Value, humans: usize) -> Self {
        let mut tables = Vec::new();
        for _ in 0..humans {
            tables.push(Table::find_match(&server.guest().await, options.clone()).await);
        }
        assert!(tables.iter().all(|table| table.id == tables[0].id));
        Self(tables)
    }

    pub fn via(&self, server: &Server) -> Self {
        Self(self.iter().map(|table| table.via(server)).collect())
    }

    /// Everyone gets ready for Dou Dizhu. Gives the first bidder.
    pub async fn deal(&self) -> usize {
        for table in self.iter() {
            table.act(action::ready()).await;
        }
        on_turn(&self[0].view().await)
    }

    /// Deals, and has the first bidder bid 3. Gives the landlord and then the peasants, in turn.
    pub async fn crown(&self) -> [usize; 3] {
        let landlord = self.deal().await;
        self[landlord].act(action::bid(3)).await;
        [0, 1, 2].map(|offset| (landlord + offset) % 3)
    }

    /// Every Dou Dizhu seat passes if it may, and else leads its lowest card.
    pub async fn play_meekly_until(&self, done: impl Fn(&Value) -> bool) -> Value {
        let mut session = self[0].view().await;
        while !done(&session) {
            let table = &self[on_turn(&session)];
            let own = table.view().await;
            let action = match allows(&own, "pass") {
                true => action::pass(),
                false => action::play(json!([own["dou_dizhu"]["hand"][0]])),
            };
            session = table.act(action).await;
        }
        session
    }

    /// Gives the end, as the first player sees it.
    pub async fn play_out(&self) -> Value {
        for table in self.iter().cycle() {
            let session = table.view().await;
            if is_over(&session) {
                break;
            }
            if is_my_turn(&session) {
                table.act(table.choose(&session).await).await;
            }
        }
        self[0].view().await
    }
}
