// Keys that are in use at once: each acts for itself, and typing still keeps its order.
#include "hand.h"

static const program product = {.long_press = 800};
static const dwell_action doubles[] = {
    {.key = A}, {.key = A, .taps = 2}, {.key = B}, {.key = B, .taps = 2}, {.key = C}};

TEST(two_switches_that_are_tapped_together_each_count_their_taps) {
    CASE_IN(product, ROWS(doubles),
            FINGERS({A, 100, 190}, {B, 110, 200}, {A, 320, 410}, {B, 330, 420}),
            GIVE({1, TAP, 2, 410, 0}, {3, TAP, 2, 420, 0}));
    return NULL;
}

TEST(two_dimmers_both_repeat) {
    static const dwell_action rows[] = {{.key = A, .kind = LONG, .repeat = 150},
                                        {.key = B, .kind = LONG, .repeat = 150}};
    // One late scan gives the same, but may give all of one key's before the other's.
    for (uint32_t sleeps = 0; sleeps <= 1; sleeps++) {
        const dwell_keypad_config config = {
            .debounce = 10, .long_press = 800, .every_edge = sleeps};
        hand h;
        OK(start(&h, config, ROWS(rows)));
        PLAY(&h, sleeps ? ASLEEP : BY_TIMER, FINGERS({A, 100, 1700}, {B, 120, 1700}),
             GIVE({0, LONG, 1, 900, 0}, {1, LONG, 1, 920, 0}, {0, REPEAT, 5, 1650, 0},
                  {1, REPEAT, 5, 1670, 0}));
    }
    return NULL;
}

TEST(a_key_that_is_brushed_does_not_stop_anothers_progress) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS, .held = 1000, .repeat = 1000},
                                        {.key = A, .kind = LONG, .held = 3000}};
    CASE_IN(product, ROWS(rows), FINGERS({A, 100, 3050}, {D, 1500, 1560}),
            GIVE({0, PRESS, 1, 100, 0}, {0, REPEAT, 2, 2100, 0}));
    CASE_IN(product, ROWS(rows), FINGERS({A, 100, 3500}, {D, 1500, 1560}),
            GIVE({0, PRESS, 1, 100, 0}, {0, REPEAT, 3, 3100, 0}, {1, LONG, 1, 3100, 0}));
    return NULL;
}

TEST(two_keys_that_repeat_leave_room_for_a_third) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS, .held = 20, .repeat = 100},
                                        {.key = B, .kind = PRESS, .held = 20, .repeat = 100},
                                        {.key = C}};
    const program busy = {.long_press = 800, .busy_until = 1800};
    CASE_IN(busy, ROWS(rows), FINGERS({A, 100, 1700}, {B, 150, 1750}, {C, 1600, 1660}),
            GIVE({0, PRESS, 1, 1800, 0}, {0, REPEAT, 16, 1800, 0}, {1, PRESS, 1, 1800, 0},
                 {1, REPEAT, 16, 1800, 0}, {2, TAP, 1, 1800, 0}));
    return NULL;
}

TEST(a_tap_that_could_be_a_double_comes_before_the_next_keys) {
    CASE_IN(product, doubles, 3, FINGERS({A, 100, 200}, {B, 170, 280}),
            GIVE({0, TAP, 1, 200, 0}, {2, TAP, 1, 280, 0}));
    CASE_IN(product, doubles, 3, FINGERS({A, 100, 200}, {B, 130, 280}),
            GIVE({0, TAP, 1, 280, 0}, {2, TAP, 1, 280, 0}));
    return NULL;
}

TEST(two_taps_that_both_wait_come_in_the_order_of_their_releases) {
    CASE(ROWS(doubles), FINGERS({B, 100, 200}, {A, 130, 260}),
         GIVE({2, TAP, 1, 450, 0}, {0, TAP, 1, 510, 0}));
    CASE(ROWS(doubles), FINGERS({A, 100, 200}, {B, 130, 260}),
         GIVE({0, TAP, 1, 450, 0}, {2, TAP, 1, 510, 0}));
    CASE(ROWS(doubles), FINGERS({B, 100, 200}, {A, 130, 260}, {C, 300, 380}),
         GIVE({2, TAP, 1, 300, 0}, {0, TAP, 1, 300, 0}, {4, TAP, 1, 380, 0}));
    return NULL;
}

TEST(a_tap_whose_pause_is_over_comes_before_a_later_tap_that_the_same_scan_ends) {
    CASE(ROWS(doubles), FINGERS({B, 100, 150}, {A, 110, 300}, {C, 320, 500}),
         GIVE({2, TAP, 1, 320, 0}, {0, TAP, 1, 320, 0}, {4, TAP, 1, 500, 0}));
    return NULL;
}

TEST(a_run_whose_key_is_down_when_another_is_pressed_ends_at_its_release) {
    static const dwell_action rows[] = {{.key = A}, {.key = A, .taps = 3}};
    CASE(ROWS(rows), FINGERS({A, 100, 180}, {A, 260, 400}, {B, 350, 900}, {A, 480, 560}),
         GIVE({0, TAP, 2, 400, 0}, {0, TAP, 1, 810, 0}));
    return NULL;
}

TEST(each_of_32_keys_that_go_down_at_once_gives_its_press_and_its_release) {
    enum { KEYS = 32 };
    dwell_action rows[2 * KEYS];
    for (uint16_t row = 0; row < COUNT(rows); row++)
        rows[row] = (dwell_action){.key = row / 2u, .kind = row % 2 ? RELEASE : PRESS};
    dwell_keypad k;
    dwell_keypad_key keys[KEYS];
    dwell_gestures gestures;
    OK(dwell_keypad_init(&k, &(dwell_keypad_config){.debounce = 10}, keys, KEYS));
    OK(dwell_gestures_init(&gestures, &(dwell_gestures_config){0}, &k));
    OK(dwell_gestures_set_actions(&gestures, ROWS(rows)));
    uint32_t taken = 0;
    for (uint32_t now = 0; now < 300; now++) {
        const uint32_t levels = now >= 100 && now < 200 ? UINT32_MAX : 0;
        OK(dwell_gestures_scan(&gestures, &levels, 1, now));
        for (dwell_gesture g; dwell_gestures_next(&gestures, &g) == DWELL_OK; taken++)
            CHECK(g.key == taken % KEYS && g.action == 2 * g.key + taken / KEYS);
    }
    CHECK(taken == COUNT(rows));
    return NULL;
}

TEST(a_tap_that_waits_in_a_row_at_rest_comes_while_another_row_is_busy) {
    static const dwell_action rows[] = {
        {.key = 13}, {.key = 13, .taps = 2}, {.key = 1, .kind = LONG}};
    hand h;
    dwell_gesture g;
    OK(start(&h, (dwell_keypad_config){.columns = 4, .debounce = 10}, ROWS(rows)));
    for (uint32_t now = 0; now < 800; now++) {
        const uint32_t levels[4] = {now >= 100 ? 2u : 0u, 0, 0, now >= 200 && now < 280 ? 2u : 0u};
        OK(dwell_gestures_scan(&h.g, levels, 4, now));
        if (now == 550 || now == 720)
            CHECK(dwell_gestures_next(&h.g, &g) == DWELL_OK && g.action == (now == 550 ? 0 : 2));
    }
    return NULL;
}
