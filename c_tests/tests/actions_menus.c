// A change of table keeps what it can, whether the program reads at once or late.
#include "hand.h"

enum { TALK, MENU, ENTER };

// Declares the program `p`, which sets the table `rows`.
#define OPENS(rows, ...) program p = {.long_press = 800, .menu = ROWS(rows), __VA_ARGS__}

// The other tables have these rows elsewhere, so an action shows which table gave it.
static const dwell_action call[] = {
    {.key = ENTER}, {.key = MENU}, {.key = TALK, .kind = PRESS}, {.key = TALK, .kind = RELEASE}};

TEST(a_key_that_is_held_through_a_change_of_table_gives_its_release) {
    static const dwell_action rows[] = {
        {.key = TALK, .kind = PRESS}, {.key = TALK, .kind = RELEASE}, {.key = MENU, .kind = LONG}};
    OPENS(call, .opener = 2);
    CASE_IN(p, ROWS(rows), FINGERS({TALK, 100, 3000}, {MENU, 500, 1500}),
            GIVE({0, PRESS, 1, 100, 0}, {2, LONG, 1, 1300, 0}, {3, RELEASE, 1, 3000, 0}));
    return NULL;
}

TEST(a_release_that_waits_survives_a_change_of_table) {
    static const dwell_action rows[] = {
        {.key = TALK, .kind = PRESS}, {.key = TALK, .kind = RELEASE}, {.key = MENU}};
    OPENS(call, .opener = 2, .busy_until = 700);
    CASE_IN(p, ROWS(rows), FINGERS({TALK, 100, 500}, {MENU, 300, 380}),
            GIVE({0, PRESS, 1, 700, 0}, {2, TAP, 1, 700, 0}, {3, RELEASE, 1, 700, 0}));
    return NULL;
}

TEST(the_press_that_decides_a_change_of_table_goes_by_the_new_one) {
    static const dwell_action rows[] = {{.key = TALK, .kind = PRESS},
                                        {.key = TALK, .kind = RELEASE},
                                        {.key = ENTER},
                                        {.key = ENTER, .taps = 2}};
    OPENS(call, .opener = 2);
    CASE_IN(p, ROWS(rows), FINGERS({ENTER, 100, 180}, {TALK, 330, 2000}),
            GIVE({2, TAP, 1, 330, 0}, {2, PRESS, 1, 330, 0}, {3, RELEASE, 1, 2000, 0}));
    return NULL;
}

TEST(a_press_that_only_the_new_table_has_comes_at_once) {
    static const dwell_action rows[] = {{.key = ENTER}, {.key = ENTER, .taps = 2}};
    OPENS(call, .opener = 0);
    CASE_IN(p, ROWS(rows), FINGERS({ENTER, 100, 180}, {TALK, 330, 2000}),
            GIVE({0, TAP, 1, 330, 0}, {2, PRESS, 1, 330, 0}, {3, RELEASE, 1, 2000, 0}));
    return NULL;
}

TEST(what_was_typed_ahead_goes_by_the_new_table) {
    static const dwell_action rows[] = {
        {.key = TALK, .kind = PRESS}, {.key = TALK, .kind = RELEASE}, {.key = ENTER}};
    OPENS(call, .opener = 2, .busy_until = 1000);
    CASE_IN(p, ROWS(rows),
            FINGERS({ENTER, 100, 180}, {TALK, 300, 380}, {TALK, 500, 580}, {TALK, 700, 780}),
            GIVE({2, TAP, 1, 1000, 0}, {2, PRESS, 1, 1000, 0}, {3, RELEASE, 1, 1000, 0},
                 {2, PRESS, 1, 1000, 0}, {3, RELEASE, 1, 1000, 0}, {2, PRESS, 1, 1000, 0},
                 {3, RELEASE, 1, 1000, 0}));
    return NULL;
}

TEST(a_waiting_gesture_with_no_new_row_is_dropped_and_the_next_says_so) {
    static const dwell_action rows[] = {{.key = MENU}, {.key = D}, {.key = ENTER}};
    OPENS(call, .opener = 0, .busy_until = 1000);
    CASE_IN(p, ROWS(rows),
            FINGERS({MENU, 100, 180}, {D, 300, 380}, {ENTER, 500, 580}, {ENTER, 700, 780}),
            GIVE({0, TAP, 1, 1000, 0}, {0, TAP, 1, 1000, MISSED}, {0, TAP, 1, 1000, 0}));
    return NULL;
}

TEST(the_same_table_may_be_set_in_each_turn) {
    static const dwell_action rows[] = {{.key = A, .kind = PRESS, .repeat = 100},
                                        {.key = A, .kind = RELEASE},
                                        {.key = B},
                                        {.key = B, .taps = 2},
                                        {.key = DWELL_BOTH(C, D), .kind = LONG, .held = 1000}};
    OPENS(rows, .opens_at = 1, .in_each_turn = true);
    CASE_IN(p, ROWS(rows), FINGERS({A, 100, 1150}),
            GIVE({0, PRESS, 1, 100, 0}, {0, REPEAT, 3, 1100, 0}, {1, RELEASE, 1, 1150, 0}));
    CASE_IN(p, ROWS(rows), FINGERS({B, 100, 180}, {B, 300, 380}, {B, 500, 580}),
            GIVE({3, TAP, 2, 380, 0}, {2, TAP, 1, 830, 0}));
    CASE_IN(p, ROWS(rows), FINGERS({C, 100, 1500}, {D, 120, 1500}), GIVE({4, LONG, 1, 1120, 0}));
    return NULL;
}

TEST(the_hold_that_opens_a_menu_picks_nothing_in_it) {
    static const dwell_action held[] = {{.key = ENTER, .kind = LONG, .held = 300}};
    static const dwell_action pressed[] = {{.key = ENTER, .kind = PRESS}, {.key = ENTER}};
    OPENS(call, .opener = 0);
    CASE_IN(p, ROWS(held), FINGERS({ENTER, 100, 500}, {ENTER, 700, 780}),
            GIVE({0, LONG, 1, 400, 0}, {0, TAP, 1, 780, 0}));
    CASE_IN(p, ROWS(pressed), FINGERS({ENTER, 100, 200}, {ENTER, 700, 780}),
            GIVE({0, PRESS, 1, 100, 0}, {0, TAP, 1, 780, 0}));
    p.busy_until = 500;
    CASE_IN(p, ROWS(pressed), FINGERS({ENTER, 100, 200}), GIVE({0, PRESS, 1, 500, 0}));
    CASE_IN(p, ROWS(pressed), FINGERS({ENTER, 100, 600}), GIVE({0, PRESS, 1, 500, 0}));
    return NULL;
}

TEST(the_hold_that_opens_a_menu_still_gives_its_release) {
    static const dwell_action rows[] = {
        {.key = TALK, .kind = PRESS}, {.key = TALK, .kind = RELEASE}, {.key = TALK}};
    static const dwell_action menu[] = {
        {.key = TALK}, {.key = TALK, .kind = PRESS}, {.key = TALK, .kind = RELEASE}};
    OPENS(menu, .opener = 0);
    CASE_IN(p, ROWS(rows), FINGERS({TALK, 100, 200}),
            GIVE({0, PRESS, 1, 100, 0}, {2, RELEASE, 1, 200, 0}));
    p.busy_until = 500;
    CASE_IN(p, rows, 2, FINGERS({TALK, 100, 200}),
            GIVE({0, PRESS, 1, 500, 0}, {2, RELEASE, 1, 500, 0}));
    return NULL;
}

TEST(only_a_young_hold_goes_on_under_a_new_table) {
    static const dwell_action rows[] = {{.key = B, .kind = LONG, .held = 2000},
                                        {.key = C, .kind = PRESS, .repeat = 100}};
    OPENS(rows, .opens_at = 2500);
    CASE_IN(p, call + 2, 2, FINGERS({C, 100, 3300}), GIVE_NOTHING);
    CASE_IN(p, call + 2, 2, FINGERS({B, 100, 5000}), GIVE_NOTHING);
    CASE_IN(p, call + 2, 2, FINGERS({B, 1650, 5000}), GIVE_NOTHING);
    CASE_IN(p, call + 2, 2, FINGERS({B, 1750, 5000}), GIVE({0, LONG, 1, 3750, 0}));
    return NULL;
}

TEST(a_change_of_table_gives_no_press_alone_and_no_release_alone) {
    static const dwell_action presses[] = {{.key = MENU}, {.key = TALK, .kind = PRESS}};
    static const dwell_action releases[] = {{.key = MENU}, {.key = TALK, .kind = RELEASE}};
    OPENS(call, .opener = 0, .busy_until = 1000);
    CASE_IN(p, ROWS(presses), FINGERS({MENU, 100, 180}, {TALK, 300, 380}, {MENU, 500, 580}),
            GIVE({0, TAP, 1, 1000, 0}, {1, TAP, 1, 1000, MISSED}));
    CASE_IN(p, ROWS(presses), FINGERS({MENU, 100, 180}, {TALK, 300, 1500}),
            GIVE({0, TAP, 1, 1000, 0}, {2, PRESS, 1, 1000, 0}, {3, RELEASE, 1, 1500, 0}));
    CASE_IN(p, ROWS(releases), FINGERS({MENU, 100, 180}, {TALK, 300, 380}),
            GIVE({0, TAP, 1, 1000, 0}));
    CASE_IN(p, ROWS(releases), FINGERS({TALK, 50, 1500}, {MENU, 100, 180}),
            GIVE({0, TAP, 1, 1000, 0}));
    return NULL;
}

TEST(a_chord_that_is_held_through_a_change_of_table_gives_its_release) {
    static const dwell_action rows[] = {{.key = DWELL_BOTH(A, B), .kind = PRESS},
                                        {.key = DWELL_BOTH(A, B), .kind = RELEASE}};
    static const dwell_action menu[] = {{.key = A},
                                        {.key = B},
                                        {.key = DWELL_BOTH(B, A), .kind = PRESS},
                                        {.key = DWELL_BOTH(B, A), .kind = RELEASE}};
    OPENS(menu, .opener = 0);
    CASE_IN(p, ROWS(rows), FINGERS({A, 100, 500}, {B, 120, 600}),
            GIVE({0, PRESS, 1, 120, 0}, {3, RELEASE, 1, 500, 0}));
    return NULL;
}

TEST(a_key_whose_press_still_waits_repeats_under_the_new_table) {
    static const dwell_action rows[] = {{.key = ENTER},
                                        {.key = ENTER, .taps = 2},
                                        {.key = TALK, .kind = PRESS, .held = 400, .repeat = 200}};
    static const dwell_action menu[] = {{.key = TALK, .kind = PRESS, .held = 400, .repeat = 200}};
    OPENS(menu, .opener = 0);
    CASE_IN(p, ROWS(rows), FINGERS({ENTER, 100, 180}, {TALK, 330, 1341}),
            GIVE({0, TAP, 1, 330, 0}, {0, PRESS, 1, 330, 0}, {0, REPEAT, 4, 1330, 0}));
    return NULL;
}

TEST(a_new_table_counts_no_repeats_from_before_it) {
    static const dwell_action menu[] = {{.key = A, .kind = PRESS, .held = 300, .repeat = 100}};
    static const dwell_action rows[] = {{.key = B}};
    OPENS(menu, .opens_at = 750);
    CASE_IN(p, ROWS(rows), FINGERS({A, 100, 950}),
            GIVE({0, PRESS, 1, 750, 0}, {0, REPEAT, 2, 900, 0}));
    return NULL;
}

TEST(a_chord_that_the_new_table_lacks_gives_its_keys_back) {
    static const dwell_action menu[] = {{.key = A, .kind = PRESS}, {.key = B, .kind = PRESS}};
    static const dwell_action rows[] = {{.key = DWELL_BOTH(A, B), .kind = LONG}};
    OPENS(menu, .opens_at = 230);
    CASE_IN(p, ROWS(rows), FINGERS({A, 100, 1730}, {B, 180, 1730}),
            GIVE({0, PRESS, 1, 230, 0}, {1, PRESS, 1, 231, 0}));
    return NULL;
}
