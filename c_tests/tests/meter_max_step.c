// Stalls and bad readings, with a `max_step`.
#include "rig.h"

#define START_WITH_MAX_STEP \
    START(WINDOWS(5)); \
    LIMITS(0, 50)

TEST(a_key_that_is_let_go_in_a_stall_is_unmeasured) {
    START_WITH_MAX_STEP;
    SCANS(0, 0, 99);
    SCANS(1, 100, 1100);
    SCANS(0, 5100, 5200);
    STATS(0, .unmeasured = 1);
    return NULL;
}

TEST(one_noisy_sample_before_a_stall_is_no_hold) {
    START_WITH_MAX_STEP;
    SCANS(0, 0, 1099);
    PLAY(SCAN(1, 1100));
    SCANS(0, 5100, 5200);
    NO_HOLD();
    return NULL;
}

TEST(a_reading_that_is_days_ahead_costs_only_the_hold_that_it_falls_in) {
    START_WITH_MAX_STEP;
    SCANS(0, 0, 99);
    SCANS(1, 100, 199);
    PLAY(SCAN(1, 300000000));
    SCANS(1, 201, 299);
    SCANS(0, 300, 399);
    SCANS(1, 400, 499);
    SCANS(0, 500, 599);
    STATS(0, ONE_HOLD(100), .unmeasured = 1);
    return NULL;
}

TEST(a_second_key_that_is_pressed_in_a_stall_is_unmeasured) {
    START_WITH_MAX_STEP;
    SCANS(0, 0, 99);
    SCANS(1, 100, 200);
    SCANS(3, 700, 799);
    SCANS(1, 800, 899);
    SCANS(0, 900, 999);
    STATS(0, .unmeasured = 1);
    STATS(1, .unmeasured = 1);
    return NULL;
}

TEST(a_low_reading_before_a_stall_locks_no_key_out) {
    START_WITH_MAX_STEP;
    SCANS(0, 0, 99);
    PLAY(SCAN(1, 100), SCAN(1, 98));
    SCANS(0, 400, 499);
    SCANS(1, 500, 599);
    SCANS(0, 600, 699);
    STATS(0, ONE_HOLD(100), .unmeasured = 1);
    return NULL;
}

TEST(a_queue_that_overflows_inside_a_dropout_gives_no_hold) {
    START_WITH_MAX_STEP;
    PLAY(D(100), TICK(140), U(180), RESYNC(182), FLUSH);
    STATS(0, .unmeasured = 1);
    return NULL;
}

TEST(a_step_of_max_step_is_no_gap_and_one_more_adds_no_time) {
    START_WITH_MAX_STEP;
    PLAY(D(1000), TICK(1050));
    LONGEST_OPEN(1000, 50, 0, 0);
    PLAY(TICK(1000), TICK(1101));
    LONGEST_OPEN(1000, 50, 0, PARTIAL);
    PLAY(TICK(1), TICK(11));
    LONGEST_OPEN(1000, 60, 0, PARTIAL);
    return NULL;
}

TEST(with_a_max_step_an_early_press_is_new_on_any_clock) {
    START(PLAIN);
    LIMITS(0, 50);
    PLAY(D(1000), U(1010), D(20), U(50));
    HOLDS({1000, 10, 0, 0}, {20, 30, 0, 0});
    return NULL;
}

TEST(limits_that_cannot_work_are_refused) {
    START(BITS(16), .press_debounce = 5, .release_debounce = 30);
    CHECK(dwell_meter_set_limits(&r.m, 6, 0) == DWELL_ERROR_CONFIG);
    CHECK(dwell_meter_set_limits(&r.m, 0, 1) == DWELL_ERROR_CONFIG);
    CHECK(dwell_meter_set_limits(&r.m, 0, 65536) == DWELL_ERROR_CONFIG);
    LIMITS(5, 2);
    LIMITS(5, 65535);
    return NULL;
}
