// The order of a keypad's events, however late they are taken, and what a full queue does.
#include "pad.h"

TEST(shift_is_still_down_when_its_letter_is_read_late) {
    START(.debounce = 10, .long_press = 600);
    p.busy = true;
    UNTIL(100, 0);
    UNTIL(150, 8);
    UNTIL(230, 9);
    UNTIL(300, 8);
    UNTIL(350, 0);
    EVENTS({3, PRESS, 0, 0}, {0, PRESS, 0, 0}, {0, RELEASE, 80, 0}, {3, RELEASE, 200, 0});
    return NULL;
}

TEST(a_pin_that_is_read_late_comes_as_it_was_typed) {
    START(.debounce = 10, .long_press = 600);
    p.busy = true;
    UNTIL(100, 0);
    UNTIL(180, 2);
    UNTIL(260, 0);
    UNTIL(340, 4);
    UNTIL(420, 0);
    UNTIL(450, 2);
    EVENTS({1, PRESS, 0, 0}, {1, RELEASE, 80, 0}, {2, PRESS, 0, 0}, {2, RELEASE, 80, 0},
           {1, PRESS, 0, 0});
    return NULL;
}

TEST(keys_of_one_moment_come_lowest_first) {
    START(.debounce = 0);
    SCAN(0x00, 0);
    SCAN(0x90, 10);
    SCAN(0x12, 20);
    EVENTS({4, PRESS, 0, 0}, {7, PRESS, 0, 0}, {1, PRESS, 0, 0}, {7, RELEASE, 10, 0});
    return NULL;
}

TEST(at_every_edge_a_late_scan_gives_its_events_in_the_order_of_time) {
    START(.debounce = 10, .long_press = 600, .every_edge = 1);
    SCAN(0, 0);
    SCAN(2, 100);
    SCAN(3, 105);
    SCAN(1, 1000);
    SCAN(0, 1005);
    SCAN(0, 2000);
    EVENTS({1, PRESS, 0, 0}, {0, PRESS, 0, 0}, {1, LONG_PRESS, 600, 0}, {0, LONG_PRESS, 600, 0},
           {1, RELEASE, 900, 0}, {0, RELEASE, 900, 0});
    return NULL;
}

// Queues a press of key 1, seven taps of key 0 and a press of key 2, by time 1000.
static const char *fill(pad *p) {
    p->busy = true;
    OK(poll_until(p, 0, 100));
    for (uint32_t end = 150; end <= 850; end += 50)
        OK(poll_until(p, end % 100 ? 2 : 3, end));
    OK(poll_until(p, 6, 1000));
    return NULL;
}

static const char *take_all_but_the_last_of_those(pad *p) {
    dwell_keypad_event e;
    for (int event = 1; event < PAD_KEYS + 8; event++)
        CHECK(dwell_keypad_next(&p->k, &e) == DWELL_OK && e.flags == 0);
    return NULL;
}

TEST(eight_more_events_than_keys_can_wait_with_no_flag) {
    START(.debounce = 5);
    TRY(fill(&p));
    TRY(take_all_but_the_last_of_those(&p));
    EVENTS({2, PRESS, 0, 0});
    return NULL;
}

// Takes what waits, and scans once so that the keys catch up. Only the last has a flag.
static const char *make_room(pad *p, uint32_t levels) {
    dwell_keypad_event e = {0};
    for (uint32_t flags = 0; dwell_keypad_next(&p->k, &e) == DWELL_OK; flags = e.flags)
        CHECK(flags == 0);
    CHECK(e.flags == MISSED && next_due(p) == 0);
    OK(scan_at(p, levels, p->now));
    return NULL;
}

// Checks all of one key's events, among those that the pad has taken.
static bool key_gave(const pad *p, const expected *events, size_t count) {
    size_t found = 0;
    for (size_t i = 0; i < p->count && i < COUNT(p->events); i++)
        if (p->events[i].key == events->key &&
            (found == count || !is_event(&p->events[i], events[found++])))
            return false;
    return found == count;
}
#define KEY_GAVE(...) CHECK(key_gave(&p, ARRAY(expected, __VA_ARGS__)))

TEST(a_full_queue_says_so_and_each_key_catches_up) {
    START(.debounce = 5, .long_press = 2000);
    p.busy = true;
    UNTIL(100, 0);
    for (uint32_t end = 120; end <= 1000; end += 20)
        UNTIL(end, end % 40 ? 0x07 : 0x06); // Keys 1 and 2 are held, and key 0 fills the queue.
    UNTIL(1100, 0x0A);                      // Key 2 is let go, and key 3 is pressed.
    UNTIL(1200, 0x18);                      // Key 1 is let go, and key 4 is tapped.
    UNTIL(3500, 0x08);
    TRY(make_room(&p, 0x08));
    take_events(&p);
    KEY_GAVE({1, RELEASE, 1000, MISSED});
    KEY_GAVE({2, RELEASE, 900, MISSED});
    KEY_GAVE({3, PRESS, 0, MISSED}, {3, LONG_PRESS, 2500, MISSED});
    KEY_GAVE({4, PRESS, 0, MISSED}, {4, RELEASE, 100, MISSED});
    p.count = 0;
    UNTIL(3600, 0);
    EVENTS({3, RELEASE, 2501, 0});
    return NULL;
}

TEST(a_key_that_is_pressed_again_while_the_queue_is_full_is_partial_as_well) {
    START(.debounce = 5);
    p.busy = true;
    UNTIL(100, 0);
    for (uint32_t end = 120; end <= 1000; end += 20)
        UNTIL(end, end % 40 ? 3 : 2);
    UNTIL(1100, 0);
    UNTIL(1200, 2);
    TRY(make_room(&p, 2));
    take_events(&p);
    uint32_t found = 0;
    for (const dwell_keypad_event *e = p.events; e < p.events + p.count; e++)
        if (e->key == 1)
            CHECK(e->kind == (found++ ? PRESS : RELEASE) && e->flags == (PARTIAL | MISSED));
    CHECK(found == 2);
    return NULL;
}
