//! Settings. Each comes from a flag, else the environment, else `.env`, else its default.

mod database_url;
pub mod env_file;
mod providers;
mod values;

use std::{path::PathBuf, time::Duration};

use chrono_tz::Tz;
use clap::{ArgAction, Args, ValueEnum, builder::BoolishValueParser};
use database_url::DatabaseUrl;
use ipnet::IpNet;
pub use providers::ProviderSettings;
use values::{Age, Secret};

use crate::{catalog::Offer, choices, preset::Preset};

/// Where the data lives.
#[derive(Args, Clone)]
pub struct DatabaseSettings {
    /// PostgreSQL's URL. Without it, a private PostgreSQL runs under the data folder
    #[arg(long, env = "DATABASE_URL", value_parser = Secret(DatabaseUrl::parse))]
    pub database_url: Option<DatabaseUrl>,

    /// The size of the pool of connections to PostgreSQL. An instance keeps up to ten more
    #[arg(long, env = "CARDROOM_DATABASE_CONNECTIONS", default_value_t = 16)]
    #[arg(value_parser = clap::value_parser!(u32).range(8..=1000))]
    pub database_connections: u32,

    /// The private PostgreSQL's folder [default: the platform's data folder; /var/lib/cardroom for root]
    #[arg(long, env = "CARDROOM_DATA_DIR", value_parser = values::folder)]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args, Clone)]
pub struct Settings {
    #[command(flatten)]
    pub database: DatabaseSettings,

    /// The address and port to serve on
    #[arg(long, env = "CARDROOM_LISTEN", default_value = "127.0.0.1:8080")]
    #[arg(value_parser = values::listen_address)]
    pub listen: std::net::SocketAddr,

    /// A token for the admin routes, with every scope. `cardroom key` makes named ones
    #[arg(long, env = "CARDROOM_ADMIN_TOKEN", value_parser = Secret(values::admin_token))]
    pub admin_token: Option<String>,

    /// The time zone in which days and weeks begin, such as Asia/Shanghai
    #[arg(long, env = "CARDROOM_TIMEZONE", default_value = "UTC", value_parser = values::timezone)]
    pub timezone: Tz,

    /// How long a turn lasts while another human is waiting
    #[arg(
        long = "turn-seconds",
        env = "CARDROOM_TURN_SECONDS",
        default_value = "30"
    )]
    #[arg(value_parser = values::positive_seconds)]
    pub turn: Duration,

    /// How long a public table waits for more humans
    #[arg(
        long = "match-wait-seconds",
        env = "CARDROOM_MATCH_WAIT_SECONDS",
        default_value = "10"
    )]
    #[arg(value_parser = values::seconds)]
    pub match_wait: Duration,

    /// How often a WebSocket is pinged. One that is silent for three pings is closed
    #[arg(
        long = "heartbeat-seconds",
        env = "CARDROOM_HEARTBEAT_SECONDS",
        default_value = "15"
    )]
    #[arg(value_parser = values::positive_seconds)]
    pub heartbeat: Duration,

    /// How long after its end a session is packed, or `off`
    #[arg(long = "pack-after-hours", env = "CARDROOM_PACK_AFTER_HOURS")]
    #[arg(default_value = "24", value_parser = values::hours)]
    pub pack_after: Age,

    /// How long after its end a session is deleted for good, or `off`
    #[arg(long = "retention-days", env = "CARDROOM_RETENTION_DAYS")]
    #[arg(default_value = "off", value_parser = values::days)]
    pub retention: Age,

    #[command(flatten)]
    pub offer: Offer,

    /// The policy's preset: `open`, or `live` for when prizes are at stake
    #[arg(long, env = "CARDROOM_POLICY", default_value = "open", value_parser = choices::parse::<Preset>)]
    pub policy: Preset,

    #[command(flatten)]
    pub providers: ProviderSettings,

    /// Whether turns and the ends of sessions are written to the feed
    #[arg(long, env = "CARDROOM_GAME_EVENTS", default_value = "on", action = ArgAction::Set)]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub game_events: bool,

    /// Whether to limit request rates. `off` is for load tests
    #[arg(long, env = "CARDROOM_RATE_LIMITS", default_value = "on", action = ArgAction::Set)]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub rate_limits: bool,

    /// The origins whose pages may call the API, with commas between
    #[arg(
        long,
        env = "CARDROOM_CORS_ORIGINS",
        default_value = "*",
        value_delimiter = ','
    )]
    #[arg(value_parser = values::origin)]
    pub cors_origins: Vec<String>,

    /// The addresses or networks whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "CARDROOM_TRUSTED_PROXIES", value_delimiter = ',')]
    #[arg(value_parser = values::network)]
    pub trusted_proxies: Vec<IpNet>,

    /// The most requests worked on at once. Further ones get 503; waiting clients do not count
    #[arg(long, env = "CARDROOM_MAX_IN_FLIGHT", default_value_t = 1024)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub max_in_flight: u32,

    /// How long a client may take to send its headers, to send its body, or to read our answer
    #[arg(
        long = "client-timeout-seconds",
        env = "CARDROOM_CLIENT_TIMEOUT_SECONDS"
    )]
    #[arg(default_value = "15", value_parser = values::positive_seconds)]
    pub client_timeout: Duration,

    /// The least severe messages to log. `debug` adds a line for every request
    #[arg(long, env = "CARDROOM_LOG", default_value = "info")]
    pub log: tracing::Level,

    /// How log lines are written to standard error
    #[arg(
        long,
        env = "CARDROOM_LOG_FORMAT",
        default_value = "json",
        ignore_case = true
    )]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Json,
    Text,
}
