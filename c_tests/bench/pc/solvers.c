// Both solvers against their peers, on each kernel, and through each interface.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A row's logs add up to this many events, so that no branch predictor learns their answers.
enum { ALL_EVENTS = 1 << 17, MOST_ROWS = 128 };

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

static uint32_t feed(const event_log *log, uint32_t tie) {
    const dwell_tracker_config config = {.clock.max_reading = DWELL_NEVER_WRAPS, .tie = tie};
    dwell_tracker t;
    dwell_longest out;
    dwell_status status = dwell_tracker_init(&t, &config, 0);
    status |= tie == DWELL_TIE_SMALLEST_KEY
                  ? dwell_tracker_feed_events(&t, log->events, log->len, NULL)
                  : dwell_tracker_feed_keys(&t, log->times, log->keys, log->len, NULL);
    status |= dwell_tracker_longest(&t, &out);
    return status == DWELL_OK ? out.key : 0;
}

static uint32_t feed_keys(const void *log) { return feed(log, DWELL_TIE_LARGEST_KEY); }
static uint32_t feed_events(const void *log) { return feed(log, DWELL_TIE_SMALLEST_KEY); }

static const solvers c_call = {"C", {slowest_key, longest_push}};
static const solvers c_feed = {"A feed", {feed_keys, feed_events}};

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

// Neighbours with one name share a column, in which the fastest counts.
typedef struct {
    const solvers *of[MOST_ENTRANTS];
    size_t count;
} lineup;

// Lowers each of `best` to the nanoseconds that a call took, if that was less.
static void measure(const lineup *all, int solver, workload w, double best[MOST_ENTRANTS]) {
    const size_t len = w.len, count = len < ALL_EVENTS ? ALL_EVENTS / len : 1;
    const event_log whole = new_log(count * len, w.shape, w.longest);
    event_log *logs = malloc(count * sizeof *logs);
    require(logs != NULL, "memory for the logs");
    for (size_t i = 0, at = 0; i < count; i++, at += len) {
        logs[i] = (event_log){whole.times + at, whole.keys + at, whole.events + at, len};
        fill_log(&logs[i], w.shape, w.longest, 1629 + (uint32_t)i);
    }

    batch batches[MOST_ENTRANTS];
    entrant e[MOST_ENTRANTS];
    for (size_t i = 0; i < all->count; i++) {
        batches[i] = (batch){all->of[i]->run[solver], logs, count};
        e[i] = (entrant){.run = run_batch, .input = &batches[i]};
    }
    race(e, all->count, 0.02);
    for (size_t i = 0; i < all->count; i++) {
        require(e[i].answer == e[0].answer || strcmp(all->of[i]->name, BARE_READ) == 0,
                "every contender to name Dwell's key");
        if (best[i] == 0 || e[i].ns / (double)count < best[i])
            best[i] = e[i].ns / (double)count;
    }
    free(logs);
    free_log(&whole);
}

static int ends_column(const lineup *all, size_t i) {
    return i + 1 == all->count || strcmp(all->of[i]->name, all->of[i + 1]->name) != 0;
}

static void print_row(const lineup *all, workload w, const double ns[MOST_ENTRANTS]) {
    printf("| %8zu | %-11s |", w.len, w.longest == 10 ? "1 to 10" : shape_names[w.shape]);
    double least = 0;
    for (size_t i = 0; i < all->count; i++) {
        least = least == 0 || ns[i] < least ? ns[i] : least;
        if (ends_column(all, i)) {
            printf(" %10.1f %5.2fx |", least, ns[0] / least);
            least = 0;
        }
    }
    putchar('\n');
}

// A cell has the nanoseconds of a call, and the first column's time over its own.
static void print_table(const lineup *all, const workload *rows, size_t count) {
    // A shared machine has slow spells of several seconds, so each row is measured in every round.
    double best[SOLVERS][MOST_ROWS][MOST_ENTRANTS] = {0};
    require(count <= MOST_ROWS, "room for every row");
    for (int round = 0; round < rounds; round++)
        for (size_t row = 0; row < count; row++)
            for (int solver = 0; solver < SOLVERS; solver++)
                if (round == 0 || rows[row].len <= ALL_EVENTS)
                    measure(all, solver, rows[row], best[solver][row]);

    for (int solver = 0; solver < SOLVERS; solver++) {
        printf("| %-22s |", solver == SLOWEST_KEY ? "slowest_key" : "longest_push");
        for (size_t i = 0; i < all->count; i++)
            if (ends_column(all, i))
                printf(" %17s |", all->of[i]->name);
        putchar('\n');
        for (size_t row = 0; row < count; row++)
            print_row(all, rows[row], best[solver][row]);
    }
}

// The largest log needs short durations for its times to fit in 32 bits.
static const workload workloads[] = {
    {2, RANDOM, 60000},     {4, RANDOM, 60000},     {8, RANDOM, 60000},
    {12, RANDOM, 60000},    {27, RANDOM, 60000},    {100, RANDOM, 60000},
    {3, RANDOM, 10},        {12, RANDOM, 10},       {100, RANDOM, 10},
    {12, RISING, 0},        {50, RISING, 0},        {129, RANDOM, 60000},
    {200, RANDOM, 60000},   {300, RANDOM, 60000},   {1000, RANDOM, 60000},
    {1000, EQUAL, 0},       {1000, TWO_VALUED, 0},  {1000, JITTERING, 0},
    {1000, RISING, 0},      {1000, PAUSES, 60000},  {1000, LONG_PAUSES, 60000},
    {5000, RANDOM, 60000},  {32768, RANDOM, 60000}, {32768, EQUAL, 0},
    {32768, TWO_VALUED, 0}, {32768, JITTERING, 0},  {32768, RISING, 0},
    {1 << 26, RANDOM, 60}};

// A few of those, each long enough for any kernel.
static const workload samples[] = {{17, RANDOM, 60000},    {100, RANDOM, 60000},
                                   {1000, RANDOM, 60000},  {1000, TWO_VALUED, 0},
                                   {32768, RANDOM, 60000}, {32768, TWO_VALUED, 0}};

static lineup against_peers(void) {
    lineup all = {{&c_call}, 1};
    for (size_t i = 0; i < PEER_FORMS; i++) {
        all.of[all.count++] = &gcc_peers[i];
        all.of[all.count++] = &clang_peers[i];
    }
    return all;
}

void solver_table(void) {
    const lineup all = against_peers();
    print_table(&all, workloads, COUNT(workloads));
}

void length_table(void) {
    const lineup all = against_peers();
    workload rows[128 - 16 + 1];
    for (size_t i = 0; i < COUNT(rows); i++)
        rows[i] = (workload){16 + i, RANDOM, 60000};
    print_table(&all, rows, COUNT(rows));
}

void kernel_table(void) {
    // A kernel that this CPU lacks names no key.
    const event_log log = new_log(100, EQUAL, 0);
    lineup all = {{&c_call}, 1};
    for (size_t i = 0; i < COUNT(kernels); i++)
        if (kernels[i].run[SLOWEST_KEY](&log))
            all.of[all.count++] = &kernels[i];
    free_log(&log);
    print_table(&all, samples, COUNT(samples));
}

void interface_table(void) {
    const lineup all = {{&c_call, &rust_call, &cpp_call, &cpp_ints, &c_feed}, 5};
    print_table(&all, samples, COUNT(samples));
}
