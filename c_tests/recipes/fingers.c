// Plans all that happens to the lines, up to the bounds that docs/recipes.md states.
#include "world.h"
#include <stdlib.h>

enum { MAX_EDGES = 1 << 19 };
true_hold holds[FINGERS][HOLDS];
true_edge edges[MAX_EDGES];
int64_t end_of_run;
static size_t edge_count;

static void flip(uint32_t key, int64_t time, bool ends_bounce) {
    require(edge_count < MAX_EDGES, key, "the plan has too many edges");
    edges[edge_count++] = (true_edge){time, key, ends_bounce};
}

static void pulse(uint32_t key, int64_t time, int64_t length) {
    flip(key, time, false);
    flip(key, time + length, false);
}

// Returns the time of the last edge.
static int64_t bounce(uint32_t key, int64_t time) {
    for (int64_t left = has(BOUNCE) ? 2 * between(0, 4) : 0; left > 0; left--) {
        flip(key, time, false);
        time += between(5, 250);
    }
    flip(key, time, true);
    return time;
}

static int64_t hold_length(void) {
    if (has(NEARLY_LONG))
        return LONG_HOLD + between(-10000, 30000);
    return between(45000, between(0, 4) ? 200000 : 800000);
}

// Returns the time at which the finger is done.
static int64_t plan_hold(uint32_t key, true_hold *hold, int64_t idle_from) {
    hold->press = idle_from + between(45000, between(0, 4) ? 300000 : 1500000);
    hold->pressed = bounce(key, hold->press);
    hold->release = hold->press + hold_length();
    hold->released = bounce(key, hold->release);
    if (has(SPIKES)) { // near the edges, where a spike could join their bursts
        const int64_t longest = is_polled() ? 900 : 100;
        pulse(key, hold->press - between(3500, 6000), between(5, longest));
        pulse(key, hold->released + between(4500, 8000), between(5, longest));
    }
    if (has(DROPOUTS))
        for (int64_t t = hold->pressed; (t += between(12000, 90000)) < hold->release - 12000;)
            pulse(key, t, between(5, is_polled() ? 2900 : 4800));
    return hold->released;
}

static void plan_noise(void) {
    for (int64_t t = 0; (t += between(1000, 400000)) < end_of_run;)
        for (const int64_t calm = t + between(1000, 400000); t < calm;) {
            pulse(NOISY_KEY, t, between(5, 30));
            t += is_polled() ? between(2100, 6000) : between(150, 400);
        }
}

static int by_time(const void *a, const void *b) {
    const int64_t x = ((const true_edge *)a)->time, y = ((const true_edge *)b)->time;
    return (x > y) - (x < y);
}

void plan_fingers(void) {
    for (uint32_t key = 0; key < FINGERS; key++) {
        int64_t time = 0;
        for (int i = 0; i < HOLDS; i++)
            time = plan_hold(key, &holds[key][i], time);
        if (end_of_run < time + 200000)
            end_of_run = time + 200000;
    }
    if (has(NEIGHBOUR))
        plan_noise();
    flip(0, INT64_MAX, false);
    qsort(edges, edge_count, sizeof *edges, by_time);
}
