// What physically happens to the keys. Times are microseconds since the device started.
#ifndef FINGERS_H
#define FINGERS_H

#include <stdbool.h>
#include <stdint.h>

enum { FINGERS = 4, HOLDS = 120, LONGEST_TAP = 250000 };
enum { WINDOW = 10000, LONG_HOLD = 500000 }; // as docs/recipes.md states them

typedef struct {
    int64_t press, pressed, release, released; // the first and last edge of each bounce
} true_hold;

typedef struct {
    int64_t time;
    uint32_t key;
} true_edge;

typedef struct {
    int64_t shortest; // of the holds and the pauses
    int64_t calm;     // the time between a spike or a dropout and any other edge; 0 for no noise
    int64_t rest;     // the time for which all fingers rest now and then
    bool taps;        // in place of `shortest`: quick taps, and holds far longer than any tap
} habits;

extern const uint32_t key_of[FINGERS];
extern true_hold holds[FINGERS][HOLDS];
extern true_edge edges[]; // in order, and ended by one at INT64_MAX

// Seeds `between`, fills the arrays, and returns a time at which all is over.
int64_t plan_fingers(uint64_t seed, habits how);
// For a plan of your own. `bounce` moves a contact, and returns the time of its last edge.
void begin_plan(uint64_t seed), end_plan(void);
int64_t bounce(uint32_t key, int64_t time);
int64_t between(int64_t low, int64_t high);
static inline int64_t min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }

#endif
