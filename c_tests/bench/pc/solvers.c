// Both solvers against the plain loop, tuned C and a bare read.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

// A row's logs add up to this many events, so that no branch predictor learns their answers.
enum { ALL_EVENTS = 1 << 17, ROUNDS = 32 };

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

typedef struct {
    size_t len;
    log_shape shape;
    uint32_t longest;
} workload;

enum { DWELL, PLAIN, TUNED, BARE_READ, COLUMNS };

// Lowers each of `best` to the nanoseconds that a call took, if that was less.
static void measure(int solver, workload w, double best[COLUMNS]) {
    const size_t len = w.len;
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

    const size_t count = len < ALL_EVENTS ? ALL_EVENTS / len : 1;
    const event_log all = new_log(count * len, w.shape, w.longest);
    event_log *logs = malloc(count * sizeof *logs);
    require(logs != NULL, "memory for the logs");
    for (size_t i = 0; i < count; i++) {
        logs[i] = (event_log){all.times + i * len, all.keys + i * len, all.events + i * len, len};
        fill_log(&logs[i], w.shape, w.longest, 1629 + (uint32_t)i);
    }

    batch batches[COUNT(contenders)];
    entrant e[COUNT(contenders)];
    for (size_t i = 0; i < COUNT(e); i++) {
        batches[i] = (batch){contenders[i], logs, count};
        e[i] = (entrant){.run = run_batch, .input = &batches[i]};
    }
    race(e, COUNT(e), 0.03);
    for (size_t i = 1; i < 7; i++)
        require(e[i].answer == e[0].answer, "every peer to name Dwell's key");

    const double ns[COLUMNS] = {e[0].ns, fastest(e + 1, 2), fastest(e + 1, 6), fastest(e + 7, 2)};
    for (int column = 0; column < COLUMNS; column++)
        if (best[column] == 0 || ns[column] / (double)count < best[column])
            best[column] = ns[column] / (double)count;
    free(logs);
    free_log(&all);
}

// The largest log needs short durations for its times to fit in 32 bits.
static const workload workloads[] = {
    {2, RANDOM, 60000},     {4, RANDOM, 60000},         {8, RANDOM, 60000},     {12, RANDOM, 60000},
    {16, RANDOM, 60000},    {17, RANDOM, 60000},        {27, RANDOM, 60000},    {50, RANDOM, 60000},
    {100, RANDOM, 60000},   {128, RANDOM, 60000},       {2, RANDOM, 10},        {3, RANDOM, 10},
    {12, RANDOM, 10},       {100, RANDOM, 10},          {12, RISING, 0},        {50, RISING, 0},
    {1000, RANDOM, 60000},  {1000, EQUAL, 0},           {1000, TWO_VALUED, 0},  {1000, RISING, 0},
    {1000, PAUSES, 60000},  {1000, LONG_PAUSES, 60000}, {32768, RANDOM, 60000}, {32768, EQUAL, 0},
    {32768, TWO_VALUED, 0}, {32768, RISING, 0},         {1 << 26, RANDOM, 60}};

void solver_table(void) {
    // A shared machine has slow spells of several seconds, so each row is measured in every round.
    static double best[COUNT(workloads)][2][COLUMNS];
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < COUNT(workloads); i++)
            for (int solver = SLOWEST_KEY; solver <= LONGEST_PUSH; solver++)
                if (round == 0 || workloads[i].len <= ALL_EVENTS)
                    measure(solver, workloads[i], best[i][solver]);

    puts("| Events | Durations | slowest_key, ns | Plain loop | Tuned C | Bare read "
         "| longest_push, ns | Plain loop | Tuned C | Bare read |\n"
         "|--:|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < COUNT(workloads); i++) {
        const workload w = workloads[i];
        printf("| %8zu | %-11s |", w.len, w.longest == 10 ? "1 to 10" : shape_names[w.shape]);
        for (int solver = SLOWEST_KEY; solver <= LONGEST_PUSH; solver++) {
            const double *ns = best[i][solver];
            printf(" %10.1f | %5.2fx | %4.2fx | %4.2fx |", ns[DWELL], ns[DWELL] / ns[PLAIN],
                   ns[DWELL] / ns[TUNED], ns[DWELL] / ns[BARE_READ]);
        }
        putchar('\n');
    }
}
