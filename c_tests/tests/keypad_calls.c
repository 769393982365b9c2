// A keypad's answers, its rows, and what its calls refuse.
#include "pad.h"

TEST(held_for_leaves_out_a_release_that_is_still_settling) {
    START(.debounce = 5);
    OPEN_UNTIL(100);
    CLOSED_UNTIL(105);
    CHECK(held_for(&p, 0) == NONE);
    CLOSED_UNTIL(200);
    CHECK(held_for(&p, 0) == 99 && held_for(&p, 1) == NONE);
    OPEN_UNTIL(204);
    CHECK(held_for(&p, 0) == 100);
    CLOSED_UNTIL(210);
    CHECK(held_for(&p, 0) == 109);
    return NULL;
}

TEST(down_gives_the_keys_after_debouncing) {
    START(.debounce = 5);
    uint32_t down;
    OPEN_UNTIL(100);
    UNTIL(150, 0x03);
    UNTIL(153, 0x06); // Key 0 has just opened, and key 2 has just closed.
    CHECK(dwell_keypad_down(&p.k, &down, 1) == DWELL_OK && down == 0x03);
    UNTIL(160, 0x06);
    CHECK(dwell_keypad_down(&p.k, &down, 1) == DWELL_OK && down == 0x06);
    return NULL;
}

TEST(equal_keypad_holds_go_to_the_largest_key_then_the_first) {
    START(.every_edge = 1);
    SCAN(2, 0);
    SCAN(0, 50);
    LONGEST(1, 50, AT_START_UP);
    SCAN(3, 100);
    SCAN(0, 150);
    LONGEST(1, 50, AT_START_UP);
    SCAN(4, 200);
    SCAN(1, 250);
    LONGEST(2, 50, 0);

    dwell_keypad_event out;
    OK(dwell_keypad_clear(&p.k));
    CHECK(dwell_keypad_longest(&p.k, &out) == DWELL_ERROR_EMPTY);
    SCAN(0, 260);
    LONGEST(0, 10, 0);
    return NULL;
}

// Taps each key in turn, with every spare bit set, on a keypad that was moved after init.
static const char *tap_each_key(dwell_keypad_key *keys, uint32_t count, uint32_t columns) {
    dwell_keypad first, k;
    dwell_keypad_event e;
    uint32_t rows[32], down[32];
    const size_t row_count = (size_t)((count + columns - 1) / columns);
    memset(keys, 0xA5, (size_t)count * sizeof *keys);
    const dwell_keypad_config config = {.columns = columns % 32};
    OK(dwell_keypad_init(&first, &config, keys, (size_t)count));
    k = first;
    memset(&first, 0, sizeof first);

    memset(rows, 0xFF, sizeof rows);
    for (uint32_t key = 0; key < count; key++)
        rows[key / columns] ^= 1ul << key % columns & UINT32_MAX;
    OK(dwell_keypad_scan(&k, rows, row_count, 0));
    for (uint32_t scan = 0; scan < 2 * count; scan++) {
        const uint32_t key = scan / 2, up = scan % 2;
        rows[key / columns] ^= 1ul << key % columns & UINT32_MAX;
        OK(dwell_keypad_scan(&k, rows, row_count, 10 + 10 * scan));
        OK(dwell_keypad_next(&k, &e));
        CHECK(is_event(&e, (expected){key, up ? RELEASE : PRESS, 10 * up, 0}));
        CHECK(dwell_keypad_next(&k, &e) == DWELL_ERROR_EMPTY);
        OK(dwell_keypad_down(&k, down, row_count));
        for (size_t row = 0; row < row_count; row++)
            CHECK(down[row] == (!up && row == key / columns ? 1ul << key % columns : 0));
    }
    return NULL;
}

TEST(a_matrix_is_passed_as_it_was_read) {
    dwell_keypad_key keys[104];
    TRY(tap_each_key(keys, 1, 32));
    TRY(tap_each_key(keys, 16, 4));
    TRY(tap_each_key(keys, 32, 1));
    TRY(tap_each_key(keys, 33, 32));
    TRY(tap_each_key(keys, 104, 21));
    return NULL;
}

// So many keys do not fit a board.
#if __STDC_HOSTED__
TEST(a_keypad_can_have_1024_keys) {
    dwell_keypad_key keys[1024];
    return tap_each_key(keys, 1024, 32);
}
#endif

// Every call but init, with arguments that are otherwise right.
static const char *every_call_gives(dwell_status error, dwell_keypad *k) {
    dwell_keypad_event out;
    uint32_t word = 0;
    CHECK(dwell_keypad_scan(k, &word, 1, 0) == error);
    CHECK(dwell_keypad_next(k, &out) == error);
    CHECK(dwell_keypad_down(k, &word, 1) == error);
    CHECK(dwell_keypad_held_for(k, 0, &word) == error);
    CHECK(dwell_keypad_longest(k, &out) == error);
    CHECK(dwell_keypad_clear(k) == error);
    CHECK(dwell_keypad_next_due(k, &word) == error);
    return NULL;
}

TEST(a_keypad_must_exist_and_be_initialised) {
    dwell_keypad zeroed = {{0}};
    const uint32_t word = 0;
    TRY(every_call_gives(DWELL_ERROR_UNINITIALIZED, &zeroed));
    TRY(every_call_gives(DWELL_ERROR_POINTER, NULL));
    CHECK(dwell_keypad_scan(&zeroed, NULL, 1, 0) == DWELL_ERROR_POINTER);
    CHECK(dwell_keypad_scan(&zeroed, &word, SIZE_MAX, 0) == DWELL_ERROR_UNINITIALIZED);
    return NULL;
}

TEST(a_refused_keypad_call_gives_its_first_error_and_changes_no_byte) {
    START(.debounce = 5);
    p.busy = true;
    CLOSED_UNTIL(100);
    pad before;
    remember(&before, &p, sizeof p);
    const dwell_keypad_config good = {.debounce = 65535, .max_gap = 65535, .columns = 32};
    const dwell_keypad_config bad[] = {{.columns = 33},
                                       {.columns = 257},
                                       {.debounce = 65536},
                                       {.every_edge = 2},
                                       {.reserved = {1}},
                                       {.reserved = {0, 1}},
                                       {.long_press_at_start_up = 2},
                                       {.debounce = 10, .max_gap = 9}};
    uint32_t words[2] = {UNTOUCHED, UNTOUCHED};
    dwell_keypad_event out = {.key = UNTOUCHED};

#define REFUSES(error, call) CHECK(dwell_keypad_##call == DWELL_ERROR_##error)
    for (size_t i = 0; i < COUNT(bad); i++)
        REFUSES(CONFIG, init(&p.k, &bad[i], p.keys, 0));
    REFUSES(POINTER, init(NULL, &good, p.keys, 1));
    REFUSES(POINTER, init(&p.k, NULL, p.keys, 1));
    REFUSES(POINTER, init(&p.k, bad, NULL, 1));
    REFUSES(LENGTH, init(&p.k, &good, NULL, 0));
    REFUSES(LENGTH, init(&p.k, &good, p.keys, 1025));
    REFUSES(LENGTH, init(&p.k, &good, p.keys, SIZE_MAX));
    REFUSES(LENGTH, init(&p.k, &(dwell_keypad_config){.columns = 1}, p.keys, 33));
    REFUSES(LENGTH, scan(&p.k, NULL, 0, 0));
    REFUSES(LENGTH, scan(&p.k, words, 2, 0));
    REFUSES(LENGTH, scan(&p.k, words, 257, 0));
    REFUSES(POINTER, next(&p.k, NULL));
    REFUSES(POINTER, down(&p.k, NULL, 1));
    REFUSES(LENGTH, down(&p.k, NULL, 0));
    REFUSES(LENGTH, down(&p.k, words, 2));
    REFUSES(POINTER, held_for(&p.k, PAD_KEYS, NULL));
    REFUSES(KEY, held_for(&p.k, PAD_KEYS, words));
    REFUSES(KEY, held_for(&p.k, 65536, words));
    REFUSES(EMPTY, held_for(&p.k, PAD_KEYS - 1, words));
    REFUSES(POINTER, longest(&p.k, NULL));
    REFUSES(EMPTY, longest(&p.k, &out));
    REFUSES(POINTER, next_due(&p.k, NULL));
    CHECK(memcmp(&before, &p, sizeof p) == 0 && words[0] == UNTOUCHED && out.key == UNTOUCHED);
    OK(dwell_keypad_init(&p.k, &good, p.keys, PAD_KEYS));
    NO_EVENT();
    return NULL;
}

TEST(a_keypad_refuses_misaligned_pointers) {
    START(.debounce = 5);
    p.busy = true;
    CLOSED_UNTIL(100);
    pad before;
    remember(&before, &p, sizeof p);
    const dwell_keypad_config good = {.debounce = 0};
    const uint32_t words[2] = {0};
    dwell_keypad_event out = {.key = UNTOUCHED};
    TRY(every_call_gives(DWELL_ERROR_POINTER, ASKEW(&p.k)));
    REFUSES(POINTER, init(&p.k, &good, ASKEW(p.keys), 1));
    REFUSES(POINTER, scan(&p.k, ASKEW(words), 1, 0));
    REFUSES(POINTER, next(&p.k, ASKEW(&out)));
    CHECK(memcmp(&before, &p, sizeof p) == 0 && out.key == UNTOUCHED);
    return NULL;
}
