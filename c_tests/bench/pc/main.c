// The stopwatch, and the list of tables.
#include "bench.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FEWEST_TURNS = 7 };
static const double TURN_NS = 5e4;

static double now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_runs(entrant *e, long runs) {
    double start = now_ns();
    for (long i = 0; i < runs; i++)
        e->answer = e->run(e->input);
    return now_ns() - start;
}

void race(entrant *entrants, size_t count, double seconds) {
    long runs[MOST_ENTRANTS];
    require(count <= MOST_ENTRANTS, "room for every entrant");
    for (size_t i = 0; i < count; i++) {
        entrants[i].ns = DBL_MAX;
        for (runs[i] = 1; time_runs(&entrants[i], runs[i]) < TURN_NS;)
            runs[i] *= 2;
    }
    double end = now_ns() + 1e9 * seconds;
    for (int turn = 0; turn < FEWEST_TURNS || now_ns() < end; turn++) {
        for (size_t i = 0; i < count; i++) {
            double ns = time_runs(&entrants[i], runs[i]) / (double)runs[i];
            if (ns < entrants[i].ns)
                entrants[i].ns = ns;
        }
    }
}

double fastest(const entrant *entrants, size_t count) {
    double ns = entrants[0].ns;
    for (size_t i = 1; i < count; i++)
        ns = entrants[i].ns < ns ? entrants[i].ns : ns;
    return ns;
}

void require(int condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "benchmark: expected %s\n", what);
        exit(EXIT_FAILURE);
    }
}

const char *const shape_names[] = {"random", "equal",       "two-valued", "rising",
                                   "pauses", "long pauses", "jittering"};
int rounds = 16;

event_log new_log(size_t len, log_shape shape, uint32_t longest) {
    event_log log = {malloc(len * sizeof(uint32_t)), malloc(len), malloc(len * sizeof(dwell_event)),
                     len};
    require(log.times && log.keys && log.events, "memory for the log");
    fill_log(&log, shape, longest, 1629);
    return log;
}

void free_log(const event_log *log) {
    free(log->times);
    free(log->keys);
    free(log->events);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*print)(void);
    } tables[] = {{"solvers", solver_table},  {"lengths", length_table},
                  {"kernels", kernel_table},  {"interfaces", interface_table},
                  {"tracker", tracker_table}, {"refusals", refusal_table},
                  {"meter", meter_table}};

    if (argc > 2)
        rounds = atoi(argv[2]);
    require(rounds > 0, "a number of rounds");
    int printed = 0;
    for (size_t i = 0; i < COUNT(tables); i++) {
        if (argc < 2 || strcmp(argv[1], tables[i].name) == 0) {
            putchar('\n');
            tables[i].print();
            printed++;
        }
    }
    require(printed, "the name of a table");
    return EXIT_SUCCESS;
}
