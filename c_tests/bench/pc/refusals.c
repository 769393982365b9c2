// A caller who skips each refused event and feeds the rest, which must take linear time.
#include "bench.h"

#include <stdio.h>

static uint32_t feed_and_skip(const void *input) {
    const event_log *log = input;
    const dwell_tracker_config config = {.clock = {.max_reading = DWELL_NEVER_WRAPS}};
    dwell_tracker t;
    uint32_t refused = 0;
    require(dwell_tracker_init(&t, &config, 0) == DWELL_OK, "a tracker");
    for (size_t at = 0, taken; at < log->len; at += taken + 1)
        refused +=
            dwell_tracker_feed_events(&t, log->events + at, log->len - at, &taken) != DWELL_OK;
    return refused;
}

void refusal_table(void) {
    const event_log logs[] = {new_log(100000, EQUAL, 0), new_log(1000000, EQUAL, 0)};
    entrant e[COUNT(logs)];
    for (size_t i = 0; i < COUNT(logs); i++) {
        // Half way, the clock is set back by a tenth of the log.
        for (size_t at = logs[i].len / 2; at < logs[i].len; at++)
            logs[i].events[at].time -= logs[i].times[logs[i].len / 10];
        e[i] = (entrant){.run = feed_and_skip, .input = &logs[i]};
    }
    race(e, COUNT(e), 0.5);
    puts("|  Events | Refused |     ms |\n"
         "|--------:|--------:|-------:|");
    for (size_t i = 0; i < COUNT(logs); i++) {
        require(e[i].answer == logs[i].len / 10, "a tenth to be refused");
        printf("| %7zu | %7u | %6.3f |\n", logs[i].len, e[i].answer, e[i].ns / 1e6);
        free_log(&logs[i]);
    }
}
