//! Tests of the levels that ship. Unlike the rest, these are expected to move when the campaign is balanced anew.

mod campaign;
mod dailies;
mod fallible;
mod mindless;
mod tables;
