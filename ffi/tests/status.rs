//! `dwell_core::Error` is non-exhaustive, so the compiler cannot tell that a match misses a variant.

const ERRORS: &str = include_str!("../../core/src/error.rs");
const STATUSES: &str = include_str!("../src/status.rs");

#[test]
fn every_error_of_core_has_a_status() {
    let (_, rest) = ERRORS.split_once("pub enum Error {").unwrap();
    let (body, _) = rest.split_once("\n}").unwrap();
    let variants: Vec<_> = body
        .lines()
        .filter_map(|line| line.trim().split(|c: char| !c.is_alphanumeric()).next())
        .filter(|word| !word.is_empty())
        .collect();
    assert!(variants.contains(&"Empty"), "misread the variants as {variants:?}");

    for variant in variants {
        let arm = format!("Error::{variant} => Self::{variant},");
        assert!(STATUSES.lines().any(|line| line.trim() == arm), "src/status.rs lacks `{arm}`");
    }
}
