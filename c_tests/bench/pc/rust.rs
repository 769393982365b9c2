//! The solvers as a Rust program calls them, and each kernel by name, for the benchmark in C.

use std::ffi::c_char;
use std::slice::from_raw_parts;

use dwell_core::{Event, LogError, Longest, kernels};

/// The `event_log` of workload.h.
#[repr(C)]
struct Log {
    times: *const u32,
    keys: *const u8,
    events: *const Event,
    len: usize,
}

impl Log {
    fn arrays(&self) -> (&[u32], &[u8], &[Event]) {
        let Self { times, keys, events, len } = *self;
        // SAFETY: only C makes a log, and each of its arrays has `len` items.
        unsafe {
            (from_raw_parts(times, len), from_raw_parts(keys, len), from_raw_parts(events, len))
        }
    }
}

/// The `solvers` of peers.h.
#[repr(C)]
struct Solvers(*const c_char, [extern "C" fn(&Log) -> u32; 2]);

// SAFETY: its name is a constant.
unsafe impl Sync for Solvers {}

/// The whole answer is kept, so that the search for its position is not left out.
fn key(answer: Option<Result<Longest, LogError>>) -> u32 {
    answer.and_then(Result::ok).map_or(0, |longest| std::hint::black_box(longest).key)
}

macro_rules! solvers {
    ($name:literal, $slowest_key:expr, $longest_push:expr) => {{
        extern "C" fn slowest_key(log: &Log) -> u32 {
            key($slowest_key(log.arrays().0, log.arrays().1).into())
        }
        extern "C" fn longest_push(log: &Log) -> u32 {
            key($longest_push(log.arrays().2).into())
        }
        Solvers(concat!($name, "\0").as_ptr().cast(), [slowest_key, longest_push])
    }};
    ($kernel:literal) => {
        solvers!($kernel, |times, keys| kernels::slowest_key($kernel, times, keys), |events| {
            kernels::longest_push($kernel, events)
        })
    };
}

#[unsafe(export_name = "rust_call")]
static CALL: Solvers = solvers!("Rust", dwell_core::slowest_key, dwell_core::longest_push);

#[unsafe(export_name = "kernels")]
static KERNELS: [Solvers; 4] =
    [solvers!("AVX-512"), solvers!("AVX2"), solvers!("NEON"), solvers!("portable")];
