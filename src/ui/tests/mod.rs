//! The whole app, driven by keys and read from its frames.

mod coaching;
mod driver;
mod keeping;
mod matches;
mod screens;
