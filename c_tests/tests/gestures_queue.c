// Gestures whose queue fills. At least 12 can wait, and no test here knows just how many.
#include "hand.h"

enum { FILLER = 15, TOO_MANY = 40, STEP = 10 };
enum { TALK_ON, TALK_OFF, SINGLE, DOUBLE, BOTH_ON, BOTH_OFF, BOTH_LONG, ALONE_LONG, FILLED, KINDS };
static const dwell_action rows[] = {{.key = A, .kind = PRESS},
                                    {.key = A, .kind = RELEASE},
                                    {.key = B},
                                    {.key = B, .taps = 2},
                                    {.key = DWELL_BOTH(C, D), .kind = PRESS},
                                    {.key = DWELL_BOTH(C, D), .kind = RELEASE},
                                    {.key = DWELL_BOTH(C, D), .kind = LONG, .held = 3000},
                                    {.key = C, .kind = LONG, .held = 3000},
                                    {.key = FILLER}};

// A timer scans, and the loop reads only when told.
typedef struct {
    hand h;
    uint32_t now;
    uint16_t given[KINDS], flagged[KINDS], flags; // By row: all, and those that are MISSED.
} device;

static dwell_status hold(device *d, uint32_t levels, uint32_t ticks) {
    dwell_status status = DWELL_OK;
    for (const uint32_t end = d->now + ticks; d->now < end; d->now += STEP)
        status |= scan_at(&d->h, levels, d->now);
    return status;
}

static dwell_status begin(device *d) {
    memset(d, 0, sizeof *d);
    const dwell_status status =
        start(&d->h, (dwell_keypad_config){.debounce = 10, .long_press = 800}, ROWS(rows));
    return status ? status : hold(d, 0, 100);
}

static dwell_status fill(device *d, uint32_t levels, uint16_t taps) {
    dwell_status status = DWELL_OK;
    while (taps-- > 0) {
        status |= hold(d, levels | (uint32_t)1 << FILLER, 3 * STEP);
        status |= hold(d, levels, 3 * STEP);
    }
    return status;
}

static void take_all(device *d) {
    for (dwell_gesture g; dwell_gestures_next(&d->h.g, &g) == DWELL_OK;) {
        d->given[g.action % KINDS]++;
        if (g.flags & MISSED)
            d->flagged[g.action % KINDS]++, d->flags++;
    }
}

static dwell_status read_for(device *d, uint32_t levels, uint32_t ticks) {
    dwell_status status = DWELL_OK;
    for (take_all(d); ticks > 0; ticks -= STEP, take_all(d))
        status |= hold(d, levels, STEP);
    return status;
}

TEST(twelve_gestures_can_wait_and_more_come_or_are_flagged) {
    for (uint16_t taps = 12; taps <= TOO_MANY; taps++) {
        device d;
        OK(begin(&d));
        OK(fill(&d, 0, taps));
        OK(read_for(&d, 0, 100));
        CHECK(d.flags ? taps > 12 && d.given[FILLED] >= 12 : d.given[FILLED] == taps);
        CHECK(d.flags || taps < TOO_MANY);
    }
    return NULL;
}

TEST(a_full_queue_says_so_and_still_gives_each_press_its_release) {
    device d;
    uint32_t due;
    OK(begin(&d));
    OK(hold(&d, 13, 100));
    OK(fill(&d, 13, TOO_MANY));
    OK(hold(&d, 0, 100));
    take_all(&d);
    CHECK(d.given[TALK_ON] == 1 && d.given[BOTH_ON] == 1 && d.flagged[FILLED] == 1);
    CHECK(dwell_gestures_next_due(&d.h.g, &due) == DWELL_OK && due == 0);
    OK(read_for(&d, 0, 100));
    CHECK(d.given[TALK_OFF] == 1 && d.flagged[TALK_OFF] == 1);
    CHECK(d.given[BOTH_OFF] == 1 && d.flagged[BOTH_OFF] == 1);
    CHECK(dwell_gestures_next_due(&d.h.g, &due) == DWELL_ERROR_EMPTY);
    return NULL;
}

TEST(a_press_that_finds_no_room_waits_for_it_and_a_tap_does_not) {
    device d;
    OK(begin(&d));
    OK(fill(&d, 0, TOO_MANY));
    OK(hold(&d, 3, 100));
    OK(read_for(&d, 3, 100));
    CHECK(d.given[TALK_ON] == 1 && d.flagged[TALK_ON] == 1);
    OK(read_for(&d, 0, 500));
    CHECK(d.given[TALK_OFF] == 1 && d.given[SINGLE] == 0);
    return NULL;
}

TEST(two_taps_far_apart_are_no_double_tap_wherever_the_queue_fills) {
    for (uint16_t taps = 12; taps <= TOO_MANY; taps++)
        for (int is_read_first = 0; is_read_first <= 1; is_read_first++) {
            device d;
            OK(begin(&d));
            OK(fill(&d, 0, taps));
            OK(hold(&d, 2, 80));
            OK(hold(&d, 0, 3000));
            if (is_read_first)
                take_all(&d);
            OK(hold(&d, 2, 40));
            OK(read_for(&d, 2, 40));
            OK(read_for(&d, 0, 400));
            CHECK(d.given[DOUBLE] == 0 && (d.given[SINGLE] == 2 || d.flags));
        }
    return NULL;
}

TEST(a_chord_whose_partner_leaves_while_the_queue_is_full_gives_no_long_press) {
    const uint32_t levels[][2] = {{4, 4}, {8, 8}, {4, 12}}; // In the last, it comes back.
    for (size_t i = 0; i < COUNT(levels); i++) {
        device d;
        OK(begin(&d));
        OK(hold(&d, 12, 100));
        OK(fill(&d, 12, TOO_MANY));
        OK(hold(&d, levels[i][0], 200));
        OK(hold(&d, levels[i][1], 1000));
        OK(read_for(&d, levels[i][1], 1000));
        OK(read_for(&d, 0, 100));
        CHECK(d.flags && d.given[BOTH_LONG] == 0 && d.given[ALONE_LONG] == 0);
        CHECK(d.given[BOTH_ON] > 0 && d.given[BOTH_OFF] == d.given[BOTH_ON]);
    }
    return NULL;
}

TEST(a_long_press_that_finds_no_room_only_comes_late) {
    device d;
    OK(begin(&d));
    OK(hold(&d, 4, 100));
    OK(fill(&d, 4, TOO_MANY));
    OK(hold(&d, 4, 1000));
    OK(read_for(&d, 4, 100));
    CHECK(d.given[ALONE_LONG] == 1 && d.flagged[ALONE_LONG] == 1);
    return NULL;
}
