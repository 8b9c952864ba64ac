//! Rate limits, kept by each instance and set well above real play.

use std::{
    hash::{BuildHasher, Hash, RandomState},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use actix_web::{HttpRequest, http::header::X_FORWARDED_FOR};
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use ipnet::IpNet;
use uuid::Uuid;

use crate::{
    error::{Code, Result},
    players::TokenHash,
    settings::Settings,
};

/// Keys are hashed into this many allowances, which bounds memory however many keys arrive.
/// Two busy keys rarely share one, and the hash is secret, so nobody can choose to.
const SLOTS: u64 = 1 << 18;

pub struct Limits {
    token: Limiter,
    sign_in: Limiter,
    guest: Limiter,
    invite_by_player: Limiter,
    invite_by_address: Limiter,
    admin_token: Option<TokenHash>,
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
            token: limiter("requests with this token", 600, 20),
            sign_in: limiter("sign-ins from this address", 60, 1000),
            guest: limiter("new guests from this address", 120, 1000),
            invite_by_player: limiter("invite codes tried by this player", 20, 6000),
            invite_by_address: limiter("invite codes tried from this address", 120, 1000),
            admin_token: settings.admin_token.as_deref().map(TokenHash::of),
            trusted_proxies: settings.trusted_proxies.clone(),
        }
    }

    pub fn check_token(&self, token: &TokenHash) -> Result<()> {
        // A studio's backend signs all its players in with the admin token.
        if self.admin_token.as_ref() == Some(token) {
            return Ok(());
        }
        self.token.check(token)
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

    /// Forgets the allowances that have refilled.
    pub fn sweep(&self) {
        let invites = [&self.invite_by_player, &self.invite_by_address];
        for limiter in [&self.token, &self.sign_in, &self.guest]
            .into_iter()
            .chain(invites)
        {
            limiter.allowances.retain_recent();
        }
    }

    /// The nearest hop that is not a trusted proxy. Anything further is that hop's own claim.
    fn client(&self, request: &HttpRequest) -> IpAddr {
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
