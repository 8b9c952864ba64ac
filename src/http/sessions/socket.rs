//! A session over a WebSocket: updates out, actions in.

use std::{io::ErrorKind, time::Duration};

use actix_web::{HttpRequest, HttpResponse, get, web};
use actix_ws::{AggregatedMessage, AggregatedMessageStream, CloseCode, CloseReason, ProtocolError};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use tokio::time::{Instant, interval_at, sleep, timeout};
use uuid::Uuid;

use super::{SessionPath, action_request::ActionRequest};
use crate::{
    catalog::SentAction,
    error::{Code, Error, Result},
    http::App,
    http::{
        admission::REFUSAL_PAUSE,
        extract::{MAX_BODY_BYTES, parse_json},
        limits::Asker,
        problem::Problem,
    },
    json::unless_zero,
    players::TokenHash,
    sessions::{Follower, Session},
    work,
};

const GREETING_TIMEOUT: Duration = Duration::from_secs(10);
/// A client that is silent for this many heartbeats is dropped. Any frame counts, as a pong does.
const HEARTBEATS_MISSED: u32 = 3;
const READ_RETRY: Duration = Duration::from_millis(500);
/// The pause after a ping or a pong, which no rate limit counts.
const PING_SPACING: Duration = Duration::from_millis(10);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Greeting {
    token: String,
    after_version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ActionFrame {
    #[serde(default, deserialize_with = "unless_zero")]
    expected_version: Option<u32>,
    action: SentAction,
    idempotency_key: Option<String>,
}

/// A browser cannot send the protocol's own ping.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Keepalive {
    Ping {},
    Pong {},
}

/// All that can be read of a frame that is otherwise refused.
#[derive(Deserialize)]
struct KeyOnly {
    idempotency_key: Option<String>,
}

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Frame {
    Session {
        session: Box<Session>,
        idempotency_key: Option<String>,
        replayed: Option<bool>,
    },
    Error {
        error: Problem,
        idempotency_key: Option<String>,
    },
    Pong,
}

/// Follow a session over a WebSocket
///
/// Send `{"token", "after_version"}` first, then action bodies, each with an optional
/// `idempotency_key`. The server sends `{"type": "session", "session"}` on every change, with each
/// event once and in order, and `{"type": "error", "error"}`. A reply to an action echoes its key.
/// `{"type": "ping"}` gets `{"type": "pong"}`.
#[utoipa::path(
    tag = "sessions",
    params(SessionPath),
    responses((status = 101, description = "The connection is now a WebSocket")),
)]
#[get("/v1/sessions/{id}/socket")]
pub async fn open_socket(
    app: web::Data<App>,
    path: web::Path<SessionPath>,
    request: HttpRequest,
    payload: web::Payload,
) -> Result<HttpResponse> {
    let (response, outgoing, incoming) = actix_ws::handle(&request, payload).map_err(|error| {
        Code::InvalidRequest.because(format!("this route is a WebSocket: {error}"))
    })?;
    let incoming = incoming
        .max_frame_size(MAX_BODY_BYTES)
        .aggregate_continuations();
    let socket = Socket {
        outgoing,
        incoming: incoming.max_continuation_size(MAX_BODY_BYTES),
        heartbeat: app.settings.heartbeat,
        last_heard: Instant::now(),
    };
    app.tasks.spawn_local(socket.serve(app.clone(), path.id));
    Ok(response)
}

struct Socket {
    outgoing: actix_ws::Session,
    incoming: AggregatedMessageStream,
    heartbeat: Duration,
    last_heard: Instant,
}

/// Why a socket closes.
enum End {
    /// The client is told why in a last frame.
    Refused(CloseCode, Error),
    Closed(CloseCode, &'static str),
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        let code = match error.code {
            Code::BodyTooLarge => CloseCode::Size,
            _ if error.retry_after.is_some() => CloseCode::Again,
            _ => CloseCode::Policy,
        };
        Self::Refused(code, error)
    }
}

impl From<ProtocolError> for End {
    fn from(error: ProtocolError) -> Self {
        let io_error = match &error {
            ProtocolError::Io(error) => Some(error.kind()),
            _ => None,
        };
        // A message that is too large only once its fragments are joined comes as a bare I/O error.
        if matches!(error, ProtocolError::Overflow) || io_error == Some(ErrorKind::Other) {
            let limit = format!("a message holds at most {MAX_BODY_BYTES} bytes");
            return Code::BodyTooLarge.because(limit).into();
        }
        let code = match io_error {
            // The text is not UTF-8.
            Some(ErrorKind::InvalidData) => CloseCode::Invalid,
            _ => CloseCode::Protocol,
        };
        Self::Refused(
            code,
            Code::InvalidRequest.because(format!("a bad frame: {error}")),
        )
    }
}

const GONE: End = End::Closed(CloseCode::Normal, "");
const NOT_READING: End = End::Closed(CloseCode::Policy, "the client is not answering");

impl Socket {
    async fn serve(mut self, app: web::Data<App>, id: Uuid) {
        let end = match app
            .stopping
            .run_until_cancelled(self.converse(&app, id))
            .await
        {
            Some(Err(end)) => end,
            None => End::Closed(CloseCode::Restart, "the server is stopping; connect again"),
        };
        let reason = match end {
            End::Closed(code, why) => CloseReason::from((code, why)),
            End::Refused(code, error) => {
                let _ = self
                    .send(Frame::Error {
                        error: (&error).into(),
                        idempotency_key: None,
                    })
                    .await;
                code.into()
            }
        };
        let _ = timeout(self.heartbeat, self.outgoing.close(Some(reason))).await;
    }

    async fn converse(&mut self, app: &App, id: Uuid) -> Result<std::convert::Infallible, End> {
        let late = |_| Code::Unauthorized.because("the first frame, with `token`, did not come");
        let greeting = timeout(GREETING_TIMEOUT, self.receive())
            .await
            .map_err(late)??;
        let Greeting {
            token,
            after_version,
        } = parse_json(&greeting)?;
        let token = TokenHash::of(token.trim());
        drop(greeting);
        app.limits.check(Asker::Token(token))?;

        let revocation = app.sessions.followers.revocation(token);
        let mut follower = app
            .sessions
            .followers
            .follow(id, Some(token), after_version);
        let session = as_work(app, token, follower.read()).await?;
        self.send(Frame::update(session)).await?;
        let mut heartbeats = interval_at(Instant::now() + self.heartbeat, self.heartbeat);
        loop {
            tokio::select! {
                () = revocation.cancelled() => {
                    // A read says whether it was a ban.
                    as_work(app, token, follower.read()).await?;
                    return Err(Code::Unauthorized.because("the token was revoked").into());
                }
                () = follower.changed() => match as_work(app, token, follower.read()).await {
                    Err(error) if error.retry_after.is_some() => sleep(READ_RETRY).await,
                    read => self.send(Frame::update(read?)).await?,
                },
                frame = self.receive() => {
                    let reply = reply_to(&frame?, app, id, token, &mut follower).await;
                    self.send(reply).await?;
                }
                _ = heartbeats.tick() => self.ping().await?,
            }
        }
    }

    /// The next message, after answering any pings.
    async fn receive(&mut self) -> Result<web::Bytes, End> {
        loop {
            let frame = self.incoming.recv().await.ok_or(GONE)?;
            self.last_heard = Instant::now();
            let message = match frame? {
                AggregatedMessage::Text(text) => Some(text.into_bytes()),
                AggregatedMessage::Binary(bytes) => Some(bytes),
                AggregatedMessage::Ping(bytes) => {
                    delivered(self.heartbeat, self.outgoing.pong(&bytes)).await?;
                    None
                }
                AggregatedMessage::Pong(_) => None,
                AggregatedMessage::Close(_) => return Err(GONE),
            };
            if let Some(message) = message {
                match parse_json(&message) {
                    Ok(Keepalive::Ping {}) => self.send(Frame::Pong).await?,
                    Ok(Keepalive::Pong {}) => {}
                    Err(_) => return Ok(message),
                }
            }
            sleep(PING_SPACING).await;
        }
    }

    async fn send(&mut self, frame: Frame) -> Result<(), End> {
        let text = serde_json::to_string(&frame).map_err(Error::internal)?;
        delivered(self.heartbeat, self.outgoing.text(text)).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        if self.last_heard.elapsed() > self.heartbeat * HEARTBEATS_MISSED {
            return Err(NOT_READING);
        }
        delivered(self.heartbeat, self.outgoing.ping(b"")).await
    }
}

impl Frame {
    fn update(session: Session) -> Self {
        Self::Session {
            session: Box::new(session),
            idempotency_key: None,
            replayed: None,
        }
    }
}

/// Applies an action. Its reply has every event that the socket has not sent yet, and no other.
async fn reply_to(
    frame: &[u8],
    app: &App,
    id: Uuid,
    token: TokenHash,
    follower: &mut Follower<'_>,
) -> Frame {
    let idempotency_key = parse_json(frame)
        .ok()
        .and_then(|only: KeyOnly| only.idempotency_key);
    let act = async {
        if let Err(refusal) = app.limits.check(Asker::Token(token)) {
            work::parked(sleep(REFUSAL_PAUSE)).await;
            return Err(refusal);
        }
        let ActionFrame {
            expected_version,
            action,
            idempotency_key,
        } = parse_json(frame)?;
        let request = ActionRequest {
            expected_version,
            action,
        };
        let submission = request.with_key(idempotency_key.as_deref())?;
        let replayed = app
            .sessions
            .play
            .act(id, token, &submission)
            .await?
            .replayed;
        // The action has landed, and a 429 would say that it had not.
        let session = follower.read().await.map_err(|error| match error.code {
            Code::RateLimited => Error {
                code: Code::Unavailable,
                ..error
            },
            _ => error,
        })?;
        Ok((Box::new(session), replayed.then_some(true)))
    };
    match as_work(app, token, act).await {
        Ok((session, replayed)) => Frame::Session {
            session,
            idempotency_key,
            replayed,
        },
        Err(error) => Frame::Error {
            error: (&error).into(),
            idempotency_key,
        },
    }
}

/// Bounds a socket's work as a request's is. Boxed, so that an idle socket's task stays small.
fn as_work<T>(
    app: &App,
    token: TokenHash,
    job: impl Future<Output = Result<T>>,
) -> impl Future<Output = Result<T>> {
    let line = app.limits.line(Asker::Token(token));
    Box::pin(work::bounded(app.settings.max_in_flight, line, job))
}

/// A send waits only when the client has left a full queue of frames unread.
async fn delivered(
    patience: Duration,
    send: impl Future<Output = Result<(), actix_ws::Closed>>,
) -> Result<(), End> {
    timeout(patience, send)
        .await
        .map_err(|_| NOT_READING)?
        .map_err(|_| GONE)
}
