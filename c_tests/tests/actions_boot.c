// Rows that only a hold from start-up gives.
#include "hand.h"

enum { POWER, UP, DOWN };
static const program product = {.long_press = 800};

TEST(only_a_hold_from_start_up_gives_a_boot_hold) {
    static const dwell_action rows[] = {{.key = A, .kind = BOOT_HOLD, .held = 2000},
                                        {.key = A, .kind = LONG},
                                        {.key = A},
                                        {.key = B, .kind = BOOT_HOLD}};
    CASE(ROWS(rows), FINGERS({A, 0, 3000}), GIVE({0, BOOT_HOLD, 1, 2000, AT_START_UP}));
    CASE(ROWS(rows), FINGERS({A, 0, 1999}), GIVE_NOTHING);
    CASE(ROWS(rows), FINGERS({A, 100, 3000}), GIVE({1, LONG, 1, 700, 0}));
    CASE(ROWS(rows), FINGERS({B, 0, 700}, {B, 800, 1500}),
         GIVE({3, BOOT_HOLD, 1, 600, AT_START_UP}));
    return NULL;
}

TEST(a_boot_hold_has_lengths_and_repeats_as_a_long_press_does) {
    static const dwell_action rows[] = {{.key = A, .kind = BOOT_HOLD, .held = 1000},
                                        {.key = A, .kind = BOOT_HOLD, .held = 2000, .repeat = 100}};
    CASE(ROWS(rows), FINGERS({A, 0, 1500}), GIVE({0, BOOT_HOLD, 1, 1500, AT_START_UP}));
    CASE(ROWS(rows), FINGERS({A, 0, 2250}),
         GIVE({1, BOOT_HOLD, 1, 2000, AT_START_UP}, {1, REPEAT, 2, 2200, AT_START_UP}));
    return NULL;
}

TEST(two_keys_at_boot_reset_and_the_key_that_switches_on_does_not_switch_off) {
    static const dwell_action rows[] = {
        {.key = POWER, .kind = LONG, .held = 3000},
        {.key = DWELL_BOTH(UP, DOWN), .kind = BOOT_HOLD, .held = 5000}};
    CASE_IN(product, ROWS(rows), FINGERS({POWER, 0, 3500}), GIVE_NOTHING);
    CASE_IN(product, ROWS(rows), FINGERS({POWER, 0, 3500}, {UP, 0, 5500}, {DOWN, 0, 5600}),
            GIVE({1, BOOT_HOLD, 1, 5000, AT_START_UP}));
    CASE_IN(product, ROWS(rows), FINGERS({UP, 0, 5500}, {DOWN, 100, 5600}), GIVE_NOTHING);
    CASE_IN(product, ROWS(rows), FINGERS({UP, 100, 5500}, {DOWN, 100, 5600}), GIVE_NOTHING);
    return NULL;
}

static const dwell_action switches[] = {{.key = A, .kind = PRESS},
                                        {.key = A, .kind = RELEASE},
                                        {.key = B, .kind = PRESS},
                                        {.key = B, .kind = RELEASE},
                                        {.key = DWELL_BOTH(A, B), .kind = BOOT_HOLD, .held = 1000}};

TEST(a_boot_chord_takes_its_keys_when_it_comes) {
    CASE(ROWS(switches), FINGERS({A, 0, 1200}, {B, 0, 1400}, {A, 1500, 1600}),
         GIVE({4, BOOT_HOLD, 1, 1000, AT_START_UP}, {0, PRESS, 1, 1500, 0},
              {1, RELEASE, 1, 1600, 0}));
    return NULL;
}

TEST(the_keys_of_a_boot_chord_that_is_let_go_each_act_alone) {
    CASE(switches + 2, 3, FINGERS({A, 0, 500}, {B, 0, 1400}),
         GIVE({0, PRESS, 1, 500, AT_START_UP}, {1, RELEASE, 1, 1400, AT_START_UP}));
    CASE(switches + 2, 3, FINGERS({A, 0, 1400}, {B, 0, 500}),
         GIVE({0, PRESS, 1, 500, AT_START_UP}, {1, RELEASE, 1, 500, AT_START_UP}));
    static const dwell_action rows[] = {{.key = DWELL_BOTH(A, B), .kind = BOOT_HOLD, .held = 1000},
                                        {.key = B, .kind = BOOT_HOLD, .held = 2000}};
    CASE(ROWS(rows), FINGERS({A, 0, 500}, {B, 0, 2500}),
         GIVE({1, BOOT_HOLD, 1, 2000, AT_START_UP}));
    return NULL;
}

TEST(keys_from_start_up_form_no_other_chord) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS},
                                        {.key = A, .kind = RELEASE},
                                        {.key = DWELL_BOTH(A, B), .kind = LONG},
                                        {.key = DWELL_BOTH(A, B)}};
    CASE(ROWS(rows), FINGERS({A, 0, 1000}, {B, 0, 1200}),
         GIVE({0, PRESS, 1, 0, AT_START_UP}, {1, RELEASE, 1, 1000, AT_START_UP}));
    return NULL;
}

TEST(a_boot_hold_that_can_never_come_is_refused) {
    static const dwell_action good = {.kind = BOOT_HOLD, .held = 900};
    static const dwell_action bad[][2] = {
        {{.key = B}, {.kind = BOOT_HOLD, .taps = 1}},
        {{.key = B}, {.kind = BOOT_HOLD, .fastest = 50}},
        {{.kind = BOOT_HOLD}, {.kind = BOOT_HOLD, .held = 600}},
        {{.kind = BOOT_HOLD, .repeat = 50}, {.kind = BOOT_HOLD, .held = 900}}};
    hand h;
    OK(start(&h, (dwell_keypad_config){.debounce = 10}, &good, 1));
    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK(dwell_gestures_set_actions(&h.g, bad[i], 2) == DWELL_ERROR_CONFIG);
    CHECK(start(&h, (dwell_keypad_config){.long_press_at_start_up = 1}, &good, 1) ==
          DWELL_ERROR_CONFIG);
    OK(dwell_keypad_init(&h.k, &(dwell_keypad_config){.debounce = 10}, h.keys, HAND_KEYS));
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){0}, &h.k));
    CHECK(dwell_gestures_set_actions(&h.g, bad[2], 1) == DWELL_ERROR_CONFIG);
    return NULL;
}
