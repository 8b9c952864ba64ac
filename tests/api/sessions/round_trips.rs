//! What an action costs the database, counted on the wire.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{
    io::{self, AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};

use super::{
    client::{
        Party, Table,
        action::{autoplay, flip},
        options,
    },
    start_server_on,
};
use crate::harness::Database;

const NOTIFICATION_CHANNEL: &[u8] = b"cardroom_sessions";

/// A connection, and what it wrote.
type Sent = (SocketAddr, Vec<u8>);

/// Keeps each write to PostgreSQL. The driver writes once a round trip.
#[derive(Clone, Default)]
struct Tap(Arc<Mutex<Vec<Sent>>>);

impl Tap {
    async fn listen(self, listener: TcpListener, upstream: SocketAddr) {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(self.clone().carry(client, upstream));
        }
    }

    async fn carry(self, mut client: TcpStream, upstream: SocketAddr) -> io::Result<()> {
        let connection = client.peer_addr()?;
        let mut database = TcpStream::connect(upstream).await?;
        client.set_nodelay(true)?;
        let (mut from_client, mut to_client) = client.split();
        let (mut from_database, mut to_database) = database.split();
        let requests = async {
            let mut buffer = vec![0; 64 * 1024];
            while let length @ 1.. = from_client.read(&mut buffer).await? {
                self.0
                    .lock()
                    .unwrap()
                    .push((connection, buffer[..length].into()));
                to_database.write_all(&buffer[..length]).await?;
            }
            Ok(0)
        };
        tokio::try_join!(requests, io::copy(&mut from_database, &mut to_client)).map(drop)
    }

    /// The round trips during `request`, but for the notification, which nobody waits for.
    async fn count(&self, request: impl Future) -> usize {
        // Lets the previous notification go by.
        tokio::time::sleep(Duration::from_millis(20)).await;
        self.0.lock().unwrap().clear();
        request.await;
        let (mut count, mut notifying) = (0, None);
        for (connection, bytes) in self.0.lock().unwrap().iter() {
            let mut windows = bytes.windows(NOTIFICATION_CHANNEL.len());
            if windows.any(|window| window == NOTIFICATION_CHANNEL) {
                notifying = Some(connection);
            }
            count += usize::from(notifying != Some(connection));
        }
        count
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
    let (mut alone, mut shared) = (Vec::new(), Vec::new());
    for turn in 0..12 {
        let key = turn.to_string();
        alone.push(tap.count(memory.with_key(&key).act(flip(turn))).await);
        let toggle = autoplay(turn % 2 == 0);
        shared.push(tap.count(party[peasant].with_key(&key).act(toggle)).await);
    }
    // The instance's background chores can only add to a count.
    assert_eq!(alone.iter().min(), Some(&2), "{alone:?}");
    assert_eq!(shared.iter().min(), Some(&2), "{shared:?}");
}
