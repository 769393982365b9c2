//! Logs that touch an unreadable page at either end, so that a stray read is a crash.

use core::{ptr, slice};

use super::{Kernel, check_layout};
use crate::Event;
use crate::search::log::SplitLog;

/// This is a multiple of any page size.
const ROOM: usize = 64 * 1024;

/// Zeros, with nothing readable before or after them. `T` must be made of integers.
fn guarded<T>() -> &'static mut [T] {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: the mapping is new and never unmapped, and zeros are a valid `T`.
    unsafe {
        let mapping = libc::mmap(ptr::null_mut(), 3 * ROOM, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(mapping, libc::MAP_FAILED);
        let start = mapping.byte_add(ROOM);
        assert_eq!(libc::mprotect(start, ROOM, libc::PROT_READ | libc::PROT_WRITE), 0);
        slice::from_raw_parts_mut(start.cast(), ROOM / size_of::<T>())
    }
}

fn ends<T>(all: &[T], len: usize) -> [&[T]; 2] {
    [&all[..len], &all[all.len() - len..]]
}

pub fn check<K: Kernel>() {
    let (times, keys, events) = (guarded::<u32>(), guarded::<u8>(), guarded::<Event>());
    // Equal durations make a kernel read keys everywhere, and long ones check the order in full.
    for step in [0, 1 << 25] {
        for at in 0..100 {
            let time = step * (100 - at as u32);
            times[times.len() - 1 - at] = time;
            events[events.len() - 1 - at].time = time;
        }
        for len in 1..450 {
            for end in 0..2 {
                let split = SplitLog::new(ends(times, len)[end], ends(keys, len)[end]).unwrap();
                check_layout::<K, _>(split);
                check_layout::<K, _>(ends(events, len)[end]);
            }
        }
    }
}
