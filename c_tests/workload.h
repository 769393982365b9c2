// Seeded logs, and the loop that Dwell replaces. The tests, the benchmark and the firmware
// budgets share them. Freestanding C99.
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <dwell.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// A number below `limit`, from a xorshift generator. The seed must not be 0.
static inline uint32_t random_below(uint32_t *seed, uint32_t limit) {
    *seed ^= *seed << 13;
    *seed ^= *seed >> 17;
    *seed ^= *seed << 5;
    return (uint32_t)((uint64_t)*seed * limit >> 32);
}

// One log in both layouts.
typedef struct {
    uint32_t *times;
    char *keys;
    dwell_event *events;
    size_t len;
} event_log;

// PAUSES is random, but for ten pauses of over 2^24 ticks in each 1,000, and LONG_PAUSES has four
// of 2^29. JITTERING is 1,000 ticks, give or take 10.
typedef enum { RANDOM, EQUAL, TWO_VALUED, RISING, PAUSES, LONG_PAUSES, JITTERING } log_shape;

// Fills a log with 26 random keys. Random durations run from 1 to `longest`.
static inline void fill_log(const event_log *log, log_shape shape, uint32_t longest,
                            uint32_t seed) {
    uint32_t time = 0;
    seed *= 2654435761u; // neighbouring seeds would start alike
    for (size_t i = 0; i < log->len; i++) {
        time += shape == EQUAL        ? 10
                : shape == TWO_VALUED ? 10 + 10 * random_below(&seed, 2)
                : shape == JITTERING  ? 990 + random_below(&seed, 21)
                : shape == RISING     ? 1 + (uint32_t)i
                                      : 1 + random_below(&seed, longest);
        time += shape == PAUSES && i % 100 == 50        ? UINT32_C(1) << 24
                : shape == LONG_PAUSES && i % 250 == 50 ? UINT32_C(1) << 29
                                                        : 0;
        log->times[i] = log->events[i].time = time;
        log->events[i].key = 'a' + random_below(&seed, 26);
        log->keys[i] = (char)log->events[i].key;
    }
}

// The plain loops return only the key, and do not check order.
static inline uint32_t plain_slowest_key(const uint32_t *times, const char *keys, size_t len) {
    const unsigned char *k = (const unsigned char *)keys;
    uint32_t best = times[0], key = k[0];
    for (size_t i = 1; i < len; i++) {
        uint32_t d = times[i] - times[i - 1];
        if (d > best || (d == best && k[i] > key))
            best = d, key = k[i];
    }
    return key;
}

static inline uint32_t plain_longest_push(const dwell_event *e, size_t len) {
    uint32_t best = e[0].time, key = e[0].key;
    for (size_t i = 1; i < len; i++) {
        uint32_t d = e[i].time - e[i - 1].time;
        if (d > best || (d == best && e[i].key < key))
            best = d, key = e[i].key;
    }
    return key;
}

#endif
