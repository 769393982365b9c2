//! A log whose positions need more than 32 bits.

use core::{ptr, slice};

use crate::search::log::SplitLog;
use crate::search::{Leader, portable};
use crate::{Clock, Longest, Tie, Tracker, slowest_key};

const WINNER: usize = (1 << 32) + 1000;

/// Zeros that take memory only where they are written: the rest is the kernel's one zero page.
fn zeros<T: From<u8>>(len: usize) -> &'static mut [T] {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: the mapping is new and never unmapped, and `T` is an integer.
    unsafe {
        let start = libc::mmap(ptr::null_mut(), len * size_of::<T>(), access, flags, -1, 0);
        assert_ne!(start, libc::MAP_FAILED, "{}", std::io::Error::last_os_error());
        // Only a hint: with huge pages there are far fewer faults.
        libc::madvise(start, len * size_of::<T>(), libc::MADV_HUGEPAGE);
        slice::from_raw_parts_mut(start.cast(), len)
    }
}

#[test]
#[ignore = "reads 20 GiB of zeros"]
fn a_position_can_pass_32_bits() {
    let (times, keys) = (zeros(WINNER + 1), zeros(WINNER + 1));
    (times[WINNER], keys[WINNER]) = (50, 7);
    let expected = Longest { duration: 50, position: WINNER as u64, key: 7 };
    assert_eq!(slowest_key(times, keys), Ok(expected));

    let tie = Tie::LargestKey;
    let mut tracker = Tracker::new(Clock::NEVER_WRAPS, tie, 0).unwrap();
    tracker.feed_keys(times, keys).unwrap();
    assert_eq!(tracker.longest(), Some(expected));
    tracker.record(8, 150).unwrap();
    assert_eq!(tracker.longest().unwrap().position, expected.position + 1);

    // A leader above zero spares this kernel four billion ties.
    let leader = Leader { score: tie.score(1, 0), position: 0 };
    let outcome = portable::run(SplitLog::new(times, keys).unwrap(), tie, leader);
    assert_eq!(outcome.unwrap().position, WINNER);
}
