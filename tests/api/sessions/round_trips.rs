//! What an action costs the database, counted on the wire.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use serde_json::Value;
use tokio::{
    io::{self, AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
};
use uuid::Uuid;

use super::{
    client::{
        Party, Table,
        action::{autoplay, flip},
        options,
    },
    start_server_on,
};
use crate::harness::Database;

/// Each lane connects and prepares its statement at its first use. Up to four lanes take turns.
const WARM_UP_TURNS: usize = 8;
const MEASURED_TURNS: usize = 12;

/// Stands between the server and PostgreSQL. The driver writes once a round trip.
///
/// During a measurement it counts the writes that carry the session's id, and holds all others
/// back. So the background's work cannot add to the count, and an action that needs any other
/// round trip gets no answer from the database and fails.
#[derive(Clone, Default)]
struct Tap {
    measured: watch::Sender<Option<Uuid>>,
    round_trips: Arc<AtomicUsize>,
}

impl Tap {
    async fn listen(self, listener: TcpListener, upstream: SocketAddr) {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(self.clone().carry(client, upstream));
        }
    }

    async fn carry(self, mut client: TcpStream, upstream: SocketAddr) -> io::Result<()> {
        let mut database = TcpStream::connect(upstream).await?;
        client.set_nodelay(true)?;
        let (mut from_client, mut to_client) = client.split();
        let (mut from_database, mut to_database) = database.split();
        let requests = async {
            let mut buffer = vec![0; 64 * 1024];
            while let length @ 1.. = from_client.read(&mut buffer).await? {
                self.admit(&buffer[..length]).await;
                to_database.write_all(&buffer[..length]).await?;
            }
            Ok(0)
        };
        tokio::try_join!(requests, io::copy(&mut from_database, &mut to_client)).map(drop)
    }

    async fn admit(&self, write: &[u8]) {
        let carries = |id: Uuid| write.windows(16).any(|bytes| bytes == id.as_bytes());
        let mut measured = self.measured.subscribe();
        let admitted = measured.wait_for(|session| session.is_none_or(carries));
        if admitted.await.unwrap().is_some() {
            self.round_trips.fetch_add(1, Relaxed);
        }
    }

    async fn round_trips_of(&self, table: &Table, action: Value) -> usize {
        self.measured.send_replace(Some(table.id.parse().unwrap()));
        let reply = table.try_act(action).await;
        self.measured.send_replace(None);
        assert_eq!(reply.status, 200, "another round trip? {reply:?}");
        self.round_trips.swap(0, Relaxed)
    }
}

#[tokio::test]
async fn an_action_that_moves_no_chips_costs_two_round_trips() {
    let database = Database::create().await;
    let (proxy, url) = database.behind_proxy();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = url.replace(
        &proxy.address.to_string(),
        &listener.local_addr().unwrap().to_string(),
    );
    let tap = Tap::default();
    tokio::spawn(tap.clone().listen(listener, proxy.address));
    let server = start_server_on(&database, &[("DATABASE_URL", &url)]).await;

    let memory = Table::of_guest(&server, options::memory(8, 8)).await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    let [_, peasant, _] = party.crown().await;
    for turn in 0..WARM_UP_TURNS + MEASURED_TURNS {
        let moves = [
            (&memory, flip(turn)),
            (&party[peasant], autoplay(turn % 2 == 0)),
        ];
        for (table, action) in moves {
            let table = table.with_key(&turn.to_string());
            if turn < WARM_UP_TURNS {
                table.act(action).await;
            } else {
                let round_trips = tap.round_trips_of(&table, action.clone()).await;
                assert_eq!(round_trips, 2, "{action} in turn {turn}");
            }
        }
    }
}
