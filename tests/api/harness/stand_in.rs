//! An outside service on loopback: a webhook's receiver, or a sign-in provider.

use std::{
    collections::BTreeMap,
    net::TcpListener,
    sync::{Arc, Mutex},
    time::Instant,
};

use actix_web::{App, HttpRequest, HttpResponse, HttpServer, http::StatusCode, rt::System, web};
use reqwest::header::{HeaderMap, HeaderName};
use serde_json::Value;
use tokio::sync::oneshot;

use super::eventually;

/// A request that reached it.
#[derive(Clone, Debug)]
pub struct Heard {
    pub at: Instant,
    pub path: String,
    /// Those of the query and of a form.
    pub fields: BTreeMap<String, String>,
    pub headers: HeaderMap,
    pub body: String,
}

impl Heard {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    /// By the standard's own library.
    pub fn is_signed_with(&self, secret: &str) -> bool {
        let verifier = standardwebhooks::Webhook::new(secret).unwrap();
        verifier.verify(self.body.as_bytes(), &self.headers).is_ok()
    }
}

#[derive(Clone)]
pub enum Says {
    Status(u16),
    WithHeader(u16, &'static str, String),
    /// Labelled `text/plain`, as WeChat does, with this `max-age`.
    Json(u16, Value, u32),
    Nothing,
}

type Script = Box<dyn FnMut(&Heard) -> Says + Send>;

#[derive(Clone)]
pub struct StandIn {
    pub url: String,
    state: Arc<Mutex<(Script, Vec<Heard>)>>,
    _stops_when_dropped: Arc<oneshot::Sender<()>>,
}

impl StandIn {
    pub fn start(script: impl FnMut(&Heard) -> Says + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new((Box::new(script) as Script, Vec::new())));
        let (stop, stopped) = oneshot::channel();
        let shared = web::Data::from(state.clone());
        std::thread::spawn(move || {
            System::new().block_on(async {
                let app = move || {
                    App::new()
                        .app_data(shared.clone())
                        .default_service(web::to(answer))
                };
                let server = HttpServer::new(app)
                    .workers(1)
                    .disable_signals()
                    .listen(listener)
                    .unwrap()
                    .run();
                let handle = server.handle();
                actix_web::rt::spawn(server);
                let _ = stopped.await;
                handle.stop(false).await;
            });
        });
        Self {
            url,
            state,
            _stops_when_dropped: Arc::new(stop),
        }
    }

    pub fn always(says: Says) -> Self {
        Self::start(move |_| says.clone())
    }

    pub fn now_says(&self, says: Says) {
        self.follows(move |_| says.clone());
    }

    pub fn follows(&self, script: impl FnMut(&Heard) -> Says + Send + 'static) {
        self.state.lock().unwrap().0 = Box::new(script);
    }

    pub fn heard(&self) -> Vec<Heard> {
        self.state.lock().unwrap().1.clone()
    }

    /// Waits until it has heard at least `count` requests.
    pub async fn hears(&self, count: usize) -> Vec<Heard> {
        let enough = async || Some(self.heard()).filter(|heard| heard.len() >= count);
        eventually(&format!("{count} requests have come"), enough).await
    }
}

async fn answer(
    state: web::Data<Mutex<(Script, Vec<Heard>)>>,
    request: HttpRequest,
    body: String,
) -> HttpResponse {
    let fields = [request.query_string(), &body]
        .map(|text| form_urlencoded::parse(text.as_bytes()).into_owned());
    let header = |(name, value): (
        &actix_web::http::header::HeaderName,
        &actix_web::http::header::HeaderValue,
    )| {
        (
            HeaderName::try_from(name.as_str()).unwrap(),
            value.as_bytes().try_into().unwrap(),
        )
    };
    let heard = Heard {
        at: Instant::now(),
        path: request.path().into(),
        fields: fields.into_iter().flatten().collect(),
        headers: request.headers().iter().map(header).collect(),
        body: body.clone(),
    };
    let says = {
        let (script, log) = &mut *state.lock().unwrap();
        let says = script(&heard);
        log.push(heard);
        says
    };
    let with = |status| HttpResponse::build(StatusCode::from_u16(status).unwrap());
    match says {
        Says::Status(status) => with(status).finish(),
        Says::WithHeader(status, name, value) => with(status).insert_header((name, value)).finish(),
        Says::Json(status, json, max_age) => with(status)
            .insert_header(("Cache-Control", format!("public, max-age={max_age}")))
            .content_type("text/plain")
            .body(json.to_string()),
        Says::Nothing => std::future::pending().await,
    }
}
