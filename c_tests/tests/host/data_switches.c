// 130 captures of real key switches, many of them faulty, in microseconds.
#include "data.h"

enum { MOST_CHANGES = 4096 };

typedef struct {
    uint32_t presses; // as its publisher labelled it
    uint32_t changes, times[MOST_CHANGES];
} capture;

static bool read_capture(FILE *file, capture *c) {
    bool ok = fscanf(file, "%*s %" SCNu32, &c->presses) == 1 && read_number(file, &c->changes) &&
              c->changes <= MOST_CHANGES;
    for (size_t i = 0; ok && i < c->changes; i++)
        ok = read_number(file, &c->times[i]);
    return ok;
}

typedef struct {
    uint32_t kinds[3];
    uint64_t worst_bounce; // of a press or release
} bursts;

static void count_burst(void *user, const dwell_burst *burst) {
    bursts *seen = user;
    seen->kinds[burst->kind]++;
    if (burst->kind != DWELL_BURST_GLITCH && burst->length > seen->worst_bounce)
        seen->worst_bounce = burst->length;
}

static const char *measure(const capture *c, bool wrap, dwell_key_stats *stats, bursts *seen) {
    const dwell_meter_config config = {
        .clock = {.max_reading = wrap ? UINT32_MAX : DWELL_NEVER_WRAPS},
        .press_debounce = 3000,
        .release_debounce = 30000,
    };
    const uint32_t origin = wrap && c->changes > 0 ? 0 - c->times[c->changes / 2] : 0;
    dwell_meter m;
    dwell_key_slot slot;
    OK(dwell_meter_init(&m, &config, &slot, 1, origin));
    OK(dwell_meter_set_on_burst(&m, seen ? count_burst : NULL, seen));
    for (size_t i = 0; i < c->changes; i++)
        OK(dwell_meter_edge(&m, 0, i % 2 ? DWELL_UP : DWELL_DOWN, origin + c->times[i]));
    OK(dwell_meter_flush(&m));
    OK(dwell_meter_stats(&m, 0, stats));
    return NULL;
}

TEST(meter_gives_the_labelled_count_for_126_of_130_switch_captures) {
    FILE *file = open_data("switches.txt");
    CHECK(file != NULL);
    uint64_t captures = 0, as_labelled = 0, holds = 0, total = 0, longest = 0, bouncy = 0;
    bursts seen = {{0}, 0};
    for (capture c; read_capture(file, &c); captures++) {
        dwell_key_stats stats, wrapped;
        seen.worst_bounce = 0;
        TRY(measure(&c, false, &stats, &seen));
        TRY(measure(&c, true, &wrapped, NULL));
        CHECK(memcmp(&stats, &wrapped, sizeof stats) == 0);
        as_labelled += stats.holds == c.presses;
        bouncy += seen.worst_bounce >= 5000;
        holds += stats.holds;
        total += stats.total;
        longest = stats.longest > longest ? stats.longest : longest;
    }
    fclose(file);
    CHECK(captures == 130 && as_labelled == 126);
    CHECK(holds == 739 && total == 127794500 && longest == 2788000);
    CHECK(seen.kinds[DWELL_BURST_PRESS] == 739 && seen.kinds[DWELL_BURST_RELEASE] == 739);
    CHECK(seen.kinds[DWELL_BURST_GLITCH] == 156 && bouncy == 9);
    return NULL;
}

TEST(keypad_gives_the_labelled_count_for_124_of_130_switch_captures) {
    FILE *file = open_data("switches.txt");
    CHECK(file != NULL);
    const dwell_keypad_config config = {.debounce = 10000, .every_edge = 1};
    uint32_t captures = 0, as_labelled = 0;
    for (capture c; read_capture(file, &c); captures++) {
        dwell_keypad k;
        dwell_keypad_key key;
        uint32_t closed = 0, now = 0, holds = 0;
        OK(dwell_keypad_init(&k, &config, &key, 1));
        OK(dwell_keypad_scan(&k, &closed, 1, now));
        // One more scan, a window after the last change, ends the last burst.
        for (size_t i = 0; i <= c.changes; i++) {
            closed ^= i < c.changes;
            now = i < c.changes ? c.times[i] : now + config.debounce;
            OK(dwell_keypad_scan(&k, &closed, 1, now));
            for (dwell_keypad_event e; dwell_keypad_next(&k, &e) == DWELL_OK;)
                holds += e.kind == DWELL_KEYPAD_RELEASE;
        }
        as_labelled += holds == c.presses;
    }
    fclose(file);
    CHECK(captures == 130 && as_labelled == 124);
    return NULL;
}
