// What happens to a keypad in the field. Most of these follow bug reports against other libraries.
#include "pad.h"

TEST(keypad_times_a_hold_whose_edges_both_bounce) {
    START(.debounce = 5);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(101);
    OPEN_UNTIL(102);
    CLOSED_UNTIL(300);
    OPEN_UNTIL(301);
    CLOSED_UNTIL(303);
    OPEN_UNTIL(400);
    HOLD(200, 0);
    return NULL;
}

TEST(a_print_in_mid_hold_costs_nothing) {
    START(.debounce = 10);
    UNTIL(50, 0);
    UNTIL(100, 1);
    UNTIL(150, 3);
    UNTIL(166, 1);
    STALL_UNTIL(206);
    UNTIL(550, 1);
    UNTIL(600, 0);
    EVENTS({0, PRESS, 0, 0}, {1, PRESS, 0, 0}, {1, RELEASE, 50, 0}, {0, RELEASE, 500, 0});
    LONGEST(0, 500, 0);
    return NULL;
}

TEST(a_key_that_is_let_go_in_a_stall_keeps_the_time_that_was_seen) {
    START(.debounce = 5);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(1101);
    STALL_UNTIL(5100);
    OPEN_UNTIL(5200);
    HOLD(1000, PARTIAL);
    return NULL;
}

TEST(a_flash_erase_in_mid_hold_costs_only_a_flag) {
    START(.debounce = 5);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(1001);
    STALL_UNTIL(1500);
    CLOSED_UNTIL(3100);
    OPEN_UNTIL(3200);
    HOLD(3000, PARTIAL);
    return NULL;
}

TEST(one_noisy_sample_before_slow_work_is_no_press) {
    START(.debounce = 5);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(101);
    STALL_UNTIL(140);
    OPEN_UNTIL(200);
    NO_EVENT();
    return NULL;
}

TEST(a_loop_that_delays_100_ms_gives_a_true_hold) {
    START(.debounce = 10);
    p.period = 100;
    OPEN_UNTIL(250);
    CLOSED_UNTIL(1250);
    OPEN_UNTIL(2000);
    HOLD(1000, 0);
    return NULL;
}

TEST(a_loop_that_delays_500_ms_gives_a_long_press) {
    START(.debounce = 10, .long_press = 2000);
    p.period = 500;
    OPEN_UNTIL(1250);
    CLOSED_UNTIL(6250);
    OPEN_UNTIL(8000);
    EVENTS({0, PRESS, 0, 0}, {0, LONG_PRESS, 2000, 0}, {0, RELEASE, 5000, 0});
    return NULL;
}

TEST(a_slow_display_that_hides_a_release_makes_no_long_press) {
    START(.debounce = 10, .long_press = 500);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(341);
    STALL_UNTIL(640);
    OPEN_UNTIL(700);
    HOLD(240, PARTIAL);
    return NULL;
}

TEST(a_worn_switch_keeps_its_time) {
    START(.debounce = 10);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(600);
    for (uint32_t time = 600; time < 2100; time++)
        SCAN(time % 8 != 0, time);
    OPEN_UNTIL(2200);
    CHECK(p.count == 2 && p.events[1].duration >= 1980 && p.events[1].duration <= 2000);
    return NULL;
}

TEST(a_key_settles_in_steady_noise) {
    START(.debounce = 40000, .every_edge = 1);
    for (uint32_t time = 0; time < 900000; time += 5000) {
        const uint32_t closed = time >= 205000 && time < 505000;
        SCAN(closed, time);
        if (time % 30000 == 10000) {
            SCAN(!closed, time + 100);
            SCAN(closed, time + 113);
        }
    }
    CHECK(p.count == 2 && p.events[1].duration >= 260000 && p.events[1].duration <= 340000);
    return NULL;
}

TEST(hum_is_no_press) {
    for (uint32_t every_edge = 0; every_edge <= 1; every_edge++) {
        START(.debounce = 20, .long_press = 500, .every_edge = every_edge);
        for (uint32_t time = 0; time < 5000; time++)
            SCAN(time % 20 < 11, time);
        OPEN_UNTIL(5100);
        NO_EVENT();
    }
    return NULL;
}

TEST(a_spike_across_one_coarse_tick_is_no_press) {
    START(.debounce = 1);
    OPEN_UNTIL(100);
    SCAN(1, 99);
    SCAN(1, 100);
    SCAN(0, 100);
    OPEN_UNTIL(200);
    NO_EVENT();
    return NULL;
}

TEST(a_filter_that_charges_at_start_up_is_flagged) {
    START(.debounce = 10, .long_press = 500);
    CLOSED_UNTIL(40);
    OPEN_UNTIL(100);
    EVENTS({0, PRESS, 0, AT_START_UP}, {0, RELEASE, 40, AT_START_UP});
    return NULL;
}

TEST(a_finger_that_stays_through_a_reboot_makes_no_long_press) {
    START(.debounce = 5, .long_press = 500);
    CLOSED_UNTIL(2000);
    OPEN_UNTIL(2100);
    EVENTS({0, PRESS, 0, AT_START_UP}, {0, RELEASE, 2000, AT_START_UP});
    return NULL;
}

TEST(a_key_that_wakes_the_chip_through_a_reset_can_give_a_long_press) {
    START(.debounce = 10, .long_press = 500, .long_press_at_start_up = 1);
    CLOSED_UNTIL(900);
    OPEN_UNTIL(1000);
    EVENTS({0, PRESS, 0, AT_START_UP}, {0, LONG_PRESS, 500, AT_START_UP},
           {0, RELEASE, 900, AT_START_UP});
    return NULL;
}

TEST(a_hold_one_tick_short_is_no_long_press) {
    START(.debounce = 5, .long_press = 500);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(599);
    OPEN_UNTIL(1000);
    HOLD(499, 0);
    CLOSED_UNTIL(1500);
    OPEN_UNTIL(1600);
    EVENTS({0, PRESS, 0, 0}, {0, LONG_PRESS, 500, 0}, {0, RELEASE, 500, 0});
    return NULL;
}

TEST(a_worn_switch_that_closes_again_gives_one_hold) {
    START(.debounce = 30);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(190);
    OPEN_UNTIL(205);
    CLOSED_UNTIL(213);
    OPEN_UNTIL(300);
    HOLD(90, 0);
    return NULL;
}

TEST(a_clock_that_reads_low_in_a_handler_changes_no_hold) {
    START(.debounce = 5000, .every_edge = 1);
    SCAN(0, 0);
    SCAN(1, 10000);
    SCAN(0, 210000);
    SCAN(1, 209150);
    SCAN(0, 210300);
    SCAN(0, 220000);
    HOLD(200000, 0);
    return NULL;
}

TEST(a_late_main_loop_gets_both_holds) {
    START(.debounce = 5, .every_edge = 1);
    p.busy = true;
    SCAN(0, 0);
    SCAN(1, 100);
    SCAN(0, 180);
    SCAN(1, 300);
    SCAN(0, 420);
    SCAN(0, 500);
    EVENTS({0, PRESS, 0, 0}, {0, RELEASE, 80, 0}, {0, PRESS, 0, 0}, {0, RELEASE, 120, 0});
    LONGEST(0, 120, 0);
    return NULL;
}
