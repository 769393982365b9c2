// A test rig for switches: a meter times bouncing, overlapping presses, and judges each key.
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { KEYS = 9, ROUNDS = 50, MS = 1000 }; // the clock counts microseconds
enum { SLOW = 150 * MS, STUCK = 2000 * MS, MIN_PAUSE = 30 * MS };
enum { MAX_BOUNCE = 5 * MS }; // from the switch's data sheet

static void check(dwell_status status) {
    if (status != DWELL_OK) {
        fprintf(stderr, "dwell: %s\n", dwell_status_text(status));
        exit(EXIT_FAILURE);
    }
}

// The contact makes or breaks at `time`, and then bounces: for up to 7 ms on key 5, which is dirty.
static void move_contact(dwell_meter *meter, uint32_t key, uint32_t state, uint32_t time) {
    check(dwell_meter_edge(meter, key, state, time));
    for (int bounces = rand() % (key == 5 ? 11 : 3); bounces > 0; bounces--) {
        check(dwell_meter_edge(meter, key, state == DWELL_UP ? DWELL_DOWN : DWELL_UP, time + 300));
        check(dwell_meter_edge(meter, key, state, time += 700));
    }
}

// Stands in for the rig's actuators, which press each key for 80 ms, 40 ms apart. Key 1 has a weak
// spring, key 3 a worn contact, and key 4 jams. Key 6 is dead, key 7 has a brief stray contact,
// and a release of key 8 gets lost. Edges need to be in order per key only.
static void run_round(dwell_meter *meter, int round, uint32_t start) {
    for (uint32_t key = 0; key < KEYS; key++) {
        const uint32_t press = start + key * 40 * MS;
        const uint32_t release =
            press + (key == 1 ? 170u : 75u) * MS + (uint32_t)rand() % (10 * MS);
        if (key == 6 || (key == 4 && round > 40))
            continue;
        move_contact(meter, key, DWELL_DOWN, press);
        if (!(key == 4 && round == 40) && !(key == 8 && round == 20))
            move_contact(meter, key, DWELL_UP, release);
        if ((key == 3 || key == 7) && round % 10 == 0) {
            move_contact(meter, key, DWELL_DOWN, release + 12 * MS);
            move_contact(meter, key, DWELL_UP, release + (key == 3 ? 20u : 14u) * MS);
        }
    }
}

static const char *verdict(const dwell_key_stats *stats) {
    if (stats->held_for > STUCK)
        return "STUCK";
    if (stats->unmeasured > 0)
        return "UNMEASURED";
    if (stats->holds == 0)
        return "DEAD";
    if (stats->holds > 1 && stats->shortest_pause < MIN_PAUSE)
        return "CHATTERS";
    if (stats->glitches > 0)
        return "GLITCHES";
    if (stats->longest_bounce > MAX_BOUNCE)
        return "BOUNCES";
    return stats->longest > SLOW ? "SLOW" : "ok";
}

int main(void) {
    const dwell_meter_config config = {
        .clock = {.max_reading = UINT32_MAX},
        .press_debounce = 5 * MS,
        .release_debounce = 5 * MS,
    };
    dwell_meter meter;
    dwell_key_slot slots[KEYS];
    uint32_t now = UINT32_MAX - 10000 * MS; // the counter wraps 10 s into the run
    check(dwell_meter_init(&meter, &config, slots, KEYS, now));

    for (int round = 0; round < ROUNDS; round++) {
        run_round(&meter, round, now);
        now += 500 * MS;
        check(dwell_meter_tick(&meter, now));
    }

    puts("key  holds  shortest      mean   longest  worst bounce  least pause  verdict");
    for (uint32_t key = 0; key < KEYS; key++) {
        dwell_key_stats s;
        check(dwell_meter_stats(&meter, key, &s));
        const double mean = s.holds ? (double)s.total / s.holds : 0;
        printf("%3lu  %5lu  %5.1f ms  %5.1f ms  %5.1f ms  %9.1f ms  %8.1f ms  %s\n",
               (unsigned long)key, (unsigned long)s.holds, (double)s.shortest / MS, mean / MS,
               (double)s.longest / MS, (double)s.longest_bounce / MS, (double)s.shortest_pause / MS,
               verdict(&s));
    }
    return 0;
}
