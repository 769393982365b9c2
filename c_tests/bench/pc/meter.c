// The meter's time per edge, which must not grow with the keys or the log.
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_KEYS = 1024 };

typedef struct {
    uint32_t keys;
    size_t len;
    dwell_edge *edges;
} recording;

// Random keys change state in turn, and each change bounces up to twice.
static recording record(uint32_t keys, size_t len) {
    recording r = {keys, len, malloc(len * sizeof(dwell_edge))};
    require(r.edges != NULL, "memory for the edges");
    uint32_t states[MOST_KEYS] = {DWELL_UP}, seed = 1629, time = 0;
    for (size_t i = 0; i < len; time += 20000) {
        const uint32_t key = random_below(&seed, keys);
        for (uint32_t edges = 1 + 2 * random_below(&seed, 3); edges > 0 && i < len; edges--) {
            time += 1 + random_below(&seed, 1000);
            r.edges[i++] = (dwell_edge){time, key, states[key] ^= DWELL_DOWN};
        }
    }
    return r;
}

static uint32_t measure(const void *input) {
    const recording *r = input;
    const dwell_meter_config config = {
        .clock = {.max_reading = UINT32_MAX}, .press_debounce = 5000, .release_debounce = 5000};
    static dwell_key_slot slots[MOST_KEYS];
    dwell_meter m;
    dwell_hold longest;
    dwell_status status = dwell_meter_init(&m, &config, slots, r->keys, 0);
    for (const dwell_edge *e = r->edges; e < r->edges + r->len; e++)
        status |= dwell_meter_edge(&m, e->key, e->state, e->time);
    require(status == DWELL_OK && dwell_meter_longest(&m, &longest) == DWELL_OK, "holds");
    return longest.key;
}

void meter_table(void) {
    const recording r[] = {record(16, 1000000), record(16, 10000000), record(MOST_KEYS, 1000000),
                           record(MOST_KEYS, 10000000)};
    entrant e[COUNT(r)];
    for (size_t i = 0; i < COUNT(r); i++)
        e[i] = (entrant){.run = measure, .input = &r[i]};
    race(e, COUNT(e), 0.5);
    for (size_t i = 0; i < COUNT(r); i++)
        e[i].ns /= (double)r[i].len;

    puts("| Keys |    Edges | ns an edge | Fastest |\n"
         "|-----:|---------:|-----------:|--------:|");
    for (size_t i = 0; i < COUNT(r); i++) {
        printf("| %4u | %8zu | %10.1f | %6.2fx |\n", r[i].keys, r[i].len, e[i].ns,
               e[i].ns / fastest(e, COUNT(e)));
        free(r[i].edges);
    }
}
