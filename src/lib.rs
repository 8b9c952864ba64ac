//! A REST game server for Dou Dizhu, San Gong and Memory.

mod cards;
mod error;
mod games;
