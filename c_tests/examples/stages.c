// Times the stages of its own main loop and prints a table for each reporting window.
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SAMPLES = 100000, WINDOWS = 3, ROUNDS_PER_WINDOW = 20 };
static int samples[SAMPLES];
static int median;

static void acquire(void) {
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = rand() % 4096;
}

static void smooth(void) {
    for (int i = 1; i < SAMPLES; i++)
        samples[i] = (3 * samples[i - 1] + samples[i]) / 4;
}

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void find_median(void) {
    qsort(samples, SAMPLES, sizeof samples[0], ascending);
    median = samples[SAMPLES / 2];
}

// A stage's index is its key.
enum { STAGES = 3 };
static const struct {
    const char *name;
    void (*run)(void);
    int every; // it runs once in this many rounds
} stages[STAGES] = {{"acquire", acquire, 1}, {"smooth", smooth, 1}, {"median", find_median, 5}};

// One stage's durations in one window, in ticks.
typedef struct {
    uint64_t count, total, worst;
} tally;

// Put your own counter here. Standard C's `clock` gives CPU time on Linux and macOS, and elapsed
// milliseconds on Windows. Its type may be signed, hence the cast.
static uint32_t read_clock(void) { return (uint32_t)clock(); }
static double to_ms(uint64_t ticks) { return (double)ticks * 1000 / CLOCKS_PER_SEC; }

static void check(dwell_status status) {
    if (status != DWELL_OK) {
        fprintf(stderr, "dwell: %s\n", dwell_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static void run_stage(dwell_tracker *tracker, uint32_t stage, tally *t) {
    uint64_t duration;
    stages[stage].run();
    check(dwell_tracker_record(tracker, stage, read_clock(), &duration));
    t->count++;
    t->total += duration;
    if (duration > t->worst)
        t->worst = duration;
}

static void report(const dwell_tracker *tracker, const tally tallies[STAGES]) {
    uint64_t total = 0;
    for (int stage = 0; stage < STAGES; stage++)
        total += tallies[stage].total;

    puts("stage    count        mean       worst    share");
    for (int stage = 0; stage < STAGES; stage++) {
        const tally *t = &tallies[stage];
        const double mean = t->count ? to_ms(t->total) / (double)t->count : 0;
        const double share = total ? 100 * (double)t->total / (double)total : 0;
        printf("%-7s  %5lu  %7.3f ms  %7.3f ms  %5.1f %%\n", stages[stage].name,
               (unsigned long)t->count, mean, to_ms(t->worst), share);
    }

    dwell_longest slowest;
    check(dwell_tracker_longest(tracker, &slowest));
    printf("slowest stage: %s, %.3f ms, after %lu other runs\n\n", stages[slowest.key].name,
           to_ms(slowest.duration), (unsigned long)slowest.position);
}

int main(void) {
    const dwell_tracker_config config = {.clock = {.max_reading = UINT32_MAX}};
    dwell_tracker tracker;
    check(dwell_tracker_init(&tracker, &config, read_clock()));

    for (int window = 1; window <= WINDOWS; window++) {
        tally tallies[STAGES] = {{0}};
        for (int round = 0; round < ROUNDS_PER_WINDOW; round++)
            for (uint32_t stage = 0; stage < STAGES; stage++)
                if (round % stages[stage].every == 0)
                    run_stage(&tracker, stage, &tallies[stage]);

        printf("window %d: the median sample is %d\n", window, median);
        report(&tracker, tallies);
        check(dwell_tracker_clear(&tracker));                 // each window has its own slowest
        check(dwell_tracker_restart(&tracker, read_clock())); // printing belongs to no stage
    }
    return 0;
}
