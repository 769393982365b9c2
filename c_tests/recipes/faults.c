// A meter with no setter called, when edges are lost, the clock is at fault or the line is noisy.
// Whatever goes wrong, no hold may read longer than it was. loops.c has the loops that print and
// stall.
#include "fingers.h"
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, SECOND = 1000 * MS, KEYS = 16, SEEDS = 12 };
typedef enum { LOST_EDGE, MISDATED_ROW, RESET, NOISE, NONE } fault;

static const struct scenario {
    const char *name;
    bool by_scans;
    fault fault;
} scenarios[] = {
    {"resets, scans", true, RESET},   {"noise, scans", true, NOISE},
    {"lost edges", false, LOST_EDGE}, {"misdated rows", false, MISDATED_ROW},
    {"resets, edges", false, RESET},  {"noise, edges", false, NOISE},
};

static const struct scenario *scenario;
static int64_t now;
static int measured, too_long;

static int finger_of(uint32_t key) {
    int finger = 0;
    while (key_of[finger] != key)
        finger++;
    return finger;
}

static void judge_hold(void *user, const dwell_hold *hold) {
    (void)user;
    const int finger = finger_of(hold->key);
    const true_hold *all = holds[finger];
    const int64_t duration = (int64_t)hold->duration;
    int ended = 0;
    for (int i = 0; i < HOLDS; i++)
        ended = all[i].press <= now - duration + 100 * MS ? i : ended;
    // Noise can hide a pause for 16 windows, and pass for bounce.
    const int64_t slack = scenario->fault == NOISE ? 170 * MS : 15 * MS;
    int64_t most = 0;
    for (int i = (int)max(ended - 1, 0); i < HOLDS && all[i].press <= now; i++)
        most = max(most, all[i].released - all[i].press);
    too_long += duration > most + slack;
    measured++;
}

static int64_t next_step(const true_edge *edge) {
    return scenario->by_scans ? between(200, 1500) : min(MS, edge->time - now);
}

static void run(uint32_t window, int64_t end) {
    const dwell_meter_config config = {.clock = {.max_reading = UINT32_MAX},
                                       .press_debounce = window,
                                       .release_debounce = window,
                                       .on_hold = judge_hold};
    dwell_meter meter;
    dwell_key_slot slots[KEYS];
    const true_edge *edge = edges;
    int64_t origin = scenario->fault == RESET ? -1000 * SECOND : 20 * SECOND;
    int64_t next_fault = 5 * SECOND, noisy_until = 0;
    uint32_t fingers = 0, lines = 0;
    if (dwell_meter_init(&meter, &config, slots, KEYS, (uint32_t)-origin) != DWELL_OK)
        abort();
    for (now = 0; now < end; now += next_step(edge)) {
        fault happens = NONE;
        if (now > next_fault && (scenario->by_scans || edge->time <= now)) {
            happens = scenario->fault;
            origin = happens == RESET ? now : origin;
            noisy_until = happens == NOISE ? now + between(100 * MS, 8 * SECOND) : 0;
            next_fault = max(now, noisy_until) + 5 * SECOND + between(0, 10 * SECOND);
        }
        for (; edge->time <= now; edge++)
            fingers ^= 1u << edge->key;
        // The noise flips key 0 at every pass.
        const uint32_t before = lines;
        lines = now < noisy_until ? (fingers & ~1u) | (~lines & 1) : fingers;
        const uint32_t reading = (uint32_t)(now - origin);
        if (scenario->by_scans) {
            dwell_meter_scan(&meter, &lines, 1, reading);
            continue;
        }
        const uint32_t error = happens == MISDATED_ROW ? (uint32_t)between(30, 100) * SECOND : 0;
        for (uint32_t key = 0; key < KEYS && happens != LOST_EDGE; key++)
            if ((lines ^ before) >> key & 1)
                dwell_meter_edge(&meter, key, lines >> key & 1, reading - error);
        dwell_meter_tick(&meter, reading);
    }
}

int main(void) {
    bool ok = true;
    for (scenario = scenarios; scenario < scenarios + sizeof scenarios / sizeof *scenarios;
         scenario++)
        for (uint32_t window = 0; window <= 5 * MS; window += 5 * MS) {
            measured = too_long = 0;
            for (uint64_t seed = 1; seed <= SEEDS; seed++)
                run(window, plan_fingers(seed, (habits){.shortest = 75 * MS, .rest = SECOND}));
            printf("-- meter, windows of %u ms, %-18s %6d measured, %d too long\n", window / MS,
                   scenario->name, measured, too_long);
            // A meter that measures nothing would never be wrong.
            ok &= too_long == 0 && measured > SEEDS * FINGERS * HOLDS / 5;
        }
    return !ok;
}
