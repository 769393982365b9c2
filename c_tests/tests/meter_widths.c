// The meter keeps every bit of a key, a window and a gap.
#include "rig.h"

TEST(a_window_is_unsigned) {
    const uint64_t window = UINT32_MAX, release = 2 * window;
    START(WINDOWS(UINT32_MAX));
    PLAY(D(0), TICK(window - 1));
    STATS(0, .unsettled_for = window - 1);
    PLAY(TICK(window));
    STATS(0, .down = 1, .held_for = window);
    PLAY(U(release), TICK(release + window - 1));
    NO_HOLD();
    PLAY(TICK(release + window));
    HOLDS({0, release, 0, 0});
    return NULL;
}

TEST(the_chatter_gap_is_unsigned) {
    const uint64_t gap = UINT32_MAX, early = 10 + gap - 1, late = early + 10 + gap;
    START(.chatter_gap = UINT32_MAX);
    PLAY(D(0), U(10), D(early), U(early + 10), D(late), U(late + 10));
    HOLDS({0, 10, 0, 0}, {(int64_t)early, 10, 0, CHATTER}, {(int64_t)late, 10, 0, 0});
    return NULL;
}

TEST(the_time_before_a_spike_passes_16_bits) {
    // This is a 16 MHz clock, with windows of 5 ms.
    START(BITS(32), WINDOWS(80000));
    LIMITS(3200, 0);
    PLAY(D(0), U(5000), D(10000), U(80000), D(80100), FLUSH);
    BURSTS({0, 10000, 0, PRESS});
    return NULL;
}

// So many slots do not fit a board.
#if __STDC_HOSTED__
enum { MANY_KEYS = 300, WORDS = (MANY_KEYS + 31) / 32 };

// Holds one key of many from 10 to 30, by scans or by edges.
static const char *hold_one_of_many(uint32_t key, bool by_scan) {
    const uint32_t none[WORDS] = {0};
    uint32_t one[WORDS] = {0};
    dwell_key_slot slots[MANY_KEYS];
    rig r = {.count = 0};
    const dwell_meter_config config = {BITS(32), WINDOWS(5), .on_hold = keep_hold, .user = &r};
    one[key / 32] = 1u << key % 32;
    OK(dwell_meter_init(&r.m, &config, slots, MANY_KEYS, 0));
    OK(dwell_meter_scan(&r.m, none, WORDS, 0));
    OK(by_scan ? dwell_meter_scan(&r.m, one, WORDS, 10)
               : dwell_meter_edge(&r.m, key, DWELL_DOWN, 10));
    PLAY(TICK(20));
    LONGEST_OPEN(10, 10, key, 0);
    OK(by_scan ? dwell_meter_scan(&r.m, none, WORDS, 30)
               : dwell_meter_edge(&r.m, key, DWELL_UP, 30));
    PLAY(TICK(40));
    HOLDS({10, 20, key, 0});
    LONGEST(10, 20, key, 0);
    STATS(key, ONE_HOLD(20));
    return NULL;
}

TEST(a_scan_reads_every_word) {
    for (uint32_t key = 0; key < MANY_KEYS; key++)
        TRY(hold_one_of_many(key, true));
    return NULL;
}

TEST(a_key_passes_8_bits) {
    for (uint32_t key = 0; key < MANY_KEYS; key++)
        TRY(hold_one_of_many(key, false));
    return NULL;
}
#endif
