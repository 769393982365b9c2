//! Runs an example by name: `cargo run --release -- NAME ARGUMENT...`.

use std::ffi::{CString, c_char, c_int};
use std::process::ExitCode;

// Only C calls the library, so Rust must be told to link it.
use dwell as _;

#[cfg(test)]
mod c;
mod holds;

macro_rules! examples {
    ($($name:ident),*) => {
        &[$((stringify!($name), {
            unsafe extern "C" {
                #[link_name = concat!("example_", stringify!($name))]
                fn main(argc: c_int, argv: *const *mut c_char) -> c_int;
            }
            main
        })),*]
    };
}

const EXAMPLES: &[(&str, unsafe extern "C" fn(c_int, *const *mut c_char) -> c_int)] =
    include!(concat!(env!("OUT_DIR"), "/examples.rs"));

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1).unwrap_or("solvers".into());
    if wanted == "holds" {
        let answer = holds::main(std::env::args().skip(2));
        let printed = answer.map(|text| print!("{text}")).inspect_err(|error| eprintln!("{error}"));
        return printed.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    match EXAMPLES.iter().find(|(name, _)| *name == wanted) {
        Some((_, main)) => {
            let arguments = [wanted].into_iter().chain(std::env::args().skip(2));
            let mut argv: Vec<_> =
                arguments.map(|it| CString::new(it).unwrap().into_raw()).collect();
            argv.push(std::ptr::null_mut());
            // SAFETY: these are the arguments of a C `main`, and their strings are never freed.
            ExitCode::from(u8::from(unsafe { main(argv.len() as c_int - 1, argv.as_ptr()) } != 0))
        }
        None => {
            let names: Vec<_> = EXAMPLES.iter().map(|(name, _)| *name).collect();
            eprintln!("No example is named {wanted}. There are: holds, {}.", names.join(", "));
            ExitCode::FAILURE
        }
    }
}
