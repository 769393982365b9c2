// Lost and misdated edges, a clock that is reset, and noise. A meter needs no setter for these.
#include "rig.h"

#define START_RIG(...) START(BITS(32), WINDOWS(5), __VA_ARGS__)

TEST(a_lost_release_makes_no_longest_hold) {
    START_RIG(.chatter_gap = 20);
    PLAY(D(100), D(60000), U(60080), D(60090), U(60150), FLUSH);
    HOLDS({60090, 60, 0, 0});
    STATS(0, ONE_HOLD(60), .unmeasured = 1);
    return NULL;
}

TEST(a_press_that_repeats_is_never_measured_short) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        for (uint32_t now = 100; now < 2100; now += 30)
            PLAY(D(now));
        PLAY(U(2100), FLUSH);
        STATS(0, .unmeasured = 1);
        BURSTS({100, 0, 0, PRESS}, {2100, 0, 0, RELEASE});
    }
    return NULL;
}

TEST(a_lost_press_counts_as_unmeasured) {
    START_RIG(PLAIN);
    PLAY(D(100), U(200), U(5000), FLUSH);
    STATS(0, ONE_HOLD(100), .unmeasured = 1);
    return NULL;
}

TEST(a_source_that_repeats_its_levels_loses_nothing) {
    START_RIG(PLAIN);
    OK(dwell_meter_set_strict(&r.m, 0));
    PLAY(U(0), U(50), D(100), D(150), D(200), U(250), U(300), FLUSH);
    HOLDS({100, 150, 0, 0});
    STATS(0, ONE_HOLD(150));
    return NULL;
}

TEST(a_bounce_after_a_lost_release_does_not_begin_a_measured_hold) {
    START_RIG(PLAIN);
    PLAY(D(100), D(1000), U(1001), D(1003), U(1080), FLUSH);
    STATS(0, .bounces = 1, .glitches = 1, .unmeasured = 1);
    return NULL;
}

TEST(auto_repeat_and_scans_lose_no_release) {
    START_RIG(PLAIN);
    PLAY(D(100), D(102), S(400), SCAN(1, 500), U(600), FLUSH);
    HOLDS({100, 500, 0, 0});
    return NULL;
}

TEST(a_row_that_is_out_of_order_makes_no_hold) {
    for (uint32_t strict = 0; strict <= 1; strict++) {
        START_RIG(PLAIN);
        OK(dwell_meter_set_strict(&r.m, strict));
        PLAY(D(60000), U(60080), D(1000), U(60200), FLUSH);
        STATS(0, ONE_HOLD(80), .unmeasured = 1);
        PLAY(D(70000), TICK(70010), D(1000), U(70200), FLUSH);
        STATS(0, ONE_HOLD(80), .unmeasured = 3);
    }
    return NULL;
}

TEST(a_misdated_press_stays_in_doubt_until_its_release) {
    START_RIG(PLAIN);
    PLAY(D(60000), U(60080), D(1000), U(1001), D(1010), U(60200));
    PLAY(D(1000), D(1100), U(60300), D(60400), U(60450), FLUSH);
    HOLDS({60000, 80, 0, 0}, {60400, 50, 0, 0});
    return NULL;
}

TEST(a_repeated_press_can_be_out_of_order_on_a_clock_that_never_wraps) {
    START(WINDOWS(5));
    PLAY(D(60000), TICK(60010));
    REFUSES(ORDER, D(1000));
    PLAY(U(60080), FLUSH);
    HOLDS({60000, 80, 0, 0});
    return NULL;
}

TEST(a_reset_clock_is_out_of_order_and_life_goes_on) {
    for (uint32_t way = 0; way < 8; way++) {
        const bool by_scan = way & 1;
        START_AT(1000000000, BITS(32), WINDOWS(way & 2 ? 5 : 0));
        OK(dwell_meter_set_strict(&r.m, way < 4));
        PLAY(D(1000000000));
        REFUSES(ORDER, U(70));
        for (uint32_t now = 100; now < 4200; now++) {
            if (by_scan)
                PLAY(SCAN(now % 200 < 80, now));
            else if (now % 200 == 0)
                PLAY(D(now), U(now + 80));
        }
        PLAY(FLUSH);
        STATS(0, .holds = 20, .shortest = 80, .longest = 80, .total = 1600, .unmeasured = 1,
              .shortest_pause = 120);
    }
    return NULL;
}

TEST(a_dimmers_spikes_make_no_hold_of_a_minute) {
    for (uint32_t min_pulse = 0; min_pulse <= 200; min_pulse += 200) {
        START(BITS(32), WINDOWS(30000));
        LIMITS(min_pulse, 0);
        for (uint32_t now = 0; now < 60000000; now += 10000)
            PLAY(D(now), U(now + 100));
        PLAY(D(60000000), U(60200000), FLUSH);
        if (min_pulse)
            HOLDS({60000000, 200000, 0, 0});
        else
            CHECK(r.count == 0 && stats_of(&r, 0).unmeasured == 1);
    }
    return NULL;
}

TEST(noise_of_over_16_windows_joins_no_two_holds) {
    const uint32_t lengths[] = {80, 84, 60000};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        START_RIG(PLAIN);
        PLAY(D(100), U(200));
        for (uint32_t now = 204; now < 200 + lengths[i]; now += 4)
            PLAY(D(now), U(now));
        PLAY(D(200 + lengths[i]), U(300 + lengths[i]), FLUSH);
        CHECK(r.count == (i == 0) && stats_of(&r, 0).unmeasured == (i > 0));
    }
    return NULL;
}

TEST(a_hold_that_never_settles_is_unmeasured) {
    START_RIG(PLAIN);
    for (uint32_t now = 0; now < 700; now++)
        PLAY(SCAN(now >= 100 && now < 600 && now % 4 != 3, now));
    CHECK(r.count == 0 && stats_of(&r, 0).unmeasured == 1);
    return NULL;
}

TEST(a_pause_of_no_ticks_is_still_a_pause) {
    START(PLAIN);
    PLAY(D(100), U(200), D(200), U(300));
    CHECK(stats_of(&r, 0).shortest_pause == 1);
    return NULL;
}

TEST(a_resync_takes_no_dropout_for_a_release) {
    START_RIG(PLAIN);
    PLAY(D(100), U(300), RESYNC(302));
    STATS(0, .unmeasured = 1);
    return NULL;
}

TEST(a_press_after_a_gap_is_no_chatter) {
    // The first hold ends at the gap, before it, or at some time within it.
    static const call stalls[][4] = {{TICK(120), U(140), TICK(1000), TICK(1000)},
                                     {U(120), DOWN(1, 130), TICK(1000), UP(1, 1000)},
                                     {TICK(120), SCAN(0, 990), TICK(995), TICK(1000)}};
    for (size_t i = 0; i < COUNT(stalls); i++) {
        START_RIG(.chatter_gap = 20);
        LIMITS(0, 30);
        PLAY(D(100));
        OK(play(&r, stalls[i], COUNT(stalls[i])));
        r.count = 0;
        PLAY(D(1001), TICK(1020), U(1040), D(1050), U(1070), FLUSH);
        CHECK(r.count == 2 && r.holds[0].duration == 39);
        CHECK(r.holds[0].flags == 0 && r.holds[1].flags == CHATTER);
    }
    return NULL;
}
