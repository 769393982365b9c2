// A keypad that plays a script of levels, and keeps the events that it gives.
#ifndef PAD_H
#define PAD_H

#include "test.h"

enum {
    PAD_KEYS = 8,
    PRESS = DWELL_KEYPAD_PRESS,
    LONG_PRESS = DWELL_KEYPAD_LONG_PRESS,
    RELEASE = DWELL_KEYPAD_RELEASE,
    PARTIAL = DWELL_KEYPAD_PARTIAL,
    MISSED = DWELL_KEYPAD_MISSED,
    AT_START_UP = DWELL_KEYPAD_AT_START_UP | PARTIAL // The first never comes alone.
};

typedef struct {
    dwell_keypad k;
    dwell_keypad_key keys[PAD_KEYS];
    uint32_t origin; // what the clock reads at the script's time 0
    uint32_t period; // of the polls
    uint32_t now;    // the time of the next poll
    bool busy;       // while set, the loop takes no events
    dwell_keypad_event events[8];
    size_t count;
} pad;

// Declares the pad `p`, and starts it with these fields of the config. Its clock wraps at time 256.
#define START(...) \
    pad p = {.origin = UINT32_MAX - 255, .period = 1}; \
    OK(dwell_keypad_init(&p.k, &(dwell_keypad_config){__VA_ARGS__}, p.keys, PAD_KEYS))

static inline void take_events(pad *p) {
    while (dwell_keypad_next(&p->k, &p->events[p->count % COUNT(p->events)]) == DWELL_OK)
        p->count++;
}

// Scans once. Bit k of `levels` is set if key k is closed.
static inline dwell_status scan_at(pad *p, uint32_t levels, uint32_t time) {
    const dwell_status status = dwell_keypad_scan(&p->k, &levels, 1, p->origin + time);
    if (!p->busy)
        take_events(p);
    p->now = time + p->period;
    return status;
}
#define SCAN(levels, time) OK(scan_at(&p, levels, time))

// Finds these levels at each poll before `end`.
static inline dwell_status poll_until(pad *p, uint32_t levels, uint32_t end) {
    dwell_status status = DWELL_OK;
    while (status == DWELL_OK && p->now < end)
        status = scan_at(p, levels, p->now);
    return status;
}
#define UNTIL(end, levels) OK(poll_until(&p, levels, end))
#define OPEN_UNTIL(end) UNTIL(end, 0)
#define CLOSED_UNTIL(end) UNTIL(end, 1)
#define STALL_UNTIL(time) (p.now = (time))

typedef struct {
    uint32_t key, kind, duration, flags;
} expected;

static inline bool is_event(const dwell_keypad_event *got, expected e) {
    const dwell_keypad_event wanted = {e.key, e.kind, e.duration, e.flags, {0, 0}};
    return memcmp(got, &wanted, sizeof wanted) == 0;
}

// Checks every event since the previous check.
static inline bool gave(pad *p, const expected *events, size_t count) {
    take_events(p);
    bool same = p->count == count;
    for (size_t i = 0; same && i < count; i++)
        same = is_event(&p->events[i], events[i]);
    p->count = 0;
    return same;
}
#define EVENTS(...) CHECK(gave(&p, ARRAY(expected, __VA_ARGS__)))
#define NO_EVENT() CHECK(gave(&p, NULL, 0))
// Key 0 gave a press with no flag, and then this release.
#define HOLD(duration, flags) EVENTS({0, PRESS, 0, 0}, {0, RELEASE, duration, flags})

static inline bool has_longest(const pad *p, uint32_t key, uint32_t duration, uint32_t flags) {
    dwell_keypad_event got;
    return dwell_keypad_longest(&p->k, &got) == DWELL_OK &&
           is_event(&got, (expected){key, RELEASE, duration, flags});
}
#define LONGEST(key, duration, flags) CHECK(has_longest(&p, key, duration, flags))

// What these two give when the call returns EMPTY.
#define NONE UINT32_MAX

static inline uint32_t next_due(const pad *p) {
    uint32_t ticks = UNTOUCHED;
    return dwell_keypad_next_due(&p->k, &ticks) == DWELL_ERROR_EMPTY ? NONE : ticks;
}

static inline uint32_t held_for(const pad *p, uint32_t key) {
    uint32_t ticks = UNTOUCHED;
    return dwell_keypad_held_for(&p->k, key, &ticks) == DWELL_ERROR_EMPTY ? NONE : ticks;
}

#endif
