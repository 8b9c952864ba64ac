//! What each caller may ask of an instance, by the second and at once. All of it is well above real play.

use std::{
    collections::HashSet,
    hash::{BuildHasher, Hash, RandomState},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::RwLock,
    time::Duration,
};

use actix_web::{HttpRequest, http::header::X_FORWARDED_FOR};
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use ipnet::IpNet;
use subtle::ConstantTimeEq;
use uuid::Uuid;

use crate::{
    error::{Code, Result},
    players::TokenHash,
    settings::Settings,
    work::{Line, Lines},
};

/// Keys are hashed into this many allowances, which bounds memory however many keys arrive.
/// Two busy keys rarely share one, and the hash is secret, so nobody can choose to.
const SLOTS: u64 = 1 << 18;

/// How many of a caller's requests are worked on at once. The rest wait for those.
const AT_ONCE_PER_TOKEN: u32 = 8;
const AT_ONCE_PER_ADDRESS: u32 = 32;

/// Whose allowance a request comes out of.
#[derive(Clone, Copy)]
pub enum Asker {
    /// A studio's backend, which may sign all its players in with one key. It has no limit.
    Operator,
    Token(TokenHash),
    /// Anyone can make up tokens, so one that has not been seen good waits in its address's line.
    UnseenToken(TokenHash, IpAddr),
    /// A request with no token, or to a route that reads none.
    Address(IpAddr),
    /// A health check or a scrape. Players at the same address must not get an instance restarted.
    Monitor(IpAddr),
}

pub struct Limits {
    token_lines: Lines,
    address_lines: Lines,
    token: Limiter,
    address: Limiter,
    monitor: Limiter,
    sign_in: Limiter,
    guest: Limiter,
    invite_by_player: Limiter,
    invite_by_address: Limiter,
    export: Limiter,
    emote: Limiter,
    approach: Limiter,
    admin_token: Option<TokenHash>,
    /// The admin keys that were good when this instance last looked. This grants no access.
    keys: RwLock<HashSet<TokenHash>>,
    trusted_proxies: Vec<IpNet>,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let limiter = |what, burst, refill_ms| Limiter {
            what,
            enabled: settings.rate_limits,
            hasher: RandomState::new(),
            allowances: DefaultKeyedRateLimiter::keyed(quota(burst, refill_ms)),
        };
        // A school or a mobile carrier puts many players behind one address.
        Self {
            token_lines: Lines::new(AT_ONCE_PER_TOKEN),
            address_lines: Lines::new(AT_ONCE_PER_ADDRESS),
            token: limiter("requests with this token", 600, 20),
            address: limiter("requests without a token from this address", 3000, 5),
            monitor: limiter("health checks and scrapes from this address", 600, 20),
            sign_in: limiter("sign-ins from this address", 60, 1000),
            guest: limiter("new guests from this address", 120, 1000),
            invite_by_player: limiter("codes tried by this player", 20, 6000),
            invite_by_address: limiter("codes tried from this address", 120, 1000),
            export: limiter("exports by this player", 5, 60_000),
            emote: limiter("emotes from this player", 5, 3000),
            approach: limiter("friend requests and invitations from this player", 30, 6000),
            keys: RwLock::default(),
            admin_token: settings.admin_token.as_deref().map(TokenHash::of),
            trusted_proxies: settings.trusted_proxies.clone(),
        }
    }

    pub fn is_admin_token(&self, token: TokenHash) -> bool {
        self.admin_token
            .is_some_and(|admin| admin.0.ct_eq(&token.0).into())
    }

    pub fn is_operator(&self, token: TokenHash, path: &str) -> bool {
        self.is_admin_token(token)
            || path.starts_with("/v1/admin/")
                && self.keys.read().expect("no holder panics").contains(&token)
    }

    pub fn note_key(&self, key: TokenHash, is_good: bool) {
        let mut keys = self.keys.write().expect("no holder panics");
        if is_good {
            keys.insert(key)
        } else {
            keys.remove(&key)
        };
    }

    pub fn check(&self, asker: Asker) -> Result<()> {
        match asker {
            Asker::Operator => Ok(()),
            Asker::Token(token) | Asker::UnseenToken(token, _) => self.token.check(&token),
            Asker::Address(address) => self.address.check(&address),
            Asker::Monitor(address) => self.monitor.check(&address),
        }
    }

    /// Lines refuse nothing, so they stay when rate limits are off.
    pub fn line(&self, asker: Asker) -> Option<Line> {
        match asker {
            Asker::Operator | Asker::Monitor(_) => None,
            Asker::Token(token) => Some(self.token_lines.of(token)),
            Asker::Address(address) | Asker::UnseenToken(_, address) => {
                Some(self.address_lines.of(address))
            }
        }
    }

    pub fn check_sign_in(&self, request: &HttpRequest) -> Result<()> {
        self.sign_in.check(&self.client(request))
    }

    pub fn check_guest(&self, request: &HttpRequest) -> Result<()> {
        self.guest.check(&self.client(request))
    }

    pub fn check_invite(&self, request: &HttpRequest, player_id: Uuid) -> Result<()> {
        self.invite_by_player.check(&player_id)?;
        self.invite_by_address.check(&self.client(request))
    }

    pub fn check_export(&self, player_id: Uuid) -> Result<()> {
        self.export.check(&player_id)
    }

    pub fn check_emote(&self, player_id: Uuid) -> Result<()> {
        self.emote.check(&player_id)
    }

    /// For anything that lands in the inbox of a player who has not asked for it.
    pub fn check_approach(&self, player_id: Uuid) -> Result<()> {
        self.approach.check(&player_id)
    }

    /// Forgets the allowances that have refilled.
    pub fn sweep(&self) {
        for limiter in [
            &self.token,
            &self.address,
            &self.monitor,
            &self.sign_in,
            &self.guest,
            &self.invite_by_player,
            &self.invite_by_address,
            &self.export,
            &self.emote,
            &self.approach,
        ] {
            limiter.allowances.retain_recent();
        }
    }

    /// The nearest hop that is not a trusted proxy. Anything further is that hop's own claim.
    pub fn client(&self, request: &HttpRequest) -> IpAddr {
        let headers = request.headers().get_all(X_FORWARDED_FOR).rev();
        let mut hops = headers.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
        let peer = request.peer_addr().map(|peer| peer.ip().to_canonical());
        let mut client = peer.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        while self
            .trusted_proxies
            .iter()
            .any(|proxy| proxy.contains(&client))
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            client = hop.to_canonical();
        }
        subscriber(client)
    }
}

fn parse_hop(hop: &str) -> Option<IpAddr> {
    let hop = hop.trim();
    let with_port = || hop.parse().ok().map(|address: SocketAddr| address.ip());
    hop.parse().ok().or_else(with_port)
}

/// One IPv6 subscriber holds a whole /64.
fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

fn quota(burst: u32, refill_ms: u64) -> Quota {
    Quota::with_period(Duration::from_millis(refill_ms))
        .expect("the period is not zero")
        .allow_burst(NonZeroU32::new(burst).expect("the burst is not zero"))
}

struct Limiter {
    what: &'static str,
    enabled: bool,
    hasher: RandomState,
    allowances: DefaultKeyedRateLimiter<u64>,
}

impl Limiter {
    fn check(&self, key: &impl Hash) -> Result<()> {
        if !self.enabled {
            return Ok(());
        }
        let slot = self.hasher.hash_one(key) % SLOTS;
        self.allowances.check_key(&slot).map_err(|refusal| {
            let wait = refusal.wait_time_from(self.allowances.clock().now());
            Code::RateLimited
                .because(format!("too many {}", self.what))
                .retry_after(wait)
        })
    }
}
