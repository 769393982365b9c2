// Two keys that act as one, and a finger that only rolls from one to the next.
#include "hand.h"

static const program product = {.long_press = 800};

TEST(a_shift_key_gives_the_shifted_action_alone) {
    static const dwell_action rows[] = {{.key = A},
                                        {.key = B},
                                        {.key = C},
                                        {.key = DWELL_BOTH(A, B)},
                                        {.key = DWELL_BOTH(C, A)},
                                        {.key = A, .kind = LONG, .held = 2000}};
    CASE(ROWS(rows), FINGERS({A, 100, 600}, {B, 350, 430}), GIVE({3, TAP, 1, 430, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 3000}, {B, 350, 430}, {B, 500, 560}, {C, 600, 700}),
         GIVE({3, TAP, 1, 430, 0}, {3, TAP, 1, 560, 0}, {4, TAP, 1, 700, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 900}, {B, 300, 450}, {C, 400, 500}),
         GIVE({3, TAP, 1, 400, 0}, {4, TAP, 1, 500, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 480}, {B, 300, 400}, {C, 450, 550}),
         GIVE({3, TAP, 1, 400, 0}, {2, TAP, 1, 550, 0}));
    return NULL;
}

TEST(a_roll_is_no_chord) {
    static const dwell_action rows[] = {{.key = A}, {.key = B}, {.key = DWELL_BOTH(A, B)}};
    CASE(ROWS(rows), FINGERS({A, 100, 200}, {B, 151, 260}),
         GIVE({0, TAP, 1, 200, 0}, {1, TAP, 1, 260, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 200}, {B, 150, 260}), GIVE({2, TAP, 1, 200, 0}));
    CASE(ROWS(rows), FINGERS({B, 100, 200}, {A, 151, 200}), GIVE({2, TAP, 1, 200, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 1100}, {B, 501, 1200}),
         GIVE({0, TAP, 1, 1100, 0}, {1, TAP, 1, 1200, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 1100}, {B, 500, 1200}), GIVE({2, TAP, 1, 1100, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 130}, {B, 132, 200}),
         GIVE({0, TAP, 1, 130, 0}, {1, TAP, 1, 200, 0}));
    return NULL;
}

TEST(two_keys_can_be_held_together_however_far_apart_they_were_pressed) {
    static const dwell_action rows[] = {{.key = A},
                                        {.key = B},
                                        {.key = A, .kind = LONG},
                                        {.key = B, .kind = LONG},
                                        {.key = DWELL_BOTH(A, B), .kind = LONG, .held = 3000}};
    CASE(ROWS(rows), FINGERS({A, 100, 3400}, {B, 300, 3500}), GIVE({4, LONG, 1, 3300, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 1300}, {B, 300, 1400}), GIVE_NOTHING);
    CASE(ROWS(rows), FINGERS({B, 100, 1400}, {A, 300, 1300}), GIVE_NOTHING);
    return NULL;
}

TEST(a_press_waits_only_for_a_partner) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS},   {.key = A, .kind = RELEASE},
                                        {.key = B, .kind = PRESS},   {.key = C, .kind = PRESS},
                                        {.key = C, .kind = RELEASE}, {.key = DWELL_BOTH(A, B)}};
    CASE(ROWS(rows), FINGERS({C, 100, 500}, {A, 140, 300}),
         GIVE({3, PRESS, 1, 100, 0}, {0, PRESS, 1, 190, 0}, {1, RELEASE, 1, 300, 0},
              {4, RELEASE, 1, 500, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 130}), GIVE({0, PRESS, 1, 130, 0}, {1, RELEASE, 1, 130, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 300}, {C, 120, 200}),
         GIVE({0, PRESS, 1, 120, 0}, {3, PRESS, 1, 120, 0}, {4, RELEASE, 1, 200, 0},
              {1, RELEASE, 1, 300, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 300}, {B, 150, 320}), GIVE({5, TAP, 1, 300, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 500}, {B, 151, 320}),
         GIVE({0, PRESS, 1, 150, 0}, {5, TAP, 1, 320, 0}, {1, RELEASE, 1, 500, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 300}, {B, 280, 400}),
         GIVE({0, PRESS, 1, 150, 0}, {1, RELEASE, 1, 300, 0}, {2, PRESS, 1, 330, 0}));
    return NULL;
}

TEST(a_chord_has_every_kind_of_row) {
    static const dwell_action rows[] = {{.key = DWELL_BOTH(A, B), .kind = PRESS, .repeat = 100},
                                        {.key = DWELL_BOTH(A, B), .kind = RELEASE},
                                        {.key = DWELL_BOTH(C, D)},
                                        {.key = DWELL_BOTH(C, D), .taps = 2},
                                        {.key = C}};
    CASE(ROWS(rows), FINGERS({A, 100, 950}, {B, 120, 1100}),
         GIVE({0, PRESS, 1, 120, 0}, {0, REPEAT, 3, 920, 0}, {1, RELEASE, 1, 950, 0}));
    CASE(ROWS(rows), FINGERS({A, 100, 500}, {B, 300, 400}),
         GIVE({0, PRESS, 1, 400, 0}, {1, RELEASE, 1, 400, 0}));
    CASE(ROWS(rows), FINGERS({C, 100, 200}, {D, 110, 210}, {D, 300, 400}, {C, 320, 410}),
         GIVE({3, TAP, 2, 400, 0}));
    CASE(ROWS(rows), FINGERS({C, 100, 900}, {D, 200, 260}, {D, 400, 460}),
         GIVE({3, TAP, 2, 460, 0}));
    CASE(ROWS(rows), FINGERS({C, 100, 200}, {D, 110, 210}), GIVE({2, TAP, 1, 450, 0}));
    CASE(ROWS(rows), FINGERS({C, 100, 200}, {D, 110, 210}, {C, 300, 350}),
         GIVE({2, TAP, 1, 350, 0}, {4, TAP, 1, 350, 0}));
    return NULL;
}

TEST(a_roll_over_three_keys_is_no_chord) {
    static const dwell_action rows[] = {
        {.key = A}, {.key = B}, {.key = C}, {.key = DWELL_BOTH(A, B)}, {.key = DWELL_BOTH(B, C)}};
    for (uint16_t release = 245; release <= 265; release += 5)
        CASE(ROWS(rows), FINGERS({A, 100, release}, {B, 180, 340}, {C, 250, 420}),
             GIVE({0, TAP, 1, release, 0}, {1, TAP, 1, 340, 0}, {2, TAP, 1, 420, 0}));
    return NULL;
}

TEST(a_third_key_between_its_presses_does_not_break_a_chord) {
    static const dwell_action rows[] = {{.key = A}, {.key = B}, {.key = DWELL_BOTH(A, B)}};
    CASE(ROWS(rows), FINGERS({A, 100, 300}, {C, 115, 180}, {B, 130, 320}),
         GIVE({2, TAP, 1, 300, 0}));
    return NULL;
}

TEST(a_dropout_of_the_first_key_does_not_lose_a_chord) {
    static const dwell_action rows[] = {{.key = A}, {.key = B}, {.key = DWELL_BOTH(A, B)}};
    for (uint16_t press = 126; press <= 326; press += 200) {
        hand h;
        OK(start(&h, (dwell_keypad_config){.debounce = 10}, ROWS(rows)));
        const uint16_t from = (uint16_t)(press - 1), to = (uint16_t)(press + 1);
        PLAY(&h, BY_TIMER, FINGERS({A, 100, from}, {A, to, 600}, {B, press, 500}),
             GIVE({2, TAP, 1, 500, 0}));
    }
    return NULL;
}

TEST(two_keys_that_overlap_twice_as_long_as_the_first_was_alone_are_a_chord) {
    static const dwell_action rows[] = {{.key = A}, {.key = B}, {.key = DWELL_BOTH(A, B)}};
    CASE_IN(product, ROWS(rows), FINGERS({A, 100, 450}, {B, 180, 460}), GIVE({2, TAP, 1, 450, 0}));
    CASE_IN(product, ROWS(rows), FINGERS({B, 100, 345}, {A, 180, 460}), GIVE({2, TAP, 1, 345, 0}));
    CASE_IN(product, ROWS(rows), FINGERS({B, 100, 335}, {A, 180, 460}),
            GIVE({1, TAP, 1, 335, 0}, {0, TAP, 1, 460, 0}));
    return NULL;
}

TEST(a_long_roll_is_no_chord_after_a_press_or_beside_a_long_chord) {
    static const dwell_action thermostat[] = {{.key = A, .kind = PRESS, .repeat = 200},
                                              {.key = B, .kind = PRESS, .repeat = 200},
                                              {.key = DWELL_BOTH(A, B)}};
    static const dwell_action lock[] = {
        {.key = A}, {.key = B}, {.key = DWELL_BOTH(A, B), .kind = LONG, .held = 3000}};
    CASE_IN(product, ROWS(thermostat), FINGERS({A, 100, 400}, {B, 190, 1200}),
            GIVE({0, PRESS, 1, 150, 0}, {1, PRESS, 1, 400, 0}, {1, REPEAT, 2, 1190, 0}));
    CASE_IN(product, ROWS(lock), FINGERS({A, 100, 330}, {B, 170, 400}),
            GIVE({0, TAP, 1, 330, 0}, {1, TAP, 1, 400, 0}));
    return NULL;
}

TEST(a_chords_waiting_tap_comes_before_a_later_tap_of_one_of_its_keys) {
    static const dwell_action rows[] = {{.key = DWELL_BOTH(A, B)},
                                        {.key = DWELL_BOTH(A, B), .taps = 2},
                                        {.key = A},
                                        {.key = A, .taps = 2}};
    CASE(ROWS(rows), FINGERS({A, 100, 200}, {B, 110, 210}, {A, 400, 440}),
         GIVE({0, TAP, 1, 450, 0}, {2, TAP, 1, 690, 0}));
    CASE(rows, 3, FINGERS({A, 100, 200}, {B, 110, 210}, {A, 400, 440}),
         GIVE({0, TAP, 1, 440, 0}, {2, TAP, 1, 440, 0}));
    return NULL;
}

TEST(a_dropout_of_a_shift_key_just_before_its_partner_leaves_makes_no_roll) {
    static const dwell_action rows[] = {{.key = A}, {.key = B}, {.key = DWELL_BOTH(A, B)}};
    hand h;
    dwell_gesture g;
    OK(start(&h, (dwell_keypad_config){.debounce = 10}, ROWS(rows)));
    for (uint32_t time = 0; time < 1000; time++)
        OK(scan_at(&h, levels_at(FINGERS({A, 100, 394}, {A, 396, 600}, {B, 300, 400}), time),
                   time));
    CHECK(dwell_gestures_next(&h.g, &g) == DWELL_OK && g.action == 2);
    CHECK(dwell_gestures_next(&h.g, &g) == DWELL_ERROR_EMPTY);
    return NULL;
}
