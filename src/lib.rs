//! A REST game server for Dou Dizhu, San Gong and Memory.

mod admin;
mod bots;
mod calendar;
mod cards;
mod db {
    mod failure;
    pub use failure::constraint;
}
mod error;
mod games;
mod leaderboards;
mod players;
mod request_keys;
mod wallet;
