// Which steps of the clock a keypad believes, each at its exact bound.
#include "pad.h"

// Key 0 is held from 1000 to 2000, with polls of this period. Then comes one scan after `step`,
// with this level, and the key is let go by the next poll.
static const char *after_step(dwell_keypad_config config, uint32_t period, uint32_t step,
                              uint32_t level, uint32_t duration, uint32_t flags) {
    START(.debounce = config.debounce, .max_gap = config.max_gap, .long_press = config.long_press,
          .every_edge = config.every_edge);
    p.period = period;
    OPEN_UNTIL(1000);
    CLOSED_UNTIL(2001);
    p.origin += step;
    SCAN(level, 2000);
    SCAN(0, 2000);
    OPEN_UNTIL(3000);
    LONGEST(0, duration, flags);
    return NULL;
}
#define BELIEVED(config, period, step, level) \
    TRY(after_step(config, period, step, level, 1000 + (uint32_t)(step), 0))
#define STALL(config, period, step, level) \
    TRY(after_step(config, period, step, level, 1000, PARTIAL))

static const dwell_keypad_config polled = {.debounce = 10};
static const dwell_keypad_config raw = {.debounce = 0};
static const dwell_keypad_config edges = {.debounce = 10, .every_edge = 1};

TEST(a_stall_is_over_8_windows_and_twice_the_pace) {
    BELIEVED(polled, 1, 80, 0);
    STALL(polled, 1, 81, 0);
    BELIEVED(polled, 250, 500, 0);
    STALL(polled, 250, 501, 0);
    return NULL;
}

TEST(an_eighth_of_a_long_press_can_take_the_place_of_8_windows) {
    static const struct {
        uint32_t debounce, long_press, longest_step;
    } rows[] = {{10, 5000, 80}, {10, 400, 50}, {10, 100, 20}, {0, 800, 100}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        const dwell_keypad_config config = {.debounce = rows[i].debounce,
                                            .long_press = rows[i].long_press};
        BELIEVED(config, 1, rows[i].longest_step, 0);
        STALL(config, 1, rows[i].longest_step + 1, 0);
    }
    return NULL;
}

TEST(at_every_edge_any_step_forward_is_believed) {
    const dwell_keypad_config huge = {.max_gap = UINT32_MAX};
    for (uint32_t level = 0; level <= 1; level++) {
        BELIEVED(edges, 1, INT32_MAX, level);
        STALL(edges, 1, 0x80000000, level);
        BELIEVED(huge, 1, INT32_MAX, level);
        STALL(huge, 1, 0x80000000, level);
    }
    return NULL;
}

TEST(a_step_of_over_2_to_the_26_through_zero_is_a_stall) {
    for (uint32_t over = 0; over <= 1; over++) {
        const uint32_t step = (1ul << 26) + over;
        START(.every_edge = 1);
        SCAN(0, 0);
        SCAN(1, 100);
        CHECK(next_due(&p) == 1ul << 25);
        SCAN(0, 100 + step);
        HOLD(over ? 0 : step, over ? PARTIAL : 0);
    }
    return NULL;
}

TEST(with_no_setting_a_stall_is_over_32_paces) {
    BELIEVED(raw, 1, 32, 0);
    STALL(raw, 1, 33, 0);
    BELIEVED(raw, 10, 320, 0);
    STALL(raw, 10, 321, 0);
    return NULL;
}

TEST(a_max_gap_of_your_own_replaces_the_automatic_one) {
    const dwell_keypad_config tight = {.debounce = 10, .max_gap = 10};
    const dwell_keypad_config loose = {.debounce = 10, .max_gap = 5000};
    BELIEVED(tight, 10, 10, 1);
    STALL(tight, 10, 11, 1);
    BELIEVED(loose, 1, 5000, 1);
    STALL(loose, 1, 5001, 1);
    return NULL;
}

TEST(a_reading_a_window_behind_is_stale_and_one_further_is_a_stall) {
    START(.debounce = 10);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(201);
    SCAN(1, 190);
    SCAN(0, 205);
    OPEN_UNTIL(300);
    HOLD(105, 0);
    STALL(polled, 1, UINT32_MAX - 10, 1);
    STALL(raw, 1, UINT32_MAX, 1);
    return NULL;
}

TEST(a_step_back_does_not_set_the_pace_of_a_loop) {
    START(.debounce = 10);
    OPEN_UNTIL(1000);
    CLOSED_UNTIL(1101);
    SCAN(1, 0);
    SCAN(1, 9000);
    SCAN(0, 9000);
    OPEN_UNTIL(9100);
    HOLD(100, PARTIAL);
    return NULL;
}

TEST(a_press_within_a_window_of_a_stall_is_partial) {
    for (uint32_t after = 9; after <= 10; after++) {
        const uint32_t flags = after == 9 ? PARTIAL : 0;
        START(.debounce = 10, .long_press = 50);
        OPEN_UNTIL(100);
        STALL_UNTIL(1000);
        OPEN_UNTIL(1000 + after);
        CLOSED_UNTIL(1100 + after);
        OPEN_UNTIL(1200);
        EVENTS({0, PRESS, 0, flags}, {0, LONG_PRESS, 50, flags}, {0, RELEASE, 100, flags});
    }
    return NULL;
}

TEST(a_press_within_a_window_of_start_up_is_no_long_press) {
    START(.debounce = 10, .long_press = 50);
    UNTIL(9, 0);
    UNTIL(10, 1);
    UNTIL(100, 3);
    UNTIL(200, 0);
    EVENTS({0, PRESS, 0, AT_START_UP}, {1, PRESS, 0, 0}, {1, LONG_PRESS, 50, 0},
           {0, RELEASE, 91, AT_START_UP}, {1, RELEASE, 90, 0});
    CLOSED_UNTIL(250);
    OPEN_UNTIL(300);
    EVENTS({0, PRESS, 0, 0}, {0, LONG_PRESS, 50, 0}, {0, RELEASE, 50, 0});
    return NULL;
}

TEST(a_blip_sets_a_burst_back_by_four_times_its_length) {
    START(.debounce = 100, .every_edge = 1);
    SCAN(0, 0);
    SCAN(1, 1000);
    SCAN(0, 1090);
    SCAN(1, 1095);
    CHECK(next_due(&p) == 30);
    SCAN(1, 1124);
    NO_EVENT();
    SCAN(1, 1125);
    CHECK(p.count == 1 && held_for(&p, 0) == 125);
    return NULL;
}

TEST(a_burst_of_more_than_16_windows_is_noise) {
    for (uint32_t length = 16ul * 65535; length <= 16ul * 65535 + 1; length++) {
        const bool noise = length % 2;
        START(.debounce = 65535, .every_edge = 1);
        SCAN(0, 0);
        for (uint32_t change = 0; change < 20; change++)
            SCAN(~change & 1, 100000 + change * 54000);
        SCAN(1, 100000 + length);
        SCAN(0, 2000000);
        SCAN(0, 3000000);
        EVENTS({0, PRESS, 0, noise ? PARTIAL : 0},
               {0, RELEASE, noise ? 1900000 - length : 1900000, noise ? PARTIAL : 0});
    }
    return NULL;
}

TEST(a_line_that_changes_at_every_poll_of_a_slow_loop_is_noise) {
    START(.debounce = 10);
    p.period = 160;
    OPEN_UNTIL(1600);
    CLOSED_UNTIL(3200);
    for (uint32_t change = 0; change < 100; change++)
        SCAN(change % 2, p.now);
    OPEN_UNTIL(p.now + 1000);
    HOLD(1600, PARTIAL);
    return NULL;
}

TEST(a_duration_stops_at_its_maximum) {
    START(.debounce = 10, .every_edge = 1);
    SCAN(0, 0);
    for (uint32_t part = 0; part < 80; part++)
        SCAN(1, 100 + (part << 26));
    CHECK(next_due(&p) == 1ul << 25);
    OPEN_UNTIL(p.now + 20);
    HOLD(UINT32_MAX, PARTIAL);
    return NULL;
}

TEST(at_every_edge_a_sleep_of_any_length_is_no_stall) {
    START(.debounce = 10, .max_gap = 100, .every_edge = 1);
    SCAN(0, 0);
    for (uint32_t eighth = 0; eighth < 8; eighth++) {
        p.origin += eighth << 29;
        const uint32_t woken = p.now + 1000;
        SCAN(1, woken);
        SCAN(0, woken + 80);
        SCAN(0, woken + 90);
        HOLD(80, 0);
    }
    return NULL;
}

TEST(next_due_names_each_window_and_the_long_press) {
    START(.debounce = 10, .max_gap = 600, .long_press = 500, .every_edge = 1);
    CHECK(next_due(&p) == 0);
    SCAN(0, 0);
    SCAN(0, 3);
    CHECK(next_due(&p) == 7);
    SCAN(0, 10);
    CHECK(next_due(&p) == NONE);
    SCAN(0x80, 100);
    SCAN(0x82, 104);
    CHECK(next_due(&p) == 6);
    SCAN(0x82, 114);
    CHECK(next_due(&p) == 300);
    SCAN(0x82, 414);
    CHECK(next_due(&p) == 186);
    p.busy = true;
    SCAN(0x82, 604);
    CHECK(next_due(&p) == 0);
    take_events(&p);
    CHECK(next_due(&p) == 300);
    return NULL;
}

TEST(a_burst_of_two_polls_is_no_noise_in_a_slow_loop) {
    START(.debounce = 10);
    p.period = 100;
    SCAN(0, UINT32_MAX - 99); // The loop shows its pace.
    OPEN_UNTIL(200);
    CLOSED_UNTIL(300);
    OPEN_UNTIL(400);
    CLOSED_UNTIL(700);
    OPEN_UNTIL(1000);
    HOLD(500, 0);
    CLOSED_UNTIL(1200);
    for (uint32_t poll = 0; poll < 4; poll++)
        SCAN(poll % 2, p.now);
    CLOSED_UNTIL(1700);
    OPEN_UNTIL(2000);
    HOLD(400, PARTIAL);
    return NULL;
}

TEST(a_dropout_at_the_one_scan_after_a_stall_does_not_hide_the_stall) {
    for (uint32_t step = 10; step <= 11; step++) {
        const uint32_t flags = step == 11 ? PARTIAL : 0;
        START(.debounce = 10);
        OPEN_UNTIL(100);
        SCAN(0, 2000);
        STALL_UNTIL(2000 + step);
        CLOSED_UNTIL(2100);
        OPEN_UNTIL(2200);
        EVENTS({0, PRESS, 0, flags}, {0, RELEASE, 100 - step, flags});
    }
    return NULL;
}
