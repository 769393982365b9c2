#include "fingers.h"
#include <assert.h>
#include <stdlib.h>

enum { MAX_EDGES = 1 << 17, HOLDS_BETWEEN_RESTS = 20 };

const uint32_t key_of[FINGERS] = {0, 6, 7, 13};
true_hold holds[FINGERS][HOLDS];
true_edge edges[MAX_EDGES];
static size_t edge_count;
static uint64_t random_state;

// This is not rand(), so that a seed means the same on every host.
int64_t between(int64_t low, int64_t high) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return low + (int64_t)(random_state >> 33) % (high - low + 1);
}

static void flip(uint32_t key, int64_t time) {
    assert(edge_count < MAX_EDGES);
    edges[edge_count++] = (true_edge){time, key};
}

int64_t bounce(uint32_t key, int64_t time) {
    for (int64_t left = 2 * between(0, 4); left > 0; left--, time += between(5, 600))
        flip(key, time);
    flip(key, time);
    return time;
}

static int64_t stay_length(habits how, bool is_down) {
    const int64_t kind = between(0, 5);
    if (how.taps && is_down)
        return kind < 4 ? between(50000, LONGEST_TAP) : between(1000000, 3000000);
    if (how.taps)
        return between(100000, kind < 2 ? 400000 : 2000000);
    return kind == 0 ? between(LONG_HOLD - 8000, LONG_HOLD + 3000)
                     : between(how.shortest, kind < 4 ? 300000 : 2000000);
}

// Leaves a key as it is for a while, but for noise, and returns the time at which that ends.
static int64_t stay(uint32_t key, int64_t from, habits how, bool is_down) {
    const int64_t to = from + stay_length(how, is_down), calm = how.calm;
    for (int64_t t = from; calm && (t += between(calm, 2 * calm)) < to - calm;) {
        flip(key, t);
        flip(key, t += between(5, 4000));
    }
    return to;
}

static int by_time(const void *a, const void *b) {
    const int64_t x = ((const true_edge *)a)->time, y = ((const true_edge *)b)->time;
    return (x > y) - (x < y);
}

void begin_plan(uint64_t seed) {
    random_state = seed;
    edge_count = 0;
}

void end_plan(void) {
    flip(0, INT64_MAX);
    qsort(edges, edge_count, sizeof *edges, by_time);
}

int64_t plan_fingers(uint64_t seed, habits how) {
    begin_plan(seed);
    int64_t end = 0;
    for (int first = 0; first < HOLDS; first += HOLDS_BETWEEN_RESTS) {
        const int64_t start = end + how.rest;
        for (int finger = 0; finger < FINGERS; finger++) {
            const uint32_t key = key_of[finger];
            int64_t time = start;
            for (int i = first; i < first + HOLDS_BETWEEN_RESTS; i++) {
                true_hold *h = &holds[finger][i];
                h->press = stay(key, time, how, false);
                h->pressed = bounce(key, h->press);
                h->release = stay(key, h->pressed, how, true);
                h->released = time = bounce(key, h->release);
            }
            end = max(end, time);
        }
    }
    end_plan();
    return end + 10000000;
}
