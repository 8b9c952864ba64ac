//! A loopback proxy that breaks connections on demand.

use std::{
    io,
    net::SocketAddr,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpSocket, TcpStream, UnixStream},
    sync::watch,
};

#[derive(Clone)]
pub enum Upstream {
    Tcp(String),
    Unix(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Up,
    /// Open connections are cut and new ones refused.
    Refusing,
    /// Nothing passes and nothing is closed. A connection caught by this stays silent for ever.
    Silent,
}

pub struct Proxy {
    pub address: SocketAddr,
    link: watch::Sender<Link>,
    route: Arc<Route>,
    /// Keeps the port ours while nothing listens on it.
    _reservation: TcpSocket,
}

struct Route {
    upstream: Mutex<Upstream>,
    answers_to_lose: AtomicU32,
}

impl Proxy {
    pub fn start(upstream: Upstream) -> Self {
        let reservation = bind(([127, 0, 0, 1], 0).into());
        let proxy = Self {
            address: reservation.local_addr().unwrap(),
            link: watch::Sender::new(Link::Up),
            route: Arc::new(Route {
                upstream: upstream.into(),
                answers_to_lose: 0.into(),
            }),
            _reservation: reservation,
        };
        proxy.listen();
        proxy
    }

    /// Changes the link. Setting it `Up` again cuts the connections that are open.
    pub fn set(&self, link: Link) {
        self.link.send_replace(link);
        if link != Link::Refusing {
            self.listen();
        }
    }

    pub fn redirect(&self, upstream: Upstream) {
        *self.route.upstream.lock().unwrap() = upstream;
    }

    /// Cuts the connections of the next `count` answers, after upstream has done their work.
    pub fn lose_answers(&self, count: u32) {
        self.route.answers_to_lose.store(count, Relaxed);
    }

    /// Accepts connections until the link changes.
    fn listen(&self) {
        let listener = bind(self.address).listen(1024).unwrap();
        let (mut link, route) = (self.link.subscribe(), self.route.clone());
        tokio::spawn(async move {
            loop {
                let client = tokio::select! {
                    _ = link.changed() => return,
                    Ok((client, _)) = listener.accept() => client,
                };
                tokio::spawn(carry(client, route.clone(), link.clone()));
            }
        });
    }
}

fn bind(address: SocketAddr) -> TcpSocket {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_reuseport(true).unwrap();
    socket.bind(address).unwrap();
    socket
}

async fn carry(mut client: TcpStream, route: Arc<Route>, mut link: watch::Receiver<Link>) {
    if *link.borrow() == Link::Up {
        tokio::select! {
            _ = route.forward(&mut client) => return,
            _ = link.changed() => {}
        }
    }
    if *link.borrow() == Link::Silent {
        let _ = tokio::io::copy(&mut client, &mut tokio::io::sink()).await;
    }
}

impl Route {
    async fn forward(&self, client: &mut TcpStream) -> io::Result<()> {
        client.set_nodelay(true)?;
        let upstream = self.upstream.lock().unwrap().clone();
        match upstream {
            Upstream::Tcp(address) => self.pump(client, TcpStream::connect(address).await?).await,
            Upstream::Unix(path) => self.pump(client, UnixStream::connect(path).await?).await,
        }
    }

    async fn pump(
        &self,
        client: &mut TcpStream,
        upstream: impl AsyncRead + AsyncWrite,
    ) -> io::Result<()> {
        let (mut from_client, mut to_client) = client.split();
        let (mut from_upstream, mut to_upstream) = tokio::io::split(upstream);
        let answers = async {
            let mut buffer = vec![0; 16 * 1024];
            loop {
                let length = from_upstream.read(&mut buffer).await?;
                let lose = || {
                    self.answers_to_lose
                        .fetch_update(Relaxed, Relaxed, |n| n.checked_sub(1))
                };
                if length == 0 || lose().is_ok() {
                    return Ok(());
                }
                to_client.write_all(&buffer[..length]).await?;
            }
        };
        tokio::select! {
            sent = tokio::io::copy(&mut from_client, &mut to_upstream) => sent.map(drop),
            answered = answers => answered,
        }
    }
}
