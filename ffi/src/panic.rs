//! The panic handler that Rust demands of a library without `std`. No call can reach it, so
//! link-time optimisation drops it. CI proves that: no archive that it builds may need `abort`.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(any(unix, windows))]
    use libc::abort;
    // `libc` has nothing for bare metal, and a loop would leave no symbol for CI to find.
    #[cfg(not(any(unix, windows)))]
    unsafe extern "C" {
        fn abort() -> !;
    }
    // SAFETY: `abort` asks nothing of its caller.
    unsafe { abort() }
}
