// What a stall does to a hold, with no setter called.
#include "rig.h"

TEST(a_stall_that_hides_a_release_makes_no_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(1, 100, 150);
        SCANS(0, 5150, 5200);
        STATS(0, .unmeasured = 1);
    }
    return NULL;
}

TEST(a_press_that_a_stall_hid_is_suspect) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 100);
        SCANS(1, 900, 999);
        SCANS(0, 1000, 1010);
        HOLDS({900, 100, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_redraw_that_hides_a_release_is_left_out_of_the_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 409);
        SCANS(1, 410, 500);
        SCANS(0, 700, 710);
        HOLDS({410, 90, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_press_in_a_redraw_is_suspect_though_another_key_is_down) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(2, 100, 500);
        SCANS(3, 700, 809);
        SCANS(2, 810, 820);
        HOLDS({700, 110, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_redraw_in_a_press_flags_its_hold) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 0, 99);
    PLAY(SCAN(1, 100));
    SCANS(1, 300, 399);
    SCANS(0, 400, 410);
    HOLDS({100, 300, 0, SUSPECT});
    return NULL;
}

TEST(a_redraw_that_may_join_two_holds_flags_them_and_no_later_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(1, 100, 2000);
        SCANS(1, 2100, 3999);
        SCANS(0, 4000, 4099);
        SCANS(1, 4100, 4199);
        SCANS(0, 4200, 4210);
        HOLDS({100, 3900, 0, SUSPECT}, {4100, 100, 0, 0});
    }
    return NULL;
}

TEST(a_redraw_in_the_release_does_not_clear_an_earlier_one) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 0, 99);
    SCANS(1, 100, 200);
    SCANS(1, 400, 499);
    PLAY(SCAN(0, 500), SCAN(0, 700));
    HOLDS({100, 400, 0, SUSPECT});
    return NULL;
}

TEST(a_redraw_in_the_release_of_a_tap_does_not_lose_it) {
    START(BITS(32), WINDOWS(5));
    SCANS(0, 0, 99);
    SCANS(1, 100, 179);
    PLAY(SCAN(0, 180), SCAN(0, 480));
    HOLDS({100, 80, 0, SUSPECT});
    return NULL;
}

TEST(with_no_windows_a_redraw_does_not_hide_a_long_stall) {
    START(BITS(32));
    SCANS(0, 0, 99);
    SCANS(1, 100, 149); // A redraw follows the stall in this hold.
    SCANS(1, 5149, 5249);
    SCANS(1, 5350, 5399);
    SCANS(0, 5400, 9000);
    SCANS(1, 9200, 9299); // This one begins in a redraw.
    SCANS(1, 14299, 14399);
    PLAY(SCAN(0, 14400));
    HOLDS({5149, 251, 0, SUSPECT}, {14299, 101, 0, SUSPECT});
    return NULL;
}

TEST(a_redraw_that_hides_nearly_all_of_a_hold_does_not_lose_it) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 99);
        SCANS(1, 100, 110);
        PLAY(SCAN(0, 310), SCAN(0, 510));
        HOLDS({window ? 300 : 100, 10, 0, SUSPECT});
    }
    return NULL;
}

TEST(a_stall_soon_after_a_longer_one_makes_no_hold) {
    WITH_AND_WITHOUT_WINDOWS {
        START(BITS(32), WINDOWS(window));
        SCANS(0, 0, 999);
        SCANS(2, 1000, 1050);
        SCANS(0, 30000, 30005);
        SCANS(1, 30006, 30008);
        SCANS(0, 35000, 35010);
        STATS(0, .unmeasured = 1);
    }
    return NULL;
}

TEST(a_stall_shows_at_once_and_no_pause_is_measured_from_it) {
    START(BITS(32), WINDOWS(5), .chatter_gap = 50);
    SCANS(0, 0, 99);
    SCANS(1, 100, 199);
    PLAY(SCAN(1, 299), SCAN(1, 399));
    LONGEST_OPEN(100, 299, 0, SUSPECT);
    SCANS(1, 400, 599);
    SCANS(0, 799, 809);
    SCANS(1, 810, 819);
    HOLDS({100, 499, 0, SUSPECT});
    CHECK(stats_of(&r, 0).shortest_pause == 0);
    LONGEST_OPEN(810, 9, 0, 0);
    return NULL;
}

TEST(with_no_windows_a_stall_beyond_32_bits_makes_no_hold) {
    START(PLAIN);
    SCANS(0, 0, 99);
    SCANS(1, 100, 149);
    PLAY(SCAN(0, 1ull << 40));
    STATS(0, .unmeasured = 1);
    return NULL;
}

// These are microseconds. The prints hide all but 3 ms of a hold of over 80 ms.
TEST(two_prints_around_a_hold_do_not_lose_it) {
    START(BITS(32));
    for (uint32_t now = 0; now <= 100000; now += 1000)
        PLAY(SCAN(0, now));
    PLAY(SCAN(1, 160000), SCAN(1, 161000), SCAN(1, 162000), SCAN(1, 163000), SCAN(0, 223000));
    HOLDS({160000, 3000, 0, SUSPECT});
    return NULL;
}

TEST(the_first_scan_may_end_a_hold_that_an_edge_began) {
    START(BITS(32), WINDOWS(5));
    PLAY(D(100), SCAN(0, 200), FLUSH);
    HOLDS({100, 100, 0, 0});
    return NULL;
}
