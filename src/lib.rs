//! A REST game server for Dou Dizhu, San Gong and Memory.

mod bots;
mod cards;
mod error;
mod games;
