// Both solvers against the plain loop, tuned C and a bare read.
#include "bench.h"

#include <stdio.h>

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

contender *const solvers[2] = {[SLOWEST_KEY] = slowest_key, [LONGEST_PUSH] = longest_push};

static void print_row(int solver, size_t len, log_shape shape) {
    static const char *const shapes[] = {"random", "equal", "two-valued", "rising"};
    const peers *gcc = &gcc_peers[solver], *clang = &clang_peers[solver];
    contender *const contenders[] = {
        solvers[solver], gcc->plain,    clang->plain,   gcc->two_passes,  clang->two_passes,
        gcc->packed,     clang->packed, gcc->bare_read, clang->bare_read,
    };
    enum { DWELL = 0, PLAIN = 1, BARE_READ = 7 };

    // The largest log needs short durations for its times to fit in 32 bits.
    event_log log = new_log(len, shape, len > 32768 ? 60 : 60000);
    entrant e[COUNT(contenders)];
    for (size_t i = 0; i < COUNT(e); i++)
        e[i] = (entrant){.run = contenders[i], .input = &log};
    race(e, COUNT(e));
    for (size_t i = PLAIN; i < BARE_READ; i++)
        require(e[i].answer == e[DWELL].answer, "every peer to name Dwell's key");

    double ns = e[DWELL].ns;
    printf("| %-12s | %8zu | %-10s | %10.1f | %9.2fx | %6.2fx | %8.2fx |\n",
           solver == SLOWEST_KEY ? "slowest_key" : "longest_push", len, shapes[shape], ns,
           fastest(e + PLAIN, 2) / ns, fastest(e + PLAIN, BARE_READ - PLAIN) / ns,
           fastest(e + BARE_READ, 2) / ns);
    free_log(&log);
}

void solver_table(void) {
    puts(
        "Dwell's speed as a multiple of each peer's; above 1, Dwell is faster.\n\n"
        "| Solver       |   Events | Durations  |  ns a call | Plain loop | Tuned C | Bare read |\n"
        "|--------------|---------:|------------|-----------:|-----------:|--------:|----------:|");
    for (int solver = SLOWEST_KEY; solver <= LONGEST_PUSH; solver++) {
        print_row(solver, 4, RANDOM);
        print_row(solver, 16, RANDOM);
        for (log_shape shape = RANDOM; shape <= RISING; shape++)
            print_row(solver, 1000, shape);
        for (log_shape shape = RANDOM; shape <= RISING; shape++)
            print_row(solver, 32768, shape);
        print_row(solver, (size_t)1 << 26, RANDOM);
    }
}
