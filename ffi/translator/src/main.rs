//! Writes `src/dwell.c`, from the LLVM IR that rustc makes of Dwell for three sizes of pointer.
//!
//! Each instruction becomes a statement or a part of one, and each branch a `goto`. Integers and
//! pointers alike become unsigned integers, whose arithmetic wraps as the IR's does. It knows only
//! what Dwell uses, and stops with the offending line at anything else.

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

use std::error::Error;
use std::process::{Command, ExitCode};
use std::{env, fs};

/// The error is a message for the person who runs this.
type Result<T> = std::result::Result<T, String>;

/// RISC-V's code assumes nothing but sizes and alignments that most CPUs have. An AVR must be named
/// for rustc to get that far, and leaves no trace in the C. Its 32-bit arithmetic is four times
/// as long as LLVM reckons, so less inlining saves a tenth of the gestures' flash.
const BODIES: [(&str, &str, &str); 3] = [
    ("@BODY_AVR@", "avr-none", "-Ctarget-cpu=atmega328p -Cllvm-args=-inline-threshold=5"),
    ("@BODY_32_BIT@", "riscv32imc-unknown-none-elf", ""),
    ("@BODY_64_BIT@", "riscv64imac-unknown-none-elf", ""),
];

/// Passing a struct's fields in place of its address takes more registers than a small CPU has,
/// and the C compiler cannot undo that. On an AVR, so does keeping loaded values for later.
/// Without these passes of LLVM's, the gestures take a twelfth less of its flash.
fn passes_to_leave_out(target: &str) -> &str {
    if target == "avr-none" { "argpromotion,gvn,licm" } else { "argpromotion" }
}

fn run() -> std::result::Result<(), Box<dyn Error>> {
    env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
    let header = fs::read_to_string("include/dwell.h")?;
    let rustc = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
    let mut c = include_str!("../dwell.c.in")
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@RUSTC@", rustc.trim());
    for (place, target, flags) in BODIES {
        // `core` is built from source, by an unstable option, so the result depends only on the
        // version of Rust. Cargo does not track the IR, which lies beside the archive.
        let ir = format!("target/translator/{target}.ll");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(
            "rustc --locked -Zbuild-std=core --package dwell-ffi --no-default-features".split(' '),
        );
        cargo.args(
            "--crate-type staticlib --profile firmware --target-dir target/translator".split(' '),
        );
        cargo.args(["--target", target, "--", &format!("--emit=llvm-ir={ir}")]);
        cargo.arg(format!("-Cllvm-args=-opt-disable={}", passes_to_leave_out(target)));
        cargo.env("RUSTC_BOOTSTRAP", "1").env("RUSTFLAGS", flags);
        if !cargo.status()?.success() {
            return Err("cargo failed. It needs `rustup component add rust-src`.".into());
        }
        let body = translate::translate(&header, &fs::read_to_string(&ir)?);
        c = c.replace(place, &body.map_err(|error| format!("{ir}: {error}"))?);
    }
    Ok(fs::write("src/dwell.c", c)?)
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
