// What each kind of row gives, and when. Several cases follow reports against other libraries.
#include "hand.h"

TEST(a_relay_key_does_not_wait_for_another_keys_double_click) {
    static const dwell_action rows[] = {{.key = A}, {.key = B}, {.key = B, .taps = 2}};
    CASE(ROWS(rows),
         FINGERS({A, 100, 150}, {A, 200, 250}, {A, 300, 350}, {A, 400, 450}, {A, 500, 550},
                 {A, 600, 650}),
         GIVE({0, TAP, 1, 150, 0}, {0, TAP, 1, 250, 0}, {0, TAP, 1, 350, 0}, {0, TAP, 1, 450, 0},
              {0, TAP, 1, 550, 0}, {0, TAP, 1, 650, 0}));
    CASE(ROWS(rows), FINGERS({B, 100, 150}), GIVE({1, TAP, 1, 400, 0}));
    CASE(ROWS(rows), FINGERS({B, 100, 150}, {B, 400, 450}), GIVE({2, TAP, 2, 450, 0}));
    CASE(ROWS(rows), FINGERS({B, 100, 150}, {A, 200, 250}),
         GIVE({1, TAP, 1, 200, 0}, {0, TAP, 1, 250, 0}));
    return NULL;
}

TEST(a_count_with_no_row_goes_to_the_row_for_one_tap) {
    static const dwell_action rows[] = {{.key = A}, {.key = A, .taps = 3}, {.key = B, .taps = 2}};
    CASE(ROWS(rows), FINGERS({A, 100, 150}, {A, 200, 250}), GIVE({0, TAP, 2, 500, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 150}, {A, 200, 250}, {A, 300, 350}),
         GIVE({1, TAP, 3, 350, 0}));
    CASE(ROWS(rows), FINGERS({B, 100, 150}), GIVE_NOTHING);
    CASE(ROWS(rows), FINGERS({A, 100, 2000}), GIVE({0, TAP, 1, 2250, 0}));
    return NULL;
}

TEST(a_tap_toggles_a_hold_brightens_and_a_tap_then_a_hold_dims) {
    static const dwell_action rows[] = {{.key = A},
                                        {.key = A, .kind = LONG, .repeat = 100},
                                        {.key = A, .kind = LONG, .taps = 1, .repeat = 100},
                                        {.key = B}};
    CASE(ROWS(rows), FINGERS({A, 100, 180}), GIVE({0, TAP, 1, 430, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 950}), GIVE({1, LONG, 1, 700, 0}, {1, REPEAT, 2, 900, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 180}, {A, 300, 1150}),
         GIVE({2, LONG, 1, 900, 0}, {2, REPEAT, 2, 1100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 180}, {A, 300, 1150}, {B, 400, 450}),
         GIVE({3, TAP, 1, 450, 0}, {2, LONG, 1, 900, 0}, {2, REPEAT, 2, 1100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 180}, {A, 300, 500}, {B, 400, 450}),
         GIVE({3, TAP, 1, 450, 0}, {0, TAP, 2, 500, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 150}, {A, 200, 250}, {A, 300, 950}),
         GIVE({0, TAP, 2, 250, 0}, {1, LONG, 1, 900, 0}));
    return NULL;
}

TEST(a_tap_then_a_hold_that_is_too_short_is_a_tap_and_a_plain_hold) {
    static const dwell_action rows[] = {
        {.key = A}, {.key = A, .kind = LONG}, {.key = A, .kind = LONG, .taps = 1, .held = 2000}};
    CASE(ROWS(rows), FINGERS({A, 100, 180}, {A, 300, 1300}),
         GIVE({0, TAP, 1, 1300, 0}, {1, LONG, 1, 1300, 0}));
    return NULL;
}

TEST(a_tap_that_comes_at_the_end_of_the_next_hold_does_not_get_that_holds_duration) {
    static const dwell_action rows[] = {{.key = A},
                                        {.key = A, .kind = LONG, .taps = 1, .held = 2000}};
    hand h;
    dwell_gesture g;
    OK(start(&h, (dwell_keypad_config){.debounce = 10}, ROWS(rows)));
    for (uint32_t time = 0; time < 1400; time++)
        OK(scan_at(&h, levels_at(FINGERS({A, 100, 180}, {A, 300, 1300}), time), time));
    CHECK(dwell_gestures_next(&h.g, &g) == DWELL_OK && g.kind == TAP && g.duration == 0);
    return NULL;
}

TEST(a_release_can_ask_for_a_long_hold) {
    static const dwell_action rows[] = {{.key = A, .kind = RELEASE, .held = 2000}, {.key = A}};
    CASE(ROWS(rows), FINGERS({A, 100, 2100}), GIVE({0, RELEASE, 1, 2100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 2099}), GIVE_NOTHING);
    CASE(ROWS(rows), FINGERS({A, 100, 699}), GIVE({1, TAP, 1, 699, 0}));
    return NULL;
}

TEST(a_hold_gives_one_of_its_lengths) {
    static const dwell_action rows[] = {{.key = A, .kind = LONG, .held = 3000},
                                        {.key = A, .kind = LONG, .held = 10000},
                                        {.key = A, .kind = LONG, .held = 6000}};
    CASE(ROWS(rows), FINGERS({A, 100, 4100}), GIVE({0, LONG, 1, 4100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 7100}), GIVE({2, LONG, 1, 7100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 12100}), GIVE({1, LONG, 1, 10100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 3099}), GIVE_NOTHING);
    return NULL;
}

TEST(a_latching_switch_gives_each_flip) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS}, {.key = A, .kind = RELEASE}};
    CASE(ROWS(rows), FINGERS({A, 100, 200}, {A, 300, 3000}, {A, 3050, 3100}),
         GIVE({0, PRESS, 1, 100, 0}, {1, RELEASE, 1, 200, 0}, {0, PRESS, 1, 300, 0},
              {1, RELEASE, 1, 3000, 0}, {0, PRESS, 1, 3050, 0}, {1, RELEASE, 1, 3100, 0}));
    return NULL;
}

TEST(repeats_come_an_eighth_sooner_each_time) {
    static const dwell_action rows[] = {
        {.key = A, .kind = PRESS, .held = 300, .repeat = 160, .fastest = 110}};
    // They are due at 300, 460, 600, 722, 832 and 942 ticks of the hold.
    CASE(ROWS(rows), FINGERS({A, 100, 399}), GIVE({0, PRESS, 1, 100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 821}), GIVE({0, PRESS, 1, 100, 0}, {0, REPEAT, 3, 700, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 1050}), GIVE({0, PRESS, 1, 100, 0}, {0, REPEAT, 6, 1042, 0}));
    return NULL;
}

TEST(another_key_does_not_end_a_long_hold) {
    static const dwell_action rows[] = {{.key = A, .kind = LONG, .held = 10000}, {.key = B}};
    CASE(ROWS(rows), FINGERS({A, 100, 11100}, {B, 5000, 5050}),
         GIVE({1, TAP, 1, 5050, 0}, {0, LONG, 1, 10100, 0}));
    return NULL;
}

TEST(a_hold_from_start_up_gives_only_its_press_and_release) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS, .repeat = 100},
                                        {.key = A, .kind = RELEASE},
                                        {.key = A, .kind = LONG},
                                        {.key = A},
                                        {.key = DWELL_BOTH(A, B)},
                                        {.key = B},
                                        {.key = C, .kind = RELEASE, .held = 100}};
    CASE(ROWS(rows), FINGERS({A, 0, 2000}, {C, 0, 2000}, {B, 30, 90}),
         GIVE({0, PRESS, 1, 0, AT_START_UP}, {5, TAP, 1, 90, 0},
              {1, RELEASE, 1, 2000, AT_START_UP}));
    return NULL;
}

TEST(a_key_counts_its_taps_though_another_was_pressed_at_the_same_moment) {
    static const dwell_action rows[] = {{.key = B}, {.key = B, .taps = 2}};
    CASE(ROWS(rows), FINGERS({A, 100, 900}, {B, 100, 180}, {B, 260, 340}),
         GIVE({1, TAP, 2, 340, 0}));
    CASE(ROWS(rows), FINGERS({C, 100, 900}, {B, 100, 180}, {B, 260, 340}),
         GIVE({1, TAP, 2, 340, 0}));
    return NULL;
}
