// Stalls and bad readings, with no setter called and with a `max_step`.
#include "rig.h"

// A scan at each tick from `first` to `last`, with these keys closed.
#define SCANS(bits, first, last) \
    for (uint64_t now = (first); now <= (last); now++) \
    PLAY(SCAN(bits, now))
#define WITH_AND_WITHOUT_WINDOWS for (uint32_t window = 0; window <= 5; window += 5)

TEST(a_stall_that_hides_a_release_makes_no_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(1, 100, 150);
        SCANS(0, 5150, 5200);
        STATS(0, .unmeasured = 1);
    }
    return NULL;
}

TEST(one_stall_of_a_meter_does_not_excuse_the_next) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 1000);
        SCANS(0, 6000, 6009);
        SCANS(1, 6010, 6060);
        SCANS(0, 11000, 11100);
        STATS(0, .unmeasured = 1);
    }
    return NULL;
}

TEST(stalls_with_quick_scans_between_them_do_not_become_the_pace) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        PLAY(SCAN(0, 0));
        SCANS(0, 3000, 3150);
        SCANS(0, 6000, 6100);
        SCANS(1, 6101, 6150);
        SCANS(0, 11000, 11010);
        STATS(0, .unmeasured = 1);
    }
    return NULL;
}

TEST(a_press_that_a_stall_hid_is_suspect) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 100);
        SCANS(1, 900, 999);
        SCANS(0, 1000, 1010);
        HOLDS({900, 100, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_redraw_that_hides_a_release_is_left_out_of_the_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 409);
        SCANS(1, 410, 500);
        SCANS(0, 700, 710);
        HOLDS({410, 90, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_press_in_a_redraw_is_suspect_though_another_key_is_down) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(2, 100, 500);
        SCANS(3, 700, 809);
        SCANS(2, 810, 820);
        HOLDS({700, 110, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_redraw_that_may_join_two_holds_flags_them_and_no_later_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(1, 100, 2000);
        SCANS(1, 2100, 3999);
        SCANS(0, 4000, 4099);
        SCANS(1, 4100, 4199);
        SCANS(0, 4200, 4210);
        HOLDS({100, 3900, 0, SUSPECT}, {4100, 100, 0, 0});
    }
    return NULL;
}

TEST(a_redraw_in_the_release_does_not_clear_an_earlier_one) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 0, 99);
    SCANS(1, 100, 200);
    SCANS(1, 400, 499);
    PLAY(SCAN(0, 500), SCAN(0, 700));
    HOLDS({100, 400, 0, SUSPECT});
    return NULL;
}

TEST(a_redraw_in_the_release_of_a_tap_does_not_lose_it) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 0, 99);
    SCANS(1, 100, 179);
    PLAY(SCAN(0, 180), SCAN(0, 480));
    HOLDS({100, 80, 0, SUSPECT});
    return NULL;
}

TEST(with_no_windows_a_redraw_does_not_hide_a_long_stall) {
    START(BITS(32));
    SCANS(0, 0, 99);
    SCANS(1, 100, 149); // A redraw follows the stall in this hold.
    SCANS(1, 5149, 5249);
    SCANS(1, 5350, 5399);
    SCANS(0, 5400, 9000);
    SCANS(1, 9200, 9299); // This one begins in a redraw.
    SCANS(1, 14299, 14399);
    PLAY(SCAN(0, 14400));
    HOLDS({5149, 251, 0, SUSPECT}, {14299, 101, 0, SUSPECT});
    return NULL;
}

TEST(a_redraw_that_hides_nearly_all_of_a_hold_does_not_lose_it) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(1, 100, 110);
        PLAY(SCAN(0, 310), SCAN(0, 510));
        HOLDS({window ? 300 : 100, 10, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_stall_soon_after_a_longer_one_makes_no_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 999);
        SCANS(2, 1000, 1050);
        SCANS(0, 30000, 30005);
        SCANS(1, 30006, 30008);
        SCANS(0, 35000, 35010);
        STATS(0, .unmeasured = 1);
    }
    return NULL;
}

TEST(a_stall_shows_at_once_and_no_pause_is_measured_from_it) {
    START(BITS(32), WINDOWS(5), .chatter_gap = 50);
    SCANS(0, 0, 99);
    SCANS(1, 100, 199);
    PLAY(SCAN(1, 299), SCAN(1, 399));
    LONGEST_OPEN(100, 299, 0, SUSPECT);
    SCANS(1, 400, 599);
    SCANS(0, 799, 809);
    SCANS(1, 810, 819);
    HOLDS({100, 499, 0, SUSPECT});
    CHECK(stats_of(&r, 0).shortest_pause == 0);
    LONGEST_OPEN(810, 9, 0, 0);
    return NULL;
}

TEST(with_no_windows_a_stall_beyond_32_bits_makes_no_hold) {
    START(PLAIN);
    SCANS(0, 0, 99);
    SCANS(1, 100, 149);
    PLAY(SCAN(0, 1ull << 40));
    STATS(0, .unmeasured = 1);
    return NULL;
}

// These are microseconds. The prints hide all but 3 ms of a hold of over 80 ms.
TEST(two_prints_around_a_hold_do_not_lose_it) {
    START(BITS(32));
    for (uint32_t now = 0; now <= 100000; now += 1000)
        PLAY(SCAN(0, now));
    PLAY(SCAN(1, 160000), SCAN(1, 161000), SCAN(1, 162000), SCAN(1, 163000), SCAN(0, 223000));
    HOLDS({160000, 3000, 0, SUSPECT});
    return NULL;
}

// The loop keeps its pace until a key is down, and then takes one step in mid-hold.
static const char *step_gives(uint32_t window, uint32_t pace, uint32_t step, uint32_t flags) {
    START(BITS(32), WINDOWS(window));
    for (uint32_t now = 0; now <= 1000; now += pace)
        PLAY(SCAN(now >= 500, now));
    PLAY(SCAN(1, 1000 + step), SCAN(0, 1001 + step), FLUSH);
    HOLDS({500, 501 + step, 0, flags});
    return NULL;
}

TEST(a_stall_is_over_16_windows_16_paces_and_64_ticks) {
    for (uint32_t over = 0; over <= 1; over++) {
        TRY(step_gives(5, 1, 80 + over, over * SUSPECT));
        TRY(step_gives(5, 10, 160 + over, over * SUSPECT));
        TRY(step_gives(0, 1, 64 + over, over * SUSPECT));
    }
    return NULL;
}

TEST(a_small_step_back_on_a_narrow_clock_is_stale_even_in_a_slow_loop) {
    START(BITS(8));
    PLAY(SCAN(0, 0), SCAN(0, 171), SCAN(0, 86), SCAN(1, 1), SCAN(1, 255), SCAN(0, 101));
    HOLDS({513, 100, 0, 0});
    return NULL;
}

TEST(the_first_scan_may_end_a_hold_that_an_edge_began) {
    START(BITS(32), WINDOWS(5));
    PLAY(D(100), SCAN(0, 200), FLUSH);
    HOLDS({100, 100, 0, 0});
    return NULL;
}

TEST(a_scan_may_be_64_windows_and_two_paces_late) {
    for (uint32_t step = 340; step <= 341; step++) {
        START(BITS(32), WINDOWS(5));
        for (uint32_t now = 0; now <= 1000; now += 10)
            PLAY(SCAN(now >= 900, now));
        PLAY(SCAN(0, 1000 + step), FLUSH);
        CHECK(r.count == (step == 340));
    }
    return NULL;
}

// The loop scans `scans` times in as many ticks, and then sleeps. It must measure every hold.
static const char *measures_every_hold(uint32_t window, uint32_t scans, uint32_t sleep) {
    START(BITS(32), WINDOWS(window));
    for (uint32_t now = 0, scan = 1; now < 20000; now += scan++ % scans ? 1 : sleep)
        PLAY(SCAN(now % 3000 >= 400 && now % 3000 < 1500, now));
    const dwell_key_stats stats = stats_of(&r, 0);
    CHECK(stats.holds + stats.down == 7 && stats.unmeasured == 0);
    CHECK(stats.shortest >= 1100 - sleep && stats.longest <= 1100 + sleep);
    return NULL;
}

TEST(a_loop_that_prints_is_slow_or_is_uneven_loses_no_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        TRY(measures_every_hold(window, 200, 60));
        TRY(measures_every_hold(window, 1, 200));
        TRY(measures_every_hold(window, 2, 500));
        TRY(measures_every_hold(window, 10, 200));
        TRY(measures_every_hold(window, 60, 500));
    }
    return NULL;
}

TEST(a_loop_keeps_its_pace_when_a_quick_scan_comes_between_slow_ones) {
    START(BITS(32), WINDOWS(5));
    PLAY(SCAN(0, 0), SCAN(0, 1000), SCAN(0, 2000), SCAN(1, 2500), SCAN(1, 2999), SCAN(1, 3000));
    PLAY(SCAN(0, 4000), FLUSH);
    HOLDS({2500, 1500, 0, 0});
    return NULL;
}

TEST(a_caller_who_scans_only_at_edges_and_when_due_loses_no_hold) {
    for (uint32_t polls = 1; polls <= 3; polls += 2) {
        START(BITS(32), WINDOWS(5));
        SCANS(0, 1, polls);
        for (uint64_t edge = 1, due; edge <= 6; edge++)
            for (uint64_t now = 5000 * edge; now < 5000 * (edge + 1); now += due) {
                PLAY(SCAN(edge % 2, now));
                due = 5000;
                dwell_meter_next_due(&r.m, &due);
            }
        STATS(0, .holds = 3, .shortest = 5000, .longest = 5000, .total = 15000,
              .shortest_pause = 5000);
    }
    return NULL;
}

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
