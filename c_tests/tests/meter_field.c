// What goes wrong with switches and counters in the field.
#include "rig.h"

TEST(the_counter_wraps_during_a_hold) {
    START_AT(0xFFFFFF00, BITS(32));
    PLAY(D(0xFFFFFFF0), U(0x54));
    HOLDS({0xF0, 100, 0, 0});
    return NULL;
}

TEST(a_24_bit_rtc_wraps_during_a_hold) {
    START_AT(0xFFFF00, BITS(24));
    PLAY(D(0xFFFFFE), U(3));
    HOLDS({0xFE, 5, 0, 0});
    return NULL;
}

TEST(uptime_passes_16_bits) {
    START(BITS(32));
    PLAY(D(70000), U(70100));
    HOLDS({70000, 100, 0, 0});
    return NULL;
}

TEST(a_hold_passes_16_bits) {
    START(BITS(32));
    PLAY(D(0), U(70000));
    HOLDS({0, 70000, 0, 0});
    return NULL;
}

TEST(an_interrupt_lands_between_reading_the_clock_and_using_it) {
    START(BITS(32));
    PLAY(D(11000), TICK(10999));
    STATS(0, .down = 1, .held_for = 0);
    return NULL;
}

TEST(a_key_is_held_at_power_on) {
    START(PLAIN);
    PLAY(S(0), U(900));
    NO_HOLD();
    STATS(0, .unmeasured = 1);
    return NULL;
}

TEST(a_release_has_no_press) {
    START(PLAIN);
    PLAY(U(50), D(100), U(180));
    HOLDS({100, 80, 0, 0});
    STATS(0, ONE_HOLD(80), .unmeasured = 1);
    return NULL;
}

TEST(a_release_is_lost_and_the_caller_knows) {
    START(PLAIN);
    PLAY(D(0), RESYNC(4000), D(5000), U(5100));
    HOLDS({5000, 100, 0, 0});
    STATS(0, ONE_HOLD(100), .unmeasured = 1);
    return NULL;
}

TEST(a_key_auto_repeats) {
    START(PLAIN);
    PLAY(D(0), S(500), S(533), U(560));
    HOLDS({0, 560, 0, 0});
    return NULL;
}

TEST(a_key_auto_repeats_after_lost_events) {
    START(PLAIN);
    PLAY(D(0), RESYNC(100), S(500), U(560));
    NO_HOLD();
    STATS(0, .unmeasured = 2);
    return NULL;
}

TEST(both_edges_bounce) {
    START(WINDOWS(5));
    PLAY(D(100), U(101), D(102), U(300), D(301), U(302), TICK(307));
    HOLDS({100, 200, 0, 0});
    STATS(0, ONE_HOLD(200), .bounces = 4, .longest_bounce = 2);
    return NULL;
}

TEST(the_contact_drops_out_in_a_long_hold) {
    START(WINDOWS(5));
    PLAY(D(0), U(600), D(601), U(1200), FLUSH);
    HOLDS({0, 1200, 0, 0});
    STATS(0, ONE_HOLD(1200), .bounces = 1, .glitches = 1);
    return NULL;
}

TEST(an_idle_line_spikes) {
    START(WINDOWS(5));
    PLAY(D(10), U(11), TICK(20));
    NO_HOLD();
    STATS(0, .bounces = 1, .glitches = 1);
    return NULL;
}

TEST(a_line_never_settles) {
    START(WINDOWS(5));
    PLAY(D(0), U(2), D(4), U(6), D(8), TICK(9));
    STATS(0, .down = 0, .unsettled_for = 9, .bounces = 4);
    return NULL;
}

TEST(two_keys_overlap) {
    START(PLAIN);
    PLAY(D(0), DOWN(1, 100), UP(1, 150), U(600));
    HOLDS({100, 50, 1, 0}, {0, 600, 0, 0});
    return NULL;
}

TEST(a_short_tap_is_not_chatter) {
    START(.chatter_gap = 20);
    PLAY(D(0), U(4));
    HOLDS({0, 4, 0, 0});
    return NULL;
}

TEST(a_quick_second_contact_is_chatter) {
    START(.chatter_gap = 20);
    PLAY(D(0), U(80), D(86), U(90));
    HOLDS({0, 80, 0, 0}, {86, 4, 0, CHATTER});
    STATS(0, .holds = 2, .shortest = 4, .longest = 80, .total = 84, .chatter = 1,
          .shortest_pause = 6);
    return NULL;
}

TEST(the_device_sleeps_for_just_under_a_whole_period) {
    START(BITS(16));
    PLAY(D(9000), U(9100), TICK(9200), D(8000), U(8070));
    HOLDS({9000, 100, 0, 0}, {8000, 70, 0, 0});
    return NULL;
}

TEST(a_stray_contact_lengthens_a_click_unless_both_windows_are_wide) {
    for (uint32_t press = 5; press <= 30; press += 25) {
        START(.press_debounce = press, .release_debounce = 30);
        PLAY(D(0), U(90), D(105), U(113), FLUSH);
        HOLDS({0, press == 5 ? 113 : 90, 0, 0});
    }
    return NULL;
}

TEST(a_remote_that_never_releases_is_timed_from_its_first_frame_to_its_last) {
    START(.release_debounce = 150);
    for (uint64_t frame = 100; frame <= 640; frame += 108)
        PLAY(D(frame), U(frame));
    PLAY(TICK(790));
    HOLDS({100, 540, 0, 0});
    return NULL;
}
