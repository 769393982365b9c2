// A meter with no setter called. In a sound loop it must lose no hold of 75 ms or more, and
// whatever goes wrong, no hold may read longer than it was. A redraw need only flag such a hold.
#include "fingers.h"
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, SECOND = 1000 * MS, KEYS = 16, SEEDS = 12 };
typedef enum { STEADY, PRINTS, SLOW, UNEVEN, TWO_SCANS, TEN_SCANS, AT_EDGES, BY_EDGE_CALLS } loop;
typedef enum { NONE, REDRAW, STALL, LOST_EDGE, MISDATED_ROW, RESET, NOISE } fault;

static const struct scenario {
    const char *name;
    loop loop;
    fault fault;
} scenarios[] = {
    {"prints", PRINTS, NONE},
    {"always slow", SLOW, NONE},
    {"uneven", UNEVEN, NONE},
    {"two scans, sleep", TWO_SCANS, NONE},
    {"ten scans, sleep", TEN_SCANS, NONE},
    {"scans at edges", AT_EDGES, NONE},
    {"redraws", STEADY, REDRAW},
    {"stalls", STEADY, STALL},
    {"resets, scans", STEADY, RESET},
    {"noise, scans", STEADY, NOISE},
    {"lost edges", BY_EDGE_CALLS, LOST_EDGE},
    {"misdated rows", BY_EDGE_CALLS, MISDATED_ROW},
    {"resets, edges", BY_EDGE_CALLS, RESET},
    {"noise, edges", BY_EDGE_CALLS, NOISE},
};

static const struct scenario *scenario;
static int64_t now, before_fault;
static struct {
    int64_t first_seen, last_seen;
    bool is_reported;
} watch[FINGERS][HOLDS];
static int measured, too_long, lost;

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
    // A flagged hold may leave out a stall, at its start or at its end.
    const bool is_suspect = hold->flags & DWELL_HOLD_SUSPECT;
    const int64_t start = hold->start, end = start + duration;
    int ended = 0;
    for (int i = 0; i < HOLDS; i++) {
        ended = all[i].press <= (is_suspect ? before_fault : now) - duration + 100 * MS ? i : ended;
        // With no fault, the meter's times are the true ones.
        const int64_t first = watch[finger][i].first_seen, last = watch[finger][i].last_seen;
        watch[finger][i].is_reported |=
            is_suspect ? start <= last && first <= end : start <= first && last < end;
    }
    // Noise can hide a pause for 16 windows, and pass for bounce.
    const int64_t slack = scenario->fault == NOISE ? 170 * MS : 15 * MS;
    int64_t most = 0;
    for (int i = (int)max(ended - 1, 0); i < HOLDS && all[i].press <= now; i++)
        most = max(most, all[i].released - all[i].press);
    const bool is_excused = scenario->fault == REDRAW && is_suspect;
    too_long += scenario->fault != NONE && !is_excused && duration > most + slack;
    measured++;
}

static int64_t next_step(const dwell_meter *meter, const true_edge *edge, int64_t pass) {
    uint64_t due = SECOND * 1000;
    switch (scenario->loop) {
    case PRINTS:
        return between(0, 200) ? between(200, 1500) : between(4 * MS, 60 * MS);
    case SLOW:
        return between(200 * MS, 240 * MS);
    case UNEVEN:
        return between(0, 1) ? between(200, 5 * MS) : between(5 * MS, 200 * MS);
    case TWO_SCANS:
        return pass % 2 ? 500 * MS : MS;
    case TEN_SCANS:
        return pass % 10 == 9 ? 200 * MS : MS;
    case AT_EDGES:
        dwell_meter_next_due(meter, &due);
        return min((int64_t)due, edge->time - now);
    case BY_EDGE_CALLS:
        return min(MS, edge->time - now);
    default:
        return between(200, 1500);
    }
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
    int current[FINGERS] = {0};
    if (dwell_meter_init(&meter, &config, slots, KEYS, (uint32_t)-origin) != DWELL_OK)
        abort();
    for (int64_t pass = now = 0; now < end; now += next_step(&meter, edge, pass++)) {
        fault happens = NONE;
        before_fault = now;
        if (now > next_fault && (scenario->loop != BY_EDGE_CALLS || edge->time <= now)) {
            happens = scenario->fault;
            // With no window, a stall is long if it is over five times any two holds.
            now += happens == STALL ? between(window ? 400 * MS : 22 * SECOND, 25 * SECOND) : 0;
            now += happens == REDRAW ? between(100 * MS, 300 * MS) : 0;
            origin = happens == RESET ? now : origin;
            noisy_until = happens == NOISE ? now + between(100 * MS, 8 * SECOND) : 0;
            const int64_t rest = happens == STALL || happens == REDRAW ? 100 * MS : 5 * SECOND;
            next_fault = max(now, noisy_until) + rest + between(0, 10 * SECOND);
        }
        for (; edge->time <= now; edge++)
            fingers ^= 1u << edge->key;
        // The noise flips key 0 at every pass.
        const uint32_t before = lines;
        lines = now < noisy_until ? (fingers & ~1u) | (~lines & 1) : fingers;
        for (int f = 0; f < FINGERS; f++) {
            while (current[f] < HOLDS - 1 && holds[f][current[f]].release <= now)
                current[f]++;
            const true_hold *h = &holds[f][current[f]];
            if (h->pressed <= now && now < h->release) {
                watch[f][current[f]].last_seen = now;
                if (!watch[f][current[f]].first_seen)
                    watch[f][current[f]].first_seen = now;
            }
        }
        const uint32_t reading = (uint32_t)(now - origin);
        if (scenario->loop != BY_EDGE_CALLS) {
            dwell_meter_scan(&meter, &lines, 1, reading);
            continue;
        }
        const uint32_t error = happens == MISDATED_ROW ? (uint32_t)between(30, 100) * SECOND : 0;
        for (uint32_t key = 0; key < KEYS && happens != LOST_EDGE; key++)
            if ((lines ^ before) >> key & 1)
                dwell_meter_edge(&meter, key, lines >> key & 1, reading - error);
        dwell_meter_tick(&meter, reading);
    }
    for (int f = 0; f < FINGERS; f++)
        for (int i = 0; i < HOLDS; i++) {
            const int64_t first = watch[f][i].first_seen;
            const bool is_seen =
                first && (watch[f][i].last_seen - first >= window || scenario->loop == AT_EDGES);
            lost += is_seen && !watch[f][i].is_reported;
            watch[f][i].first_seen = watch[f][i].last_seen = watch[f][i].is_reported = false;
        }
}

int main(void) {
    bool ok = true;
    for (scenario = scenarios; scenario < scenarios + sizeof scenarios / sizeof *scenarios;
         scenario++)
        for (uint32_t window = 0; window <= 5 * MS; window += 5 * MS) {
            measured = too_long = lost = 0;
            for (uint64_t seed = 1; seed <= SEEDS; seed++)
                run(window, plan_fingers(seed, (habits){.shortest = 75 * MS, .rest = SECOND}));
            const int wrong = scenario->fault == NONE ? lost : too_long;
            printf("-- meter, windows of %u ms, %-17s %6d measured, %d %s\n", window / MS,
                   scenario->name, measured, wrong, scenario->fault == NONE ? "lost" : "too long");
            // A meter that measures nothing would never be wrong.
            ok &= wrong == 0 && measured > SEEDS * FINGERS * HOLDS / 5;
        }
    return !ok;
}
