// A keypad with its default settings, in loops that redraw, stall and sleep.
#include "pad.h"

#define PRODUCT(...) START(.debounce = 10, .long_press = 500, __VA_ARGS__)

TEST(a_tap_whose_press_starts_a_redraw_is_still_a_tap) {
    PRODUCT();
    OPEN_UNTIL(100);
    CLOSED_UNTIL(111);
    STALL_UNTIL(310);
    OPEN_UNTIL(400);
    HOLD(10, PARTIAL);
    return NULL;
}

TEST(a_small_redraw_inside_a_tap_costs_only_a_flag) {
    PRODUCT();
    OPEN_UNTIL(100);
    CLOSED_UNTIL(111);
    STALL_UNTIL(210);
    CLOSED_UNTIL(250);
    OPEN_UNTIL(300);
    HOLD(150, PARTIAL);
    return NULL;
}

// Key 0 is closed from 100 to 110. Then come a stall, and scans that find it closed for `rest`.
static const char *around_stall(dwell_keypad_config config, uint32_t stall, uint32_t rest,
                                uint32_t duration) {
    START(.debounce = config.debounce, .long_press = config.long_press, .max_gap = config.max_gap);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(111);
    STALL_UNTIL(110 + stall);
    CLOSED_UNTIL(110 + stall + rest);
    OPEN_UNTIL(200 + stall + rest);
    const bool is_long = config.long_press && duration >= config.long_press;
    CHECK(p.count == 2u + is_long && p.events[1].kind == (is_long ? LONG_PRESS : RELEASE));
    LONGEST(0, duration, PARTIAL);
    return NULL;
}

static const dwell_keypad_config product = {.debounce = 10, .long_press = 500};

TEST(a_slow_screen_inside_a_long_press_is_added_back) {
    return around_stall(product, 800, 590, 1400);
}

TEST(a_stall_is_added_back_after_half_a_long_press_or_32_windows) {
    const dwell_keypad_config no_long_press = {.debounce = 10}, no_debounce = {.long_press = 500};
    TRY(around_stall(product, 800, 250, 260));
    TRY(around_stall(product, 800, 251, 1061));
    TRY(around_stall(no_debounce, 800, 250, 260));
    TRY(around_stall(no_debounce, 800, 251, 1061));
    TRY(around_stall(no_long_press, 800, 320, 330));
    TRY(around_stall(no_long_press, 800, 321, 1131));
    return NULL;
}

TEST(a_stall_of_over_8_waits_or_over_your_own_max_gap_is_never_added_back) {
    const dwell_keypad_config limited = {.debounce = 10, .long_press = 500, .max_gap = 100};
    TRY(around_stall(product, 2000, 300, 2310));
    TRY(around_stall(product, 2001, 300, 310));
    TRY(around_stall(limited, 101, 300, 310));
    return NULL;
}

TEST(two_taps_around_a_stall_make_no_long_press) {
    PRODUCT();
    OPEN_UNTIL(100);
    CLOSED_UNTIL(221);
    STALL_UNTIL(520);
    CLOSED_UNTIL(620);
    OPEN_UNTIL(1000);
    HOLD(220, PARTIAL);
    return NULL;
}

TEST(two_taps_around_two_stalls_make_no_long_press) {
    START(.debounce = 10, .long_press = 1000);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(151);
    SCAN(1, 2150);
    STALL_UNTIL(2240);
    CLOSED_UNTIL(2250);
    OPEN_UNTIL(2400);
    CHECK(p.count == 2 && p.events[1].duration < 1000 && p.events[1].flags == PARTIAL);
    return NULL;
}

TEST(only_a_key_that_was_closed_on_both_sides_gets_a_stall_back) {
    START(.debounce = 10);
    OPEN_UNTIL(100);
    UNTIL(201, 1);
    STALL_UNTIL(1000);
    UNTIL(1500, 3);
    OPEN_UNTIL(1600);
    EVENTS({0, PRESS, 0, 0}, {1, PRESS, 0, PARTIAL}, {0, RELEASE, 1400, PARTIAL},
           {1, RELEASE, 500, PARTIAL});
    return NULL;
}

TEST(a_noisy_sample_before_a_stall_does_not_earn_a_press_that_stall) {
    START(.debounce = 10);
    OPEN_UNTIL(100);
    SCAN(1, 100);
    STALL_UNTIL(1000);
    CLOSED_UNTIL(1500);
    OPEN_UNTIL(1600);
    EVENTS({0, PRESS, 0, PARTIAL}, {0, RELEASE, 500, PARTIAL});
    return NULL;
}

// Scans at steps of `a` and `b` in turn, until well after key 0 was closed from `from` to `to`.
static dwell_status alternate(pad *p, uint32_t a, uint32_t b, uint32_t from, uint32_t to) {
    dwell_status status = DWELL_OK;
    for (uint32_t time = 0, turn = 0; time < to + 2000; time += turn++ % 2 ? b : a)
        status |= scan_at(p, from <= time && time < to, time);
    return status;
}

TEST(a_loop_that_scans_twice_and_sleeps_gives_its_holds) {
    PRODUCT();
    OK(alternate(&p, 1, 500, 5000, 8000));
    EVENTS({0, PRESS, 0, PARTIAL}, {0, LONG_PRESS, 503, PARTIAL}, {0, RELEASE, 1506, PARTIAL});
    return NULL;
}

TEST(a_screen_that_redraws_all_the_time_hides_no_long_press) {
    PRODUCT();
    OK(alternate(&p, 1, 400, 1000, 6000));
    EVENTS({0, PRESS, 0, PARTIAL}, {0, LONG_PRESS, 804, PARTIAL}, {0, RELEASE, 3612, PARTIAL});
    return NULL;
}

TEST(a_key_settles_though_every_step_is_above_max_gap) {
    PRODUCT(.max_gap = 100);
    OK(alternate(&p, 101, 101, 1000, 2000));
    EVENTS({0, PRESS, 0, PARTIAL}, {0, RELEASE, 0, PARTIAL});
    return NULL;
}

TEST(a_key_that_is_closed_at_two_scans_far_apart_gives_a_hold) {
    PRODUCT();
    OPEN_UNTIL(100);
    SCAN(1, 100);
    SCAN(1, 500);
    OPEN_UNTIL(600);
    EVENTS({0, PRESS, 0, PARTIAL}, {0, RELEASE, 1, PARTIAL});
    return NULL;
}

TEST(one_stall_does_not_excuse_the_next) {
    PRODUCT();
    OPEN_UNTIL(100);
    CLOSED_UNTIL(201);
    SCAN(1, 5200);
    SCAN(1, 10200);
    OPEN_UNTIL(10300);
    HOLD(101, PARTIAL);
    return NULL;
}

TEST(with_no_debounce_a_stall_that_hides_a_release_adds_no_time) {
    for (uint32_t long_press = 0; long_press <= 500; long_press += 500) {
        // The key is open after the stall, or is in the middle of its next tap.
        for (uint32_t rest = 0; rest <= 40; rest += 40) {
            START(.long_press = long_press);
            OPEN_UNTIL(100);
            CLOSED_UNTIL(151);
            STALL_UNTIL(60150);
            CLOSED_UNTIL(60150 + rest);
            OPEN_UNTIL(60300);
            HOLD(50 + rest, PARTIAL);
        }
    }
    return NULL;
}

TEST(with_no_setting_at_all_a_print_in_mid_hold_costs_only_a_flag) {
    START(.debounce = 0);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(101);
    STALL_UNTIL(160);
    CLOSED_UNTIL(170);
    STALL_UNTIL(210);
    CLOSED_UNTIL(400);
    OPEN_UNTIL(500);
    HOLD(300, PARTIAL);
    return NULL;
}

TEST(a_stall_after_a_step_back_counts_once_at_most) {
    START(.debounce = 0);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(200);
    p.origin -= 50;
    CLOSED_UNTIL(210);
    STALL_UNTIL(1009);
    CLOSED_UNTIL(3000);
    OPEN_UNTIL(3100);
    HOLD(2899, PARTIAL); // Only the step in which the clock went back is missing.
    return NULL;
}

TEST(a_clock_that_is_reset_in_a_hold_adds_no_time) {
    for (uint32_t every_edge = 0; every_edge <= 1; every_edge++) {
        START(.debounce = 10 * every_edge, .long_press = 500, .every_edge = every_edge);
        p.origin = 0;
        SCAN(0, 2999999980u);
        SCAN(0, 2999999990u);
        SCAN(1, 3000000000u);
        SCAN(1, 3000000050u);
        SCAN(0, 30);
        OPEN_UNTIL(100);
        HOLD(50, PARTIAL);
    }
    return NULL;
}

TEST(a_torn_reading_costs_a_hold_only_a_flag) {
    const uint32_t errors[] = {1000, UINT32_MAX - 999, 65536};
    for (size_t i = 0; i < COUNT(errors); i++) {
        PRODUCT();
        OPEN_UNTIL(100);
        CLOSED_UNTIL(200);
        SCAN(1, 200 + errors[i]);
        STALL_UNTIL(201);
        CLOSED_UNTIL(500); // This is long enough for a real stall to be added back.
        OPEN_UNTIL(600);
        HOLD(398, PARTIAL);
    }
    return NULL;
}

TEST(at_every_edge_a_long_hold_needs_no_scan) {
    START(.debounce = 10000, .long_press = 500000, .every_edge = 1);
    SCAN(0, 0);
    SCAN(1, 100000);
    SCAN(0, 70100000);
    SCAN(0, 70110000);
    EVENTS({0, PRESS, 0, 0}, {0, LONG_PRESS, 500000, 0}, {0, RELEASE, 70000000, 0});
    return NULL;
}

// Finds these levels at `from`, and then scans only when next_due says, until `to`.
static uint32_t doze(pad *p, uint32_t levels, uint32_t from, uint32_t to) {
    uint32_t scans = 0;
    for (uint32_t time = from; scan_at(p, levels, time) == DWELL_OK; time += next_due(p))
        if (scans++, next_due(p) >= to - time)
            break;
    return scans;
}

TEST(a_poller_that_sleeps_by_next_due_gets_the_whole_hold) {
    const dwell_keypad_config configs[] = {product, {.debounce = 10}, {.long_press = 500}, {0}};
    for (size_t i = 0; i < COUNT(configs); i++) {
        START(.debounce = configs[i].debounce, .long_press = configs[i].long_press);
        doze(&p, 0, 0, 1000);
        CHECK(doze(&p, 1, 1000, 1150) < 10);
        doze(&p, 0, 1150, 2000);
        CHECK(p.count == 2 && p.events[1].duration == 150 && next_due(&p) == NONE);
    }
    return NULL;
}

TEST(next_due_finds_the_last_edge_of_a_bounce_whose_interrupt_was_lost) {
    PRODUCT(.every_edge = 1);
    doze(&p, 0, 0, 100);
    doze(&p, 1, 100, 300);
    SCAN(0, 300);
    SCAN(1, 300); // The line opens again, and nothing says so.
    doze(&p, 0, 300 + next_due(&p), 1000);
    HOLD(210, 0);
    return NULL;
}

TEST(a_stale_reading_does_not_wake_a_sleeper_again_and_again) {
    PRODUCT(.every_edge = 1);
    SCAN(0, 0);
    SCAN(1, 50);
    SCAN(0, 100);
    SCAN(0, 109);
    CHECK(doze(&p, 0, 99, 1000) == 2);
    HOLD(50, 0);
    return NULL;
}
