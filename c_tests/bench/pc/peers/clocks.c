// The tracker's peers: the plain loop as one would write it for a known clock.
#include "peers.h"

#define LOOP(name, type, TIME, KEY, STEP) \
    static uint32_t name(const void *input) { \
        const readings r = *(const readings *)input; \
        type previous = (type)r.origin, best = 0; \
        uint32_t key = 0; \
        for (size_t i = 0; i < r.log.len; i++) { \
            const type now = TIME, d = STEP; \
            if (d > best || (d == best && KEY > key)) \
                best = d, key = KEY; \
            previous = now; \
        } \
        return key; \
    }

#define CLOCK(name, STEP) \
    LOOP(name##_keys, uint32_t, r.log.times[i], (unsigned char)r.log.keys[i], STEP) \
    LOOP(name##_events, uint32_t, r.log.events[i].time, r.log.events[i].key, STEP) \
    LOOP(name##_u64, uint64_t, r.wide_times[i], r.wide_keys[i], STEP)

CLOCK(never_wraps, now - previous)
CLOCK(bits_32, (uint32_t)(now - previous))
CLOCK(bits_24, (now - previous) & 0xFFFFFF)
CLOCK(down, previous - now + (previous < now ? 72000 : 0))

contender *const LOOPS[CLOCKS][LAYOUTS] = {
    [NEVER_WRAPS] = {never_wraps_keys, never_wraps_events, never_wraps_u64},
    [BITS_32] = {bits_32_keys, bits_32_events, bits_32_u64},
    [BITS_24] = {bits_24_keys, bits_24_events, bits_24_u64},
    [DOWN_FROM_71999] = {down_keys, down_events, down_u64},
};
