//! Gestures with random tables, judged by what the fingers did.

#[allow(dead_code, reason = "these tests take only the seed")]
#[path = "../common/mod.rs"]
mod common;

mod any_calls;
mod device;
mod fingers;
mod readers;
mod tables;
mod truth;
