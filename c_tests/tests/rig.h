// A meter that plays a script of calls, and keeps the holds and bursts that it reports.
#ifndef RIG_H
#define RIG_H

#include "test.h"

enum {
    KEYS = 34,
    CHATTER = DWELL_HOLD_CHATTER,
    PARTIAL = DWELL_HOLD_PARTIAL,
    SUSPECT = DWELL_HOLD_SUSPECT,
    RELEASE = DWELL_BURST_RELEASE,
    PRESS = DWELL_BURST_PRESS,
    GLITCH = DWELL_BURST_GLITCH
};

typedef struct {
    dwell_meter m;
    dwell_key_slot slots[KEYS];
    dwell_hold holds[8];
    size_t count;
    dwell_burst bursts[8];
    size_t burst_count;
} rig;

static inline void keep_hold(void *user, const dwell_hold *hold) {
    rig *r = user;
    r->holds[r->count++ % COUNT(r->holds)] = *hold;
}

static inline void keep_burst(void *user, const dwell_burst *burst) {
    rig *r = user;
    r->bursts[r->burst_count++ % COUNT(r->bursts)] = *burst;
}

// Unless the config says otherwise, the clock never wraps and holds go to `keep_hold`.
static inline dwell_status start(rig *r, uint64_t now, dwell_meter_config config) {
    config.clock.max_reading =
        config.clock.max_reading ? config.clock.max_reading : DWELL_NEVER_WRAPS;
    config.on_hold = config.on_hold ? config.on_hold : keep_hold;
    config.user = r;
    r->count = r->burst_count = 0;
    const dwell_status status = dwell_meter_init(&r->m, &config, r->slots, KEYS, now);
    return status == DWELL_OK ? dwell_meter_set_on_burst(&r->m, keep_burst, r) : status;
}

// Declares the rig `r`, and starts it with these fields of the config.
#define START_AT(now, ...) \
    rig r; \
    OK(start(&r, now, (dwell_meter_config){__VA_ARGS__}))
#define START(...) START_AT(0, __VA_ARGS__)
#define LIMITS(min_pulse, max_step) OK(dwell_meter_set_limits(&r.m, min_pulse, max_step))
#define PLAIN .tie = DWELL_TIE_LARGEST_KEY
#define BITS(n) .clock = {.max_reading = (1ull << (n)) - 1}
#define WINDOWS(ticks) .press_debounce = (ticks), .release_debounce = (ticks)

typedef struct {
    enum { CALL_EDGE, CALL_SCAN, CALL_TICK, CALL_FLUSH, CALL_RESYNC, CALL_CLEAR } kind;
    uint32_t state;
    uint64_t keys; // the key of an edge, or the bits of a scan
    uint64_t now;
} call;

// clang-format off
#define DOWN(key, now)  {CALL_EDGE, DWELL_DOWN, key, now}
#define UP(key, now)    {CALL_EDGE, DWELL_UP, key, now}
#define D(now)          DOWN(0, now)
#define U(now)          UP(0, now)
#define S(now)          {CALL_EDGE, DWELL_STILL_DOWN, 0, now}
#define SCAN(bits, now) {CALL_SCAN, 0, bits, now}
#define TICK(now)       {CALL_TICK, 0, 0, now}
#define FLUSH           {CALL_FLUSH, 0, 0, 0}
#define RESYNC(now)     {CALL_RESYNC, 0, 0, now}
#define CLEAR           {CALL_CLEAR, 0, 0, 0}
// clang-format on

static inline dwell_status play(rig *r, const call *calls, size_t count) {
    dwell_status status = DWELL_OK;
    for (const call *c = calls; c < calls + count && status == DWELL_OK; c++) {
        const uint32_t bits[2] = {(uint32_t)c->keys, (uint32_t)(c->keys >> 32)};
        status = c->kind == CALL_EDGE     ? dwell_meter_edge(&r->m, bits[0], c->state, c->now)
                 : c->kind == CALL_SCAN   ? dwell_meter_scan(&r->m, bits, 2, c->now)
                 : c->kind == CALL_TICK   ? dwell_meter_tick(&r->m, c->now)
                 : c->kind == CALL_FLUSH  ? dwell_meter_flush(&r->m)
                 : c->kind == CALL_RESYNC ? dwell_meter_resync(&r->m, c->now)
                                          : dwell_meter_clear(&r->m);
    }
    return status;
}

#define PLAY(...) OK(play(&r, ARRAY(call, __VA_ARGS__)))
#define REFUSES(error, ...) CHECK(play(&r, ARRAY(call, __VA_ARGS__)) == DWELL_ERROR_##error)

// A scan at each tick from `first` to `last`, with these keys closed.
#define SCANS(bits, first, last) \
    for (uint64_t now = (first); now <= (last); now++) \
    PLAY(SCAN(bits, now))
#define WITH_AND_WITHOUT_WINDOWS for (uint32_t window = 0; window <= 5; window += 5)

// A hold without its resolution, which meter_stalls.c checks apart.
typedef struct {
    int64_t start;
    uint64_t duration;
    uint32_t key, flags;
} outline;

static inline bool is_hold(const dwell_hold *got, outline wanted) {
    return got->start == wanted.start && got->duration == wanted.duration &&
           got->key == wanted.key && got->flags == wanted.flags;
}

static inline bool reported(const rig *r, const outline *holds, size_t count) {
    bool same = r->count == count;
    for (size_t i = 0; same && i < count; i++)
        same = is_hold(&r->holds[i], holds[i]);
    return same;
}
#define HOLDS(...) CHECK(reported(&r, ARRAY(outline, __VA_ARGS__)))
#define NO_HOLD() CHECK(r.count == 0)

// Each burst is {start, length, key, kind}.
static inline bool had_bursts(const rig *r, const dwell_burst *bursts, size_t count) {
    return r->burst_count == count && memcmp(r->bursts, bursts, count * sizeof *bursts) == 0;
}
#define BURSTS(...) CHECK(had_bursts(&r, ARRAY(dwell_burst, __VA_ARGS__)))

static inline dwell_key_stats stats_of(const rig *r, uint32_t key) {
    dwell_key_stats stats;
    memset(&stats, 0xFF, sizeof stats);
    dwell_meter_stats(&r->m, key, &stats);
    return stats;
}

// Checks all the statistics of a key but its resolution: those not named must be zero.
static inline bool has_stats(const rig *r, uint32_t key, dwell_key_stats wanted) {
    const dwell_key_stats got = stats_of(r, key);
    wanted.resolution = got.resolution;
    return memcmp(&got, &wanted, sizeof got) == 0;
}
#define STATS(key, ...) CHECK(has_stats(&r, key, (dwell_key_stats){__VA_ARGS__}))
#define ONE_HOLD(ticks) .holds = 1, .shortest = (ticks), .longest = (ticks), .total = (ticks)

static inline bool finds(dwell_status ask(const dwell_meter *, dwell_hold *), const rig *r,
                         outline wanted) {
    dwell_hold got;
    return ask(&r->m, &got) == DWELL_OK && is_hold(&got, wanted);
}
#define LONGEST(...) CHECK(finds(dwell_meter_longest, &r, (outline){__VA_ARGS__}))
#define LONGEST_OPEN(...) CHECK(finds(dwell_meter_longest_open, &r, (outline){__VA_ARGS__}))

#endif
