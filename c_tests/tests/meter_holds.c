// The meter's rules for bursts, holds and what was not seen.
#include "rig.h"

TEST(a_burst_is_due_exactly_at_the_window_of_its_line) {
    START(.press_debounce = 5, .release_debounce = 30);
    PLAY(D(10), TICK(14));
    STATS(0, .unsettled_for = 4);
    PLAY(TICK(15));
    STATS(0, .down = 1, .held_for = 5);
    PLAY(U(100), TICK(129));
    STATS(0, .down = 1, .held_for = 119, .unsettled_for = 29);
    PLAY(TICK(130));
    HOLDS({10, 90, 0, 0});
    return NULL;
}

TEST(an_edge_ends_only_its_own_keys_burst) {
    START(WINDOWS(5));
    PLAY(D(0), DOWN(1, 0), U(50), UP(1, 50), DOWN(1, 99));
    HOLDS({0, 50, 1, 0});
    return NULL;
}

TEST(an_edge_checks_again_after_the_change) {
    START(.press_debounce = 5);
    PLAY(D(0), U(4));
    STATS(0, .bounces = 1, .glitches = 1);
    PLAY(D(10), U(20));
    HOLDS({10, 10, 0, 0});
    return NULL;
}

TEST(tick_and_flush_end_bursts_in_key_order) {
    START(WINDOWS(5));
    PLAY(DOWN(3, 0), DOWN(2, 0), DOWN(1, 0), DOWN(0, 0), UP(3, 10), UP(2, 11), UP(1, 19),
         UP(0, 20));
    PLAY(TICK(20), FLUSH);
    HOLDS({0, 11, 2, 0}, {0, 10, 3, 0}, {0, 20, 0, 0}, {0, 19, 1, 0});
    return NULL;
}

TEST(a_repeated_level_does_not_restart_the_window) {
    START(WINDOWS(5));
    PLAY(D(0), D(4), TICK(5));
    LONGEST_OPEN(0, 5, 0, 0);
    return NULL;
}

TEST(a_second_press_spoils_a_hold_only_with_no_burst_left) {
    START(WINDOWS(5));
    PLAY(D(0), U(50), D(51), D(52));
    LONGEST_OPEN(0, 52, 0, 0);
    PLAY(D(56), TICK(70));
    LONGEST_OPEN(0, 70, 0, PARTIAL);
    return NULL;
}

TEST(chatter_is_a_gap_below_the_limit_between_first_edges) {
    START(WINDOWS(2), .chatter_gap = 20);
    PLAY(D(0), U(10), D(11), U(12), D(30), U(40), D(59), U(60), D(61), U(70), FLUSH);
    HOLDS({0, 10, 0, 0}, {30, 10, 0, 0}, {59, 11, 0, CHATTER});
    return NULL;
}

TEST(equal_holds_go_by_tie_then_to_the_first_to_end) {
    for (uint32_t tie = DWELL_TIE_LARGEST_KEY; tie <= DWELL_TIE_SMALLEST_KEY; tie++) {
        const uint32_t key = tie == DWELL_TIE_LARGEST_KEY ? 3 : 1;
        START(.tie = tie);
        PLAY(DOWN(2, 0), DOWN(3, 0), DOWN(1, 0), DOWN(9, 1), TICK(10));
        LONGEST_OPEN(0, 10, key, 0);
        PLAY(UP(2, 10), UP(3, 10), UP(1, 10), UP(9, 10), DOWN(key, 20), UP(key, 30));
        LONGEST(0, 10, key, 0);
    }
    return NULL;
}

TEST(a_stuck_key_is_never_released_by_the_meter) {
    START(BITS(16));
    PLAY(D(5));
    for (uint32_t now = 30000; now <= 3000000; now += 30000)
        PLAY(TICK(now & 0xFFFF));
    NO_HOLD();
    LONGEST_OPEN(5, 2999995, 0, 0);
    return NULL;
}

TEST(clear_forgets_statistics_and_nothing_else) {
    dwell_hold hold;
    START(WINDOWS(2), .chatter_gap = 20);
    PLAY(UP(1, 0), DOWN(1, 1), D(0), U(1), D(2), U(100), DOWN(2, 105), TICK(106), CLEAR);
    CHECK(dwell_meter_longest(&r.m, &hold) == DWELL_ERROR_EMPTY);
    STATS(0, .holds = 0);
    STATS(1, .down = 1, .held_for = 105);
    STATS(2, .unsettled_for = 1);
    PLAY(D(110), U(120), FLUSH);
    LONGEST(110, 10, 0, CHATTER);
    return NULL;
}

TEST(a_release_with_no_press_is_no_hold_to_chatter_after) {
    START(WINDOWS(5), .chatter_gap = 20);
    PLAY(U(10));
    STATS(0, .unmeasured = 1);
    PLAY(D(12), U(30), FLUSH);
    HOLDS({12, 18, 0, 0});
    return NULL;
}

TEST(a_hold_is_partial_if_its_burst_began_still_down) {
    START(WINDOWS(5), .chatter_gap = 20);
    PLAY(S(0), U(1), D(2), TICK(10));
    LONGEST_OPEN(0, 10, 0, PARTIAL);
    PLAY(U(50), D(60), U(61), S(62), U(90), FLUSH);
    HOLDS({60, 30, 0, 0});
    STATS(0, ONE_HOLD(30), .bounces = 4, .unmeasured = 1, .longest_bounce = 2);
    return NULL;
}

TEST(resync_drops_open_holds_and_keeps_statistics) {
    START(WINDOWS(5), .chatter_gap = 20);
    PLAY(D(0), U(50), TICK(55), DOWN(1, 55), RESYNC(56));
    STATS(0, ONE_HOLD(50));
    STATS(1, .unmeasured = 1);
    PLAY(UP(1, 57), D(57), U(64), FLUSH);
    HOLDS({0, 50, 0, 0}, {57, 7, 0, 0});
    STATS(1, .unmeasured = 2);
    return NULL;
}

TEST(resync_to_an_earlier_reading_adds_no_time) {
    START(PLAIN);
    PLAY(TICK(1000), RESYNC(10), D(15), U(25));
    HOLDS({1005, 10, 0, 0});
    return NULL;
}
