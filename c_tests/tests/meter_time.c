// The meter's rules for polling, order and sleep.
#include "rig.h"

TEST(a_scan_is_an_edge_for_every_key_in_order) {
    START(WINDOWS(2));
    PLAY(SCAN(0, 0), SCAN(1ull << 33, 10), SCAN(0, 11), SCAN(1ull << 33 | 1ull << 31, 12));
    PLAY(SCAN(1ull << 33 | 1ull << 31, 20), SCAN(0, 30), SCAN(0, 31));
    NO_HOLD();
    PLAY(SCAN(0, 32));
    HOLDS({12, 18, 31, 0}, {10, 20, 33, 0});
    return NULL;
}

TEST(a_first_scan_finds_closed_keys_still_down_and_counts_no_open_one) {
    START(PLAIN);
    PLAY(SCAN(1, 0), SCAN(0, 50));
    STATS(0, .unmeasured = 1);
    STATS(1, .unmeasured = 0);
    PLAY(RESYNC(60), SCAN(2, 61), SCAN(0, 70));
    STATS(1, .unmeasured = 1);
    NO_HOLD();
    return NULL;
}

TEST(a_scan_ignores_spare_bits) {
    START(PLAIN);
    PLAY(SCAN(~0ull << KEYS, 0), SCAN(~0ull << KEYS, 5), SCAN(~0ull << (KEYS - 1), 10),
         SCAN(0, 30));
    HOLDS({10, 20, KEYS - 1, 0});
    return NULL;
}

TEST(an_idle_scan_still_sees_an_edge_and_moves_time_on) {
    START(BITS(8));
    PLAY(SCAN(0, 0), SCAN(0, 200), SCAN(0, 400 % 256), D(410 % 256), SCAN(0, 420 % 256));
    HOLDS({410, 10, 0, 0});
    return NULL;
}

TEST(a_scan_that_is_a_little_behind_counts_as_the_previous_reading) {
    START(PLAIN);
    PLAY(SCAN(0, 0), SCAN(2, 50), SCAN(2, 100), SCAN(1, 99), SCAN(0, 110));
    HOLDS({50, 50, 1, 0}, {100, 10, 0, 0});
    return NULL;
}

TEST(edges_need_to_be_in_order_per_key_only) {
    START(BITS(16));
    PLAY(D(1000), DOWN(1, 900), UP(1, 950));
    STATS(0, .down = 1, .held_for = 0);
    REFUSES(ORDER, U(999));
    PLAY(U(1000));
    HOLDS({900, 50, 1, 0}, {1000, 0, 0, 0});
    return NULL;
}

TEST(a_level_that_the_line_has_is_accepted_at_any_time) {
    START(PLAIN);
    PLAY(DOWN(1, 10), D(100), S(40));
    STATS(1, .down = 1, .held_for = 30);
    return NULL;
}

TEST(a_stale_tick_is_ignored_altogether) {
    START(WINDOWS(5));
    PLAY(D(0), DOWN(1, 100), TICK(99));
    STATS(0, .unsettled_for = 100);
    return NULL;
}

TEST(init_and_resync_count_as_a_change_of_line) {
    START_AT(100, PLAIN);
    REFUSES(ORDER, D(99));
    PLAY(RESYNC(200));
    REFUSES(ORDER, D(199));
    PLAY(D(200));
    return NULL;
}

TEST(a_press_after_a_long_idle_ends_the_burst_and_forgets_the_hold) {
    START(BITS(16), WINDOWS(5), .chatter_gap = 1000);
    PLAY(D(10), U(110), D(0xFFF0), U(4), FLUSH);
    HOLDS({10, 100, 0, 0}, {-16, 20, 0, 0});
    return NULL;
}

#define SLEEP UINT64_MAX

static uint64_t next_due(const rig *r) {
    uint64_t ticks = UNTOUCHED;
    return dwell_meter_next_due(&r->m, &ticks) == DWELL_ERROR_EMPTY && ticks == UNTOUCHED ? SLEEP
                                                                                          : ticks;
}

TEST(next_due_is_the_nearest_end_of_a_window) {
    START(.press_debounce = 5, .release_debounce = 30);
    CHECK(next_due(&r) == SLEEP);
    PLAY(D(0), DOWN(1, 2));
    CHECK(next_due(&r) == 3);
    PLAY({CALL_EDGE, DWELL_STILL_DOWN, 1, 50});
    CHECK(next_due(&r) == 0);
    PLAY(TICK(50));
    CHECK(next_due(&r) == SLEEP);
    PLAY(U(60));
    CHECK(next_due(&r) == 30);
    return NULL;
}

TEST(a_burst_is_not_due_after_the_longest_step_back) {
    START(WINDOWS(5));
    PLAY(D(INT64_MAX), S(0));
    STATS(0, .down = 0);
    CHECK(next_due(&r) == (uint64_t)INT64_MAX + 5);
    return NULL;
}

TEST(next_due_is_at_most_half_a_period_while_a_key_is_timed) {
    START(BITS(8), .press_debounce = 200);
    CHECK(next_due(&r) == SLEEP);
    PLAY(D(0));
    CHECK(next_due(&r) == 128);
    PLAY(TICK(128));
    CHECK(next_due(&r) == 72);
    PLAY(TICK(200));
    CHECK(next_due(&r) == 128);
    PLAY(U(210));
    CHECK(next_due(&r) == SLEEP);
    return NULL;
}
