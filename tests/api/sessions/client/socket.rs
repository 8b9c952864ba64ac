//! A session's WebSocket, from the client's end.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use super::{Table, list, number};
use crate::harness::{PATIENCE, Server};

pub struct Socket {
    pub stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Every frame that has been read.
    pub frames: Vec<Value>,
}

impl Socket {
    /// Connects, and sends nothing.
    pub async fn connect(server: &Server, table: &Table) -> Self {
        let url = format!("ws://{}{}", server.address(), table.path("/socket"));
        let (stream, _) = connect_async(url).await.unwrap();
        Self {
            stream,
            frames: Vec::new(),
        }
    }

    /// Connects, signs in and reads the first Session.
    pub async fn open(server: &Server, table: &Table, after_version: i64) -> Self {
        let mut socket = Self::connect(server, table).await;
        let greeting = json!({"token": table.player.token, "after_version": after_version});
        socket.send(greeting).await;
        socket.next_session().await;
        socket
    }

    pub async fn send(&mut self, frame: Value) {
        self.send_text(&frame.to_string()).await;
    }

    pub async fn send_text(&mut self, text: &str) {
        self.stream.send(Message::text(text)).await.unwrap();
    }

    /// Sends an action, and reads on to the frame that echoes its key.
    pub async fn act(&mut self, key: &str, action: Value) -> Value {
        self.send(json!({"action": action, "idempotency_key": key}))
            .await;
        loop {
            let frame = self.next_frame().await;
            if frame["idempotency_key"] == key {
                return frame;
            }
        }
    }

    /// The next message that is not a heartbeat, or `None` once the connection is gone.
    async fn next_message(&mut self) -> Option<Message> {
        let message = async {
            loop {
                match self.stream.next().await?.ok()? {
                    Message::Ping(_) | Message::Pong(_) => {}
                    message => return Some(message),
                }
            }
        };
        let message = timeout(PATIENCE, message).await;
        message.expect("the socket stayed silent")
    }

    pub async fn next_frame(&mut self) -> Value {
        let Some(Message::Text(text)) = self.next_message().await else {
            panic!("the socket closed after {:?}", self.frames.last());
        };
        let frame: Value = serde_json::from_str(&text).unwrap();
        self.frames.push(frame.clone());
        frame
    }

    pub async fn next_session(&mut self) -> Value {
        let frame = self.next_frame().await;
        assert_eq!(frame["type"], "session", "{frame}");
        frame["session"].clone()
    }

    /// The code of the next frame, which must be an error.
    pub async fn next_error(&mut self) -> Value {
        let frame = self.next_frame().await;
        assert_eq!(frame["type"], "error", "{frame}");
        frame["error"]["code"].clone()
    }

    /// The socket must end here. Gives the close code, unless the connection was just cut.
    pub async fn closed(&mut self) -> Option<u16> {
        match self.next_message().await? {
            Message::Close(frame) => frame.map(|frame| frame.code.into()),
            message => panic!("the socket went on with {message}"),
        }
    }

    /// Reads until the events up to `version` have come.
    pub async fn catch_up(&mut self, version: i64) {
        let is_behind = |session: &Value| {
            number(&session["version"]) < version || session["more_events"] == true
        };
        while is_behind(self.session()) {
            self.next_session().await;
        }
    }

    fn sessions(&self) -> impl Iterator<Item = &Value> {
        self.frames.iter().filter_map(|frame| frame.get("session"))
    }

    /// The latest Session that has been read.
    pub fn session(&self) -> &Value {
        self.sessions().last().expect("a session has come")
    }

    /// The events of every frame that has been read.
    pub fn events(&self) -> Vec<Value> {
        let events = self.sessions().flat_map(|session| list(&session["events"]));
        events.cloned().collect()
    }
}
