//! Turns the LLVM IR that rustc makes of Dwell into C, for `dwell.c.in` to wrap.
//!
//! Usage: `dwell-translator dwell.h dwell.ll > body.c`
//!
//! Each instruction becomes a statement or a part of one, and each branch a `goto`. Integers
//! and pointers alike become unsigned integers, whose arithmetic wraps as the IR's does. It knows
//! only what Dwell uses, and stops with the offending line at anything else.

mod call;
mod data;
mod fold;
mod function;
mod header;
mod instruction;
mod module;
mod scope;
#[cfg(test)]
mod tests;
mod tokens;
mod translate;
mod types;

use std::process::ExitCode;
use std::{env, fs};

/// The error is a message for the person who builds the bundle.
type Result<T> = std::result::Result<T, String>;

fn run() -> Result<String> {
    let [_, header, ir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: dwell-translator dwell.h dwell.ll".into());
    };
    let read = |path| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    translate::translate(&read(header)?, &read(ir)?).map_err(|error| format!("{ir}: {error}"))
}

fn main() -> ExitCode {
    match run() {
        Ok(c) => print!("{c}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
