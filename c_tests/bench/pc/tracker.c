// The tracker against the solver and the plain loop, on one log.
#include "bench.h"

#include <stdbool.h>
#include <stdio.h>

enum { EVENTS = 32768, BUFFER = 4096 };

typedef enum { FEED_KEYS, FEED_EVENTS, FEED_U64, RECORD } call;

// The log as one clock shows it.
typedef struct {
    call by;
    dwell_tracker_config config;
    uint64_t origin;
    event_log log;
    uint64_t wide_times[EVENTS];
    uint32_t wide_keys[EVENTS];
} replay;

static uint32_t track(const void *input) {
    const replay *r = input;
    dwell_tracker t;
    dwell_longest out;
    dwell_status status = dwell_tracker_init(&t, &r->config, r->origin);
    for (size_t at = 0; at < EVENTS; at += BUFFER) {
        if (r->by == FEED_KEYS)
            status |=
                dwell_tracker_feed_keys(&t, r->log.times + at, r->log.keys + at, BUFFER, NULL);
        else if (r->by == FEED_EVENTS)
            status |= dwell_tracker_feed_events(&t, r->log.events + at, BUFFER, NULL);
        else if (r->by == FEED_U64)
            status |=
                dwell_tracker_feed_u64(&t, r->wide_times + at, r->wide_keys + at, BUFFER, NULL);
        else
            for (size_t i = at; i < at + BUFFER; i++)
                status |= dwell_tracker_record(&t, r->wide_keys[i], r->wide_times[i], NULL);
    }
    status |= dwell_tracker_longest(&t, &out);
    return status == DWELL_OK ? out.key : 0;
}

static void print_row(call by, const char *clock_name, dwell_clock clock) {
    static const char *const calls[] = {"feed_keys", "feed_events", "feed_u64", "record"};
    static replay r;
    const int solver = by == FEED_EVENTS ? LONGEST_PUSH : SLOWEST_KEY;
    const event_log log = new_log(EVENTS, RANDOM, 60000);
    const bool wraps = clock.max_reading != DWELL_NEVER_WRAPS;
    const uint64_t period = wraps ? clock.max_reading + 1 : 1ull << 63;

    r.by = by;
    r.config = (dwell_tracker_config){
        .clock = clock, .tie = by == FEED_EVENTS ? DWELL_TIE_SMALLEST_KEY : DWELL_TIE_LARGEST_KEY};
    // A counter that counts up wraps inside a buffer.
    r.origin = wraps ? period - log.times[EVENTS / 3] % period : 0;
    r.log = new_log(EVENTS, RANDOM, 60000);
    for (size_t i = 0; i < EVENTS; i++) {
        uint64_t ticks = log.times[i] % period;
        r.wide_times[i] = (r.origin + (clock.counts_down ? period - ticks : ticks)) % period;
        r.wide_keys[i] = log.events[i].key;
        r.log.times[i] = r.log.events[i].time = (uint32_t)r.wide_times[i];
    }

    entrant e[] = {{.run = track, .input = &r},
                   {.run = solvers[solver], .input = &log},
                   {.run = gcc_peers[solver].plain, .input = &log},
                   {.run = clang_peers[solver].plain, .input = &log}};
    race(e, COUNT(e));
    require(e[0].answer == e[2].answer, "the tracker to name the plain loop's key");
    printf("| %-11s | %-19s | %11.2f | %6.2fx | %9.2fx |\n", calls[by], clock_name,
           e[0].ns / EVENTS, e[0].ns / e[1].ns, e[0].ns / fastest(e + 2, 2));
    free_log(&log);
    free_log(&r.log);
}

void tracker_table(void) {
    const dwell_clock never = {.max_reading = DWELL_NEVER_WRAPS};
    const dwell_clock bits_32 = {.max_reading = UINT32_MAX};
    const dwell_clock systick = {.max_reading = 71999, .counts_down = 1};
    puts("The tracker's time as a multiple of each peer's; below 1, the tracker is faster.\n\n"
         "| Call        | Clock               | ns an event |  Solver | Plain loop |\n"
         "|-------------|---------------------|------------:|--------:|-----------:|");
    for (call by = FEED_KEYS; by <= RECORD; by++) {
        print_row(by, "never wraps", never);
        print_row(by, "32 bits, one wrap", bits_32);
        print_row(by, "down from 71,999", systick);
    }
    print_row(FEED_KEYS, "16 bits", (dwell_clock){.max_reading = 0xFFFF});
}
