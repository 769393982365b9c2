// What the benchmark's tables share.
#ifndef BENCH_H
#define BENCH_H

#include "peers/peers.h"

enum { MOST_ENTRANTS = 16 };

typedef struct {
    contender *run;
    const void *input;
    uint32_t answer; // set by `race`
    double ns;       // set by `race`: the time of one run
} entrant;

// Times the entrants in turns, so that each meets the same noise, and keeps each one's best.
void race(entrant *entrants, size_t count, double seconds);

// The shortest time among entrants that have raced.
double fastest(const entrant *entrants, size_t count);

// Ends the benchmark, since a wrong answer has no speed.
void require(int condition, const char *what);

extern const char *const shape_names[];
event_log new_log(size_t len, log_shape shape, uint32_t longest);
void free_log(const event_log *log);

// How many times each row of a solver's table is measured.
extern int rounds;

// From rust.rs and cpp.cpp.
extern const solvers rust_call, kernels[4], cpp_call, cpp_ints;

void solver_table(void);
void length_table(void);
void kernel_table(void);
void interface_table(void);
void tracker_table(void);
void refusal_table(void);
void meter_table(void);

#endif
