// The tracker against the plain loop for the same clock and log.
#include "bench.h"

#include <stdbool.h>
#include <stdio.h>

enum { EVENTS = 32768, BUFFER = 4096, RECORD = LAYOUTS };

static const struct {
    const char *name;
    dwell_clock clock;
} clocks[CLOCKS] = {
    [NEVER_WRAPS] = {"never wraps", {.max_reading = DWELL_NEVER_WRAPS}},
    [BITS_32] = {"32 bits", {.max_reading = UINT32_MAX}},
    [BITS_24] = {"24 bits", {.max_reading = 0xFFFFFF}},
    [DOWN_FROM_71999] = {"down from 71,999", {.max_reading = 71999, .counts_down = 1}},
};

typedef struct {
    int call;
    dwell_clock clock;
    readings r;
} replay;

static uint32_t track(const void *input) {
    const replay *given = input;
    const readings *r = &given->r;
    dwell_tracker t;
    dwell_longest out;
    dwell_status status =
        dwell_tracker_init(&t, &(dwell_tracker_config){.clock = given->clock}, r->origin);
    for (size_t at = 0; at < EVENTS; at += BUFFER) {
        if (given->call == FEED_KEYS)
            status |=
                dwell_tracker_feed_keys(&t, r->log.times + at, r->log.keys + at, BUFFER, NULL);
        else if (given->call == FEED_EVENTS)
            status |= dwell_tracker_feed_events(&t, r->log.events + at, BUFFER, NULL);
        else if (given->call == FEED_U64)
            status |=
                dwell_tracker_feed_u64(&t, r->wide_times + at, r->wide_keys + at, BUFFER, NULL);
        else
            for (size_t i = at; i < at + BUFFER; i++)
                status |= dwell_tracker_record(&t, r->wide_keys[i], r->wide_times[i], NULL);
    }
    status |= dwell_tracker_longest(&t, &out);
    return status == DWELL_OK ? out.key : 0;
}

static double cost(int call, int which, log_shape shape) {
    static uint64_t wide_times[EVENTS];
    static uint32_t wide_keys[EVENTS];
    const dwell_clock clock = clocks[which].clock;
    const event_log log = new_log(EVENTS, shape, 60000);
    const int layout = call == RECORD ? FEED_U64 : call;
    const uint64_t period = which == NEVER_WRAPS ? 1ull << 63 : clock.max_reading + 1;

    // A counter wraps inside a buffer, and 64-bit nanoseconds start after some days.
    const uint64_t origin = which != NEVER_WRAPS ? period - log.times[EVENTS / 3] % period
                            : layout == FEED_U64 ? 1ull << 50
                                                 : 0;
    for (size_t i = 0; i < EVENTS; i++) {
        const uint64_t ticks = log.times[i] % period;
        wide_times[i] = (origin + (clock.counts_down ? period - ticks : ticks)) % period;
        wide_keys[i] = log.events[i].key;
        log.times[i] = log.events[i].time = (uint32_t)wide_times[i];
    }

    const replay given = {call, clock, {origin, log, wide_times, wide_keys}};
    entrant e[] = {{.run = track, .input = &given},
                   {.run = gcc_loops[which][layout], .input = &given.r},
                   {.run = clang_loops[which][layout], .input = &given.r}};
    race(e, COUNT(e), 0.5);
    require(e[0].answer == e[1].answer && e[0].answer == e[2].answer, "the plain loop's key");
    free_log(&log);
    return e[0].ns / fastest(e + 1, 2);
}

static void print_row(int call, int which) {
    static const char *const calls[] = {"feed_keys", "feed_events", "feed_u64", "record"};
    printf("| %-11s | %-16s |", calls[call], clocks[which].name);
    for (log_shape shape = RANDOM; shape <= RISING; shape++)
        printf(" %9.2fx |", cost(call, which, shape));
    putchar('\n');
}

void tracker_table(void) {
    puts("| Call        | Clock            |     Random |      Equal | Two-valued |     Rising |\n"
         "|-------------|------------------|-----------:|-----------:|-----------:|-----------:|");
    for (int call = FEED_KEYS; call <= FEED_U64; call++)
        for (int which = 0; which < CLOCKS; which++)
            print_row(call, which);
    print_row(RECORD, NEVER_WRAPS);
}
