// What keys give with no table, each at its exact bound.
#include "hand.h"

#define BOTH(a, b) (16 * (a) + (b))

TEST(taps_are_counted_until_a_pause_is_over_multi_tap) {
    CASE(NO_TABLE, FINGERS({A, 100, 180}, {A, 430, 500}, {A, 550, 610}, {A, 861, 1460}),
         GIVE({A, TAP, 3, 860, 0}, {A, TAP, 1, 1710, 0}));
    return NULL;
}

TEST(another_key_or_a_long_press_ends_a_run_of_taps) {
    CASE(NO_TABLE, FINGERS({B, 100, 180}, {A, 230, 300}, {B, 350, 410}, {B, 460, 1060}),
         GIVE({B, TAP, 1, 230, 0}, {A, TAP, 1, 350, 0}, {B, TAP, 1, 1060, 0},
              {B, LONG, 1, 1060, 0}));
    return NULL;
}

TEST(repeats_add_up_and_each_key_repeats_for_itself) {
    CASE(NO_TABLE, FINGERS({A, 100, 1099}, {A, 1150, 2151}),
         GIVE({A, LONG, 1, 700, 0}, {A, REPEAT, 3, 1000, 0}, {A, LONG, 1, 1750, 0},
              {A, REPEAT, 4, 2150, 0}));
    CASE(NO_TABLE, FINGERS({A, 100, 2650}, {B, 950, 1700}),
         GIVE({A, LONG, 1, 700, 0}, {A, REPEAT, 19, 2600, 0}, {B, LONG, 1, 1550, 0},
              {B, REPEAT, 1, 1650, 0}));
    return NULL;
}

TEST(two_presses_within_chord_of_each_other_act_as_one) {
    CASE(NO_TABLE, FINGERS({D, 100, 250}, {B, 150, 1150}), GIVE({BOTH(B, D), TAP, 1, 250, 0}));
    CASE(NO_TABLE, FINGERS({C, 100, 251}, {A, 151, 271}),
         GIVE({C, TAP, 1, 251, 0}, {A, TAP, 1, 521, 0}));
    CASE(NO_TABLE, FINGERS({D, 100, 1450}, {B, 102, 952}),
         GIVE({BOTH(B, D), LONG, 1, 702, 0}, {BOTH(B, D), REPEAT, 2, 902, 0}));
    return NULL;
}

TEST(two_quick_taps_that_never_overlap_are_no_chord) {
    CASE(NO_TABLE, FINGERS({B, 100, 130}, {A, 132, 192}),
         GIVE({B, TAP, 1, 132, 0}, {A, TAP, 1, 442, 0}));
    return NULL;
}

TEST(a_chord_is_long_only_if_both_of_its_keys_are) {
    CASE(NO_TABLE, FINGERS({B, 100, 1500}, {C, 120, 719}), GIVE({BOTH(B, C), TAP, 1, 719, 0}));
    return NULL;
}

TEST(a_third_key_does_not_dissolve_a_chord) {
    CASE(NO_TABLE, FINGERS({B, 100, 790}, {C, 115, 790}, {A, 130, 190}),
         GIVE({A, TAP, 1, 440, 0}, {BOTH(B, C), LONG, 1, 715, 0}));
    return NULL;
}

TEST(a_key_that_was_down_at_start_up_gives_no_gesture) {
    CASE(NO_TABLE, FINGERS({A, 0, 990}, {B, 30, 90}), GIVE({B, TAP, 1, 340, 0}));
    return NULL;
}

static const dwell_keypad_config polled = {.debounce = 10};

// Takes a gesture, and checks all but its duration.
static bool gave(hand *h, uint32_t key, uint32_t kind, uint32_t count, uint32_t flags) {
    dwell_gesture g;
    return dwell_gestures_next(&h->g, &g) == DWELL_OK && g.key == key && g.kind == kind &&
           g.with_key == DWELL_NO_KEY && g.count == count && g.flags == flags &&
           g.action == DWELL_NO_ACTION;
}
#define GAVE(...) CHECK(gave(&h, __VA_ARGS__))
#define NO_MORE() CHECK(dwell_gestures_next(&h.g, &(dwell_gesture){0}) == DWELL_ERROR_EMPTY)

TEST(with_no_settings_there_are_only_single_taps_and_long_presses) {
    hand h;
    OK(start(&h, polled, NO_TABLE));
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){0}, &h.k));
    PLAY(&h, BY_TIMER, FINGERS({A, 100, 180}, {A, 200, 240}, {B, 200, 1140}),
         GIVE({A, TAP, 1, 180, 0}, {A, TAP, 1, 240, 0}, {B, LONG, 1, 800, 0}));
    return NULL;
}

TEST(a_gesture_has_the_duration_of_its_latest_hold) {
    hand h;
    dwell_gesture g;
    OK(start(&h, polled, NO_TABLE));
    const finger fingers[] = {
        {A, 100, 180}, {A, 300, 360}, {A, 400, 1150}, {B, 1200, 1400}, {C, 1230, 1500}};
    for (uint32_t time = 0; time < 2000; time++)
        OK(scan_at(&h, levels_at(ROWS(fingers), time), time));
    const uint32_t durations[] = {60, 600, 700, 170};
    for (size_t i = 0; i < COUNT(durations); i++)
        CHECK(dwell_gestures_next(&h.g, &g) == DWELL_OK && g.duration == durations[i]);
    return NULL;
}

TEST(a_roll_that_one_scan_finds_keeps_its_order) {
    hand h;
    OK(start(&h, polled, NO_TABLE));
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){.multi_tap = 250}, &h.k));
    for (uint32_t time = 0; time < 1000; time += 40)
        OK(scan_at(&h, levels_at(FINGERS({B, 105, 200}, {A, 115, 330}), time), time));
    GAVE(B, TAP, 1, 0);
    GAVE(A, TAP, 1, 0);
    return NULL;
}

TEST(the_press_that_wakes_the_chip_can_be_a_tap) {
    hand h;
    OK(start(&h, (dwell_keypad_config){.debounce = 10, .long_press_at_start_up = 1}, NO_TABLE));
    PLAY(&h, BY_TIMER, FINGERS({A, 0, 60}, {A, 200, 280}), GIVE({A, TAP, 2, 530, AT_START_UP}));
    return NULL;
}

TEST(a_clock_that_steps_back_invents_no_chord) {
    for (uint32_t fault = 120; fault <= 290; fault += 10) {
        hand h;
        OK(start(&h, polled, NO_TABLE));
        for (uint32_t time = 0; time < 1000; time++)
            OK(scan_at(&h, levels_at(FINGERS({A, 100, 550}, {B, 300, 400}), time),
                       time - (time < fault ? 0 : 180)));
        GAVE(B, TAP, 1, 0);
        GAVE(A, TAP, 1, PARTIAL);
    }
    return NULL;
}

TEST(a_clock_that_is_reset_between_two_taps_flags_them) {
    for (uint32_t every_edge = 0; every_edge <= 1; every_edge++) {
        hand h;
        OK(start(&h, (dwell_keypad_config){.debounce = 10, .every_edge = every_edge}, NO_TABLE));
        for (uint32_t time = 0; time < 1000; time++)
            OK(scan_at(&h, levels_at(FINGERS({A, 100, 180}, {A, 300, 380}), time),
                       time + (time < 240 ? 50000 : 16)));
        GAVE(A, TAP, 1, PARTIAL);
        GAVE(A, TAP, 1, 0);
    }
    return NULL;
}

// Key A is held from 100, and each gesture starts some work. It adds up the repeats.
static const char *work_after_each(uint32_t work, uint32_t release, uint32_t *repeats) {
    hand h;
    OK(start(&h, polled, NO_TABLE));
    *repeats = 0;
    for (uint32_t time = 0; time < 4000; time++) {
        OK(scan_at(&h, time >= 100 && time < release, time));
        for (dwell_gesture g; dwell_gestures_next(&h.g, &g) == DWELL_OK; time += work) {
            CHECK(g.count > 0);
            *repeats += g.kind == REPEAT ? g.count : 0;
        }
    }
    return NULL;
}

TEST(a_loop_that_redraws_gets_no_repeat_after_the_finger_has_left) {
    uint32_t repeats;
    for (uint32_t release = 1000; release < 2400; release += 70) {
        TRY(work_after_each(200, release, &repeats));
        CHECK(repeats <= (release - 700) / 100 && (repeats > 0 || release < 1400));
    }
    TRY(work_after_each(600, 1200, &repeats));
    CHECK(repeats == 0);
    return NULL;
}

// On a board, a scan that counted these one by one would outlast the tests' time limit.
TEST(a_scan_counts_any_number_of_repeats_at_once) {
    hand h;
    OK(start(&h, (dwell_keypad_config){.debounce = 10, .every_edge = 1}, NO_TABLE));
    OK(dwell_gestures_init(&h.g, &(dwell_gestures_config){.repeat = 1}, &h.k));
    OK(scan_at(&h, 0, 300) | scan_at(&h, 1, 400) | scan_at(&h, 1, 51000));
    GAVE(A, LONG, 1, 0);
    GAVE(A, REPEAT, 50000, 0);
    for (uint32_t step = 1; step <= 3; step++) {
        OK(scan_at(&h, 1, step << 30));
        GAVE(A, REPEAT, 65535, 0);
    }
    NO_MORE();
    return NULL;
}
