// Usage: device SCENARIO SEED. Runs the recipes once. With no arguments, lists the scenarios.
#include "world.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DIRTY = BOUNCE | SPIKES | DROPOUTS | NEIGHBOUR };

static const struct scenario {
    const char *name;
    dwell_status (*run)(void);
    unsigned faults;
} scenarios[] = {
    {"polling_one_sample_spike", run_polling, SPIKES},
    {"polling_dropout", run_polling, DROPOUTS},
    {"polling_dirty_lines", run_polling, DIRTY},
    {"polling_stalls", run_polling, DIRTY | STALLS},
    {"polling_slow_report", run_polling, DIRTY | SLOW_REPORT},
    {"interrupts_slow_report", run_interrupts, SPIKES | DROPOUTS | SLOW_REPORT},
    {"interrupts_noisy_neighbour", run_interrupts, NEIGHBOUR | RESTLESS},
    {"interrupts_clock_behind", run_interrupts, BOUNCE | CLOCK_BEHIND},
    {"interrupts_misread_level", run_interrupts, BOUNCE | MISREAD},
    {"interrupts_late_handler", run_interrupts, BOUNCE | LATE_HANDLER},
    {"interrupts_dirty_lines", run_interrupts, DIRTY | LATE_HANDLER},
    {"interrupts_stalls", run_interrupts, BOUNCE | STALLS},
    {"interrupts_held_across_overflow", run_interrupts, DROPOUTS | NEIGHBOUR | STALLS},
    {"interrupts_all_at_once", run_interrupts, DIRTY | LATE_HANDLER | SLOW_REPORT | STALLS},
    {"sleep_press_before_doze", run_sleeping, RACE},
    {"sleep_waking_press", run_sleeping, BOUNCE},
    {"sleep_misread_level", run_sleeping, BOUNCE | MISREAD},
    {"sleep_slow_report", run_sleeping, BOUNCE | SPIKES | DROPOUTS | SLOW_REPORT},
    {"sleep_all_at_once", run_sleeping, DIRTY | LATE_HANDLER | SLOW_REPORT | STALLS},
    {"long_press_nearly", run_interrupts, BOUNCE | DROPOUTS | NEARLY_LONG},
    {"long_press_polled", run_polling, BOUNCE | DROPOUTS | NEARLY_LONG},
    {"long_press_asleep", run_sleeping, BOUNCE | DROPOUTS | NEARLY_LONG},
};

static const struct scenario *scenario;
static uint64_t seed, random_state;

bool has(unsigned faults) { return scenario->faults & faults; }

bool is_polled(void) { return scenario->run == run_polling; }

// Not rand(), so that a seed means the same on every host.
int64_t between(int64_t low, int64_t high) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return low + (int64_t)(random_state >> 33) % (high - low + 1);
}

void require(bool ok, uint32_t key, const char *complaint) {
    if (ok)
        return;
    fprintf(stderr, "%s, seed %" PRIu64 ", key %" PRIu32 ", time %" PRId64 ": %s\n", scenario->name,
            seed, key, now, complaint);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
        if (argc == 1)
            puts(scenarios[i].name);
        else if (strcmp(argv[1], scenarios[i].name) == 0)
            scenario = &scenarios[i];
    }
    if (argc == 1)
        return EXIT_SUCCESS;
    if (argc != 3 || !scenario) {
        fputs("usage: device SCENARIO SEED\n", stderr);
        return EXIT_FAILURE;
    }
    random_state = seed = strtoull(argv[2], NULL, 10);
    plan_fingers();
    require(start_meter() == DWELL_OK && start_ui() == DWELL_OK, 0, "the set-up failed");
    const dwell_status status = scenario->run();
    require(status == DWELL_OK, 0, dwell_status_text(status));
    judge_run();
    return EXIT_SUCCESS;
}
