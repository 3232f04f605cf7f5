//! Games played by commands alone.

mod coach;
mod home;
mod open_games;
mod phases;
