// The solvers' rules, a row for each kind of log.
#include "test.h"

#define TIMES(...) ARRAY(uint32_t, __VA_ARGS__)
#define EVENTS(...) ARRAY(dwell_event, __VA_ARGS__)

static dwell_longest slowest(const uint32_t *times, size_t len, const char *keys) {
    dwell_longest out = untouched;
    return dwell_slowest_key(times, keys, len, &out) == DWELL_OK ? out : untouched;
}

static dwell_longest pushed(const dwell_event *events, size_t len) {
    dwell_longest out = untouched;
    return dwell_longest_push(events, len, &out) == DWELL_OK ? out : untouched;
}

static bool steps_back_at(const uint32_t *times, size_t len, uint64_t position) {
    dwell_longest out = untouched, wanted = untouched;
    wanted.position = position;
    return dwell_slowest_key(times, "abc", len, &out) == DWELL_ERROR_ORDER &&
           same_longest(out, wanted);
}

TEST(slowest_key_finds_the_longest_event) {
    CHECK(longest_is(slowest(TIMES(12, 23, 36, 46, 62), "spuda"), 'a', 16, 4));
    CHECK(longest_is(slowest(TIMES(2, 5, 9, 10), "bdca"), 'c', 4, 2));
    CHECK(longest_is(slowest(TIMES(1, 1000000000), "az"), 'z', 999999999, 1));
    return NULL;
}

TEST(slowest_key_gives_a_tie_to_the_largest_key_then_the_first) {
    CHECK(longest_is(slowest(TIMES(9, 29, 49, 50), "cbcd"), 'c', 20, 2));
    CHECK(longest_is(slowest(TIMES(1, 2), "ab"), 'b', 1, 1));
    CHECK(longest_is(slowest(TIMES(5, 10, 15), "aaa"), 'a', 5, 0));
    return NULL;
}

TEST(equal_times_are_valid) {
    CHECK(longest_is(slowest(TIMES(1, 3, 3, 3), "abcd"), 'b', 2, 1));
    CHECK(longest_is(slowest(TIMES(0, 0, 0), "abc"), 'c', 0, 2));
    return NULL;
}

TEST(keys_and_times_are_unsigned) {
    CHECK(longest_is(slowest(TIMES(5, 10), "\x80\x7F"), 0x80, 5, 0));
    CHECK(longest_is(slowest(TIMES(0, 4294967295), "za"), 'a', 4294967295, 1));
    CHECK(longest_is(pushed(EVENTS({2147483648, 5}, {7, 10})), 7, 5, 1));
    return NULL;
}

TEST(a_step_back_writes_only_its_position) {
    CHECK(steps_back_at(TIMES(5, 9, 8), 2));
    CHECK(steps_back_at(TIMES(5, 4, 3), 1));
    CHECK(steps_back_at(TIMES(4294967290, 4294967295, 4), 2));
    return NULL;
}

TEST(longest_push_finds_the_longest_event) {
    CHECK(longest_is(pushed(EVENTS({1, 2}, {2, 5}, {3, 9}, {1, 15})), 1, 6, 3));
    CHECK(longest_is(pushed(EVENTS({10, 5}, {1, 7})), 10, 5, 0));
    CHECK(longest_is(pushed(EVENTS({5, 3})), 5, 3, 0));
    CHECK(longest_is(pushed(EVENTS({8, 1}, {9, 100})), 9, 99, 1));
    CHECK(longest_is(pushed(EVENTS({4, 5}, {4, 10}, {4, 20})), 4, 10, 2));
    CHECK(longest_is(pushed(EVENTS({9, 2}, {1, 5}, {2, 9}, {3, 14})), 3, 5, 3));
    return NULL;
}

TEST(longest_push_gives_a_tie_to_the_smallest_key_then_the_first) {
    CHECK(longest_is(pushed(EVENTS({1, 2}, {2, 4}, {3, 6})), 1, 2, 0));
    CHECK(longest_is(pushed(EVENTS({3, 4}, {2, 8}, {1, 12})), 1, 4, 2));
    CHECK(longest_is(pushed(EVENTS({3, 4}, {2, 8}, {2, 12})), 2, 4, 1));
    return NULL;
}

TEST(solvers_refuse_null_pointers) {
    const uint32_t times[2] = {1, 2};
    const dwell_event events[2] = {{1, 1}, {2, 2}};
    dwell_longest out = untouched;
    CHECK(dwell_slowest_key(NULL, "a", 1, &out) == DWELL_ERROR_POINTER);
    CHECK(dwell_slowest_key(times, NULL, 1, &out) == DWELL_ERROR_POINTER);
    CHECK(dwell_slowest_key(times, "a", 1, NULL) == DWELL_ERROR_POINTER);
    CHECK(dwell_slowest_key(times, NULL, SIZE_MAX, &out) == DWELL_ERROR_POINTER);
    CHECK(dwell_longest_push(NULL, 1, &out) == DWELL_ERROR_POINTER);
    CHECK(dwell_longest_push(events, 0, NULL) == DWELL_ERROR_POINTER);
    CHECK(same_longest(out, untouched));
    return NULL;
}

TEST(solvers_refuse_misaligned_pointers) {
    const uint32_t times[2] = {1, 2};
    const dwell_event events[2] = {{1, 1}, {2, 2}};
    dwell_longest out = untouched;
    CHECK(dwell_slowest_key(ASKEW(times), "a", 1, &out) == DWELL_ERROR_POINTER);
    CHECK(dwell_slowest_key(ASKEW(times), "a", 0, &out) == DWELL_ERROR_POINTER);
    CHECK(dwell_slowest_key(times, "a", 1, ASKEW(&out)) == DWELL_ERROR_POINTER);
    CHECK(dwell_longest_push(ASKEW(events), 1, &out) == DWELL_ERROR_POINTER);
    CHECK(dwell_longest_push(events, 1, ASKEW(&out)) == DWELL_ERROR_POINTER);
    CHECK(same_longest(out, untouched));
    return NULL;
}

TEST(solvers_refuse_empty_and_impossible_lengths) {
    const uint32_t times[1] = {1};
    const dwell_event events[1] = {{1, 1}};
    const void *top_of_memory = (const void *)(UINTPTR_MAX - 15);
    dwell_longest out = untouched;
    CHECK(dwell_slowest_key(times, "a", 0, &out) == DWELL_ERROR_EMPTY);
    CHECK(dwell_slowest_key(NULL, NULL, 0, &out) == DWELL_ERROR_EMPTY);
    CHECK(dwell_longest_push(NULL, 0, &out) == DWELL_ERROR_EMPTY);
    CHECK(dwell_slowest_key(times, "a", SIZE_MAX, &out) == DWELL_ERROR_LENGTH);
    CHECK(dwell_slowest_key(times, "a", PTRDIFF_MAX / 4 + 1, &out) == DWELL_ERROR_LENGTH);
    CHECK(dwell_longest_push(events, PTRDIFF_MAX / 8 + 1, &out) == DWELL_ERROR_LENGTH);
    CHECK(dwell_longest_push(top_of_memory, 3, &out) == DWELL_ERROR_LENGTH);
    CHECK(same_longest(out, untouched));
    return NULL;
}
