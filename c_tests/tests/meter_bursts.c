// Presses, releases and glitches, and `min_pulse` against noise.
#include "rig.h"

#define WINDOWS_3_30 .press_debounce = 3000, .release_debounce = 30000

TEST(a_burst_gives_its_first_edge_and_its_bounce_time) {
    START(WINDOWS(5));
    PLAY(D(100), U(101), D(102), U(300), D(301), U(303), FLUSH);
    BURSTS({100, 2, 0, PRESS}, {300, 3, 0, RELEASE});
    return NULL;
}

TEST(a_dropout_is_a_glitch_between_press_and_release) {
    START(WINDOWS(5));
    PLAY(D(0), U(600), D(601), U(1200), FLUSH);
    BURSTS({0, 0, 0, PRESS}, {600, 1, 0, GLITCH}, {1200, 0, 0, RELEASE});
    return NULL;
}

TEST(resync_releases_the_keys_that_it_drops_in_key_order) {
    START(WINDOWS(5));
    PLAY(D(0), DOWN(33, 1), TICK(50), RESYNC(80), FLUSH);
    BURSTS({0, 0, 0, PRESS}, {1, 0, 33, PRESS}, {80, 0, 0, RELEASE}, {80, 0, 33, RELEASE});
    NO_HOLD();
    return NULL;
}

TEST(a_partial_hold_has_its_press_and_release) {
    START(PLAIN);
    PLAY(S(0), U(900));
    BURSTS({0, 0, 0, PRESS}, {900, 0, 0, RELEASE});
    return NULL;
}

TEST(clear_and_resync_keep_on_burst_and_the_limits_but_init_does_not) {
    const dwell_meter_config config = {BITS(16)};
    START(PLAIN);
    LIMITS(0, 50);
    PLAY(CLEAR, RESYNC(0), D(10), U(100));
    BURSTS({10, 0, 0, PRESS}, {10, 0, 0, RELEASE});
    OK(dwell_meter_init(&r.m, &config, r.slots, KEYS, 0));
    PLAY(D(10), U(100));
    STATS(0, ONE_HOLD(90));
    CHECK(r.burst_count == 2);
    return NULL;
}

TEST(a_spike_just_before_a_press_does_not_lengthen_it) {
    for (uint32_t min_pulse = 0; min_pulse <= 200; min_pulse += 200) {
        START(WINDOWS_3_30);
        LIMITS(min_pulse, 0);
        PLAY(D(75000), U(75020), D(100000), U(200000), FLUSH);
        if (min_pulse)
            STATS(0, ONE_HOLD(100000), .bounces = 1, .glitches = 1);
        else
            STATS(0, ONE_HOLD(125000), .bounces = 2, .longest_bounce = 25000);
    }
    return NULL;
}

TEST(spikes_after_a_release_do_not_delay_its_report) {
    START(WINDOWS_3_30);
    LIMITS(200, 0);
    PLAY(D(0), U(100000), D(120000), U(120050), TICK(130000));
    HOLDS({0, 100000, 0, 0});
    BURSTS({0, 0, 0, PRESS}, {100000, 0, 0, RELEASE});
    return NULL;
}

TEST(a_motors_noise_does_not_swallow_a_hold) {
    for (uint32_t min_pulse = 0; min_pulse <= 200; min_pulse += 200) {
        START(WINDOWS(5000));
        LIMITS(min_pulse, 0);
        PLAY(D(0));
        for (uint32_t now = 1000; now < 2000000; now += 2000)
            PLAY(U(now), D(now + 20));
        PLAY(U(2000000), FLUSH);
        if (min_pulse)
            HOLDS({0, 2000000, 0, 0});
        else
            NO_HOLD();
    }
    return NULL;
}

TEST(an_edge_before_a_forgotten_spike_is_out_of_order) {
    START(BITS(32), WINDOWS(5000));
    LIMITS(50, 0);
    PLAY(D(1000), U(4000), D(4010));
    REFUSES(ORDER, U(1020));
    PLAY(TICK(6000));
    REFUSES(ORDER, U(4009));
    PLAY(U(9000), FLUSH);
    HOLDS({1000, 8000, 0, 0});
    return NULL;
}

TEST(a_pulse_of_min_pulse_is_no_spike) {
    START(WINDOWS(5));
    LIMITS(3, 0);
    PLAY(D(10), U(12), D(20), U(23), D(26), FLUSH);
    BURSTS({10, 2, 0, GLITCH}, {20, 6, 0, PRESS});
    return NULL;
}

TEST(a_key_held_at_power_on_stays_unmeasured_through_a_dropout) {
    START(WINDOWS(5));
    LIMITS(2, 0);
    for (uint32_t now = 0; now < 1000; now++)
        PLAY(SCAN(now <= 900 && now != 1, now));
    STATS(0, .bounces = 2, .unmeasured = 1, .longest_bounce = 2);
    NO_HOLD();
    return NULL;
}
