// A test rig for switches: a meter times bouncing, overlapping presses, and judges each key.
#include <dwell.h>
#include <stdio.h>
#include <stdlib.h>

enum { KEYS = 6, ROUNDS = 50, MS = 1000 }; // the clock counts microseconds
enum { SLOW = 150 * MS, STUCK = 2000 * MS };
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
// spring, key 3 a worn contact, and key 4 jams. Edges need to be in order per key only.
static void run_round(dwell_meter *meter, int round, uint32_t start) {
    for (uint32_t key = 0; key < KEYS; key++) {
        const uint32_t press = start + key * 40 * MS;
        const uint32_t release =
            press + (key == 1 ? 170u : 75u) * MS + (uint32_t)rand() % (10 * MS);
        if (key != 4 || round <= 40)
            move_contact(meter, key, DWELL_DOWN, press);
        if (key != 4 || round < 40)
            move_contact(meter, key, DWELL_UP, release);
        if (key == 3 && round % 10 == 0) {
            move_contact(meter, key, DWELL_DOWN, release + 12 * MS);
            move_contact(meter, key, DWELL_UP, release + 20 * MS);
        }
    }
}

// A burst's length is its bounce time. A glitch is no press or release, so it is left out.
static void note_bounce(void *user, const dwell_burst *burst) {
    uint64_t *worst_bounce = user;
    if (burst->kind != DWELL_BURST_GLITCH && burst->length > worst_bounce[burst->key])
        worst_bounce[burst->key] = burst->length;
}

static const char *verdict(const dwell_key_stats *stats, uint64_t worst_bounce) {
    if (stats->held_for > STUCK)
        return "STUCK";
    if (stats->chatter > 0)
        return "CHATTERS";
    if (worst_bounce > MAX_BOUNCE)
        return "BOUNCES";
    return stats->longest > SLOW ? "SLOW" : "ok";
}

int main(void) {
    const dwell_meter_config config = {
        .clock = {.max_reading = UINT32_MAX},
        .press_debounce = 5 * MS,
        .release_debounce = 5 * MS,
        .chatter_gap = 30 * MS,
    };
    dwell_meter meter;
    dwell_key_slot slots[KEYS];
    uint32_t now = UINT32_MAX - 10000 * MS; // the counter wraps 10 s into the run
    check(dwell_meter_init(&meter, &config, slots, KEYS, now));
    check(dwell_meter_set_strict(&meter, 1)); // A lost release must not pass for a slow key.
    uint64_t worst_bounce[KEYS] = {0};
    check(dwell_meter_set_on_burst(&meter, note_bounce, worst_bounce));

    for (int round = 0; round < ROUNDS; round++) {
        run_round(&meter, round, now);
        now += 500 * MS;
        check(dwell_meter_tick(&meter, now));
    }

    puts("key  holds  shortest      mean   longest  worst bounce  chatter  verdict");
    for (uint32_t key = 0; key < KEYS; key++) {
        dwell_key_stats s;
        check(dwell_meter_stats(&meter, key, &s));
        const double mean = s.holds ? (double)s.total / s.holds : 0;
        printf("%3lu  %5lu  %5.1f ms  %5.1f ms  %5.1f ms  %9.1f ms  %7lu  %s\n", (unsigned long)key,
               (unsigned long)s.holds, (double)s.shortest / MS, mean / MS, (double)s.longest / MS,
               (double)worst_bounce[key] / MS, (unsigned long)s.chatter,
               verdict(&s, worst_bounce[key]));
    }
    return 0;
}
