// Both solvers against the plain loop, tuned C and a bare read.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

// Short logs add up to this many events, so that no branch predictor learns a peer's answers.
enum { SHORT_LOG = 1000, SHORT_LOGS_EVENTS = 1 << 17 };

static uint32_t slowest_key(const void *input) {
    const event_log *log = input;
    dwell_longest out;
    return dwell_slowest_key(log->times, log->keys, log->len, &out) == DWELL_OK ? out.key : 0;
}

static uint32_t longest_push(const void *input) {
    const event_log *log = input;
    dwell_longest out;
    return dwell_longest_push(log->events, log->len, &out) == DWELL_OK ? out.key : 0;
}

typedef struct {
    contender *run;
    const event_log *logs;
    size_t count;
} batch;

static uint32_t run_batch(const void *input) {
    const batch b = *(const batch *)input;
    uint32_t digest = 0;
    for (size_t i = 0; i < b.count; i++)
        digest = 31 * digest + b.run(&b.logs[i]);
    return digest;
}

static void print_row(int solver, size_t len, log_shape shape) {
    const peers *gcc = &gcc_peers[solver], *clang = &clang_peers[solver];
    contender *const contenders[] = {
        solver == SLOWEST_KEY ? slowest_key : longest_push,
        gcc->plain,
        clang->plain,
        gcc->two_passes,
        clang->two_passes,
        gcc->packed,
        clang->packed,
        gcc->bare_read,
        clang->bare_read,
    };
    enum { DWELL = 0, PLAIN = 1, BARE_READ = 7 };

    // The largest log needs short durations for its times to fit in 32 bits.
    const uint32_t longest = len > 32768 ? 60 : 60000;
    const size_t count = len < SHORT_LOG ? SHORT_LOGS_EVENTS / len : 1;
    const event_log all = new_log(count * len, shape, longest);
    event_log *logs = malloc(count * sizeof *logs);
    require(logs != NULL, "memory for the logs");
    for (size_t i = 0; i < count; i++) {
        logs[i] = (event_log){all.times + i * len, all.keys + i * len, all.events + i * len, len};
        fill_log(&logs[i], shape, longest, 1629 + (uint32_t)i);
    }

    batch batches[COUNT(contenders)];
    entrant e[COUNT(contenders)];
    for (size_t i = 0; i < COUNT(e); i++) {
        batches[i] = (batch){contenders[i], logs, count};
        e[i] = (entrant){.run = run_batch, .input = &batches[i]};
    }
    race(e, COUNT(e));
    for (size_t i = PLAIN; i < BARE_READ; i++)
        require(e[i].answer == e[DWELL].answer, "every peer to name Dwell's key");

    const double ns = e[DWELL].ns;
    printf("| %-12s | %8zu | %-11s | %10.1f | %9.2fx | %6.2fx | %8.2fx |\n",
           solver == SLOWEST_KEY ? "slowest_key" : "longest_push", len, shape_names[shape],
           ns / (double)count, fastest(e + PLAIN, 2) / ns,
           fastest(e + PLAIN, BARE_READ - PLAIN) / ns, fastest(e + BARE_READ, 2) / ns);
    free(logs);
    free_log(&all);
}

void solver_table(void) {
    puts("| Solver       |   Events | Durations   |  ns a call | Plain loop | Tuned C | Bare read "
         "|\n"
         "|--------------|---------:|-------------|-----------:|-----------:|--------:|----------:"
         "|");
    for (int solver = SLOWEST_KEY; solver <= LONGEST_PUSH; solver++) {
        for (size_t len = 4; len <= 128; len *= 2)
            print_row(solver, len, RANDOM);
        for (log_shape shape = RANDOM; shape <= LONG_PAUSES; shape++)
            print_row(solver, 1000, shape);
        for (log_shape shape = RANDOM; shape <= RISING; shape++)
            print_row(solver, 32768, shape);
        print_row(solver, (size_t)1 << 26, RANDOM);
    }
}
