//! Sundown Roundup's insides.
//!
//! **This library is internal.** It is public only for the project's own programs and tests, and
//! changes without notice. What is offered is the two programs, touch scripts, levels and saves.
//! `docs/architecture.md` is the map.

#![deny(unsafe_code)]

#[doc(hidden)]
pub mod anim;
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod date;
#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
#[cfg(desktop)]
pub mod driver;
#[doc(hidden)]
pub mod geometry;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod lasso;
#[doc(hidden)]
pub mod paint;
#[doc(hidden)]
#[allow(unsafe_code)]
pub mod platform;
#[doc(hidden)]
pub mod pool;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod screens;
#[doc(hidden)]
pub mod script;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod tester;
#[doc(hidden)]
pub mod ui;

/// For property tests that try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
