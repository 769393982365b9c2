// What `dwell_meter_set_strict` changes. Each test plays its calls with and without it.
#include "rig.h"

#define START_EITHER_WAY(...) \
    START(BITS(32), WINDOWS(5), __VA_ARGS__); \
    OK(dwell_meter_set_strict(&r.m, 1)); \
    OK(dwell_meter_set_strict(&r.m, strict))
#define EITHER_WAY for (uint32_t strict = 0; strict <= 1; strict++)

TEST(a_lost_release_makes_no_longest_hold_on_a_strict_meter) {
    EITHER_WAY {
        START_EITHER_WAY(.chatter_gap = 20);
        PLAY(D(100), D(60000), U(60080), FLUSH);
        if (strict) {
            HOLDS({60000, 80, 0, SUSPECT});
            LONGEST(60000, 80, 0, SUSPECT);
            STATS(0, ONE_HOLD(80), .unmeasured = 1);
            BURSTS({100, 0, 0, PRESS}, {60000, 0, 0, RELEASE}, {60000, 0, 0, PRESS},
                   {60080, 0, 0, RELEASE});
        } else {
            LONGEST(100, 59980, 0, SUSPECT);
        }
    }
    return NULL;
}

TEST(the_press_after_a_lost_release_is_debounced) {
    const uint32_t strict = 1;
    START_EITHER_WAY(PLAIN);
    PLAY(D(100), D(1000), U(1001), D(1003), U(1080), D(2000), D(3000), U(3001), FLUSH);
    HOLDS({1000, 80, 0, SUSPECT});
    STATS(0, ONE_HOLD(80), .bounces = 3, .glitches = 1, .unmeasured = 2);
    return NULL;
}

TEST(auto_repeat_and_scans_lose_no_release) {
    const uint32_t strict = 1;
    START_EITHER_WAY(PLAIN);
    PLAY(D(100), D(102), S(400), SCAN(1, 500), U(600), FLUSH);
    HOLDS({100, 500, 0, 0});
    return NULL;
}

TEST(a_misdated_press_makes_no_hold_on_a_strict_meter) {
    EITHER_WAY {
        START_EITHER_WAY(PLAIN);
        PLAY(D(60000), U(60080), D(1000), U(60200), FLUSH);
        if (strict) {
            STATS(0, ONE_HOLD(80), .unmeasured = 1);
            PLAY(D(70000), TICK(70010), D(1000), U(70200), FLUSH);
            STATS(0, ONE_HOLD(80), .unmeasured = 3);
        } else {
            HOLDS({60000, 80, 0, 0}, {1000, 59200, 0, 0});
        }
    }
    return NULL;
}

TEST(a_misdated_press_stays_in_doubt_until_its_release) {
    const uint32_t strict = 1;
    START_EITHER_WAY(PLAIN);
    PLAY(D(60000), U(60080), D(1000), U(1001), D(1010), U(60200));
    PLAY(D(1000), D(1100), U(60300), D(60400), U(60450), FLUSH);
    HOLDS({60000, 80, 0, 0}, {60400, 50, 0, 0});
    return NULL;
}

TEST(a_repeated_press_can_be_out_of_order_on_a_strict_meter) {
    START(WINDOWS(5));
    OK(dwell_meter_set_strict(&r.m, 1));
    PLAY(D(60000), TICK(60010));
    REFUSES(ORDER, D(1000));
    PLAY(U(60080), FLUSH);
    HOLDS({60000, 80, 0, 0});
    return NULL;
}

TEST(a_strict_resync_takes_no_dropout_for_a_release) {
    EITHER_WAY {
        START_EITHER_WAY(PLAIN);
        PLAY(D(100), U(300), RESYNC(302));
        CHECK(r.count == !strict);
        CHECK(!strict || has_stats(&r, 0, (dwell_key_stats){.unmeasured = 1}));
    }
    return NULL;
}

TEST(a_press_after_a_stall_is_no_chatter_on_a_strict_meter) {
    // The first hold ends at the jump, before it, or at some time within the stall.
    static const call stalls[][4] = {{TICK(120), U(140), TICK(1000), TICK(1000)},
                                     {U(120), DOWN(1, 130), TICK(1000), UP(1, 1000)},
                                     {TICK(120), SCAN(0, 990), TICK(995), TICK(1000)}};
    for (size_t i = 0; i < COUNT(stalls); i++) {
        EITHER_WAY {
            START_EITHER_WAY(.chatter_gap = 20);
            LIMITS(0, 30);
            PLAY(D(100));
            OK(play(&r, stalls[i], COUNT(stalls[i])));
            r.count = 0;
            PLAY(D(1001), TICK(1020), U(1040), D(1050), U(1070), FLUSH);
            CHECK(r.count == 2 && r.holds[0].duration == 39 && r.holds[1].flags == CHATTER);
            CHECK(r.holds[0].flags == (strict ? 0 : CHATTER));
        }
    }
    return NULL;
}
