//! The version, from Cargo's.

/// Returns the `DWELL_VERSION` that the library was built with.
#[unsafe(no_mangle)]
pub extern "C" fn dwell_version() -> u32 {
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) << 16
            | number(env!("CARGO_PKG_VERSION_MINOR")) << 8
            | number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

const fn number(digits: &str) -> u32 {
    match u8::from_str_radix(digits, 10) {
        Ok(number) => number as u32,
        Err(_) => panic!("each part of the version must fit in a byte"),
    }
}
