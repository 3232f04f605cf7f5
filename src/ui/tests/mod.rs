//! The whole app, driven by keys and read from its frames.

mod driver;
mod matches;
mod screens;
