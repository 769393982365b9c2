// Which steps of a loop are stalls or gaps, with no setter called.
#include "rig.h"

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

TEST(with_no_windows_a_second_stall_of_under_4096_ticks_is_left_out_of_its_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 1000);
        SCANS(0, 6000, 6009);
        SCANS(1, 6010, 6060);
        SCANS(0, 9000, 9100);
        if (window)
            STATS(0, .unmeasured = 1);
        else
            HOLDS({6010, 50, 0, SUSPECT});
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

TEST(a_loop_may_scan_for_16_windows_between_sleeps) {
    START(BITS(32), WINDOWS(100));
    for (uint32_t pass = 1; pass <= 5; pass++)
        SCANS(pass == 4, 20000 * pass, 20000 * pass + 1000);
    HOLDS({80000, 20000, 0, 0});
    return NULL;
}

TEST(a_caller_who_only_seemed_to_poll_loses_one_hold) {
    START(BITS(32), WINDOWS(5));
    PLAY(SCAN(0, 1), SCAN(0, 2), SCAN(1, 10), SCAN(0, 1000), SCAN(1, 1010), SCAN(0, 1020));
    PLAY(SCAN(1, 2000), SCAN(0, 9000), FLUSH);
    HOLDS({20, 10, 0, 0}, {1010, 7000, 0, 0});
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
