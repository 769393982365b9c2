// dwell.hpp's solvers, for each kind of range.
#include "../test.h"

#include <dwell.hpp>
#include <string>
#include <vector>

using Ints = std::vector<int>;
using Rows = std::vector<Ints>;

static bool refused(dwell::Result<dwell_longest> result, dwell_status error, size_t position) {
    return !result && result.status() == error && result.error_position() == position;
}

TEST(cpp_solvers_take_any_contiguous_range) {
    const uint32_t times[] = {9, 29, 49, 50};
    const dwell_event events[] = {{3, 4}, {2, 8}, {1, 12}};
    const auto slowest = dwell::slowest_key(times, "cbcd");
    CHECK(slowest && slowest->key == 'c' && slowest.error_position() == 0);
    CHECK(std::string_view(slowest.text()) == "ok");
    CHECK(longest_is(*dwell::slowest_key(std::array<uint32_t, 2>{0, 4294967295}, "za"), 'a',
                     4294967295, 1));
    CHECK(longest_is(*dwell::slowest_key(std::vector<uint32_t>{5, 10}, "\0a"), 'a', 5, 1));
    CHECK(longest_is(*dwell::longest_push(events), 1, 4, 2));
    CHECK(longest_is(*dwell::longest_push(std::vector<dwell_event>{{10, 5}, {1, 7}}), 10, 5, 0));
    CHECK(refused(dwell::slowest_key(times, "abc"), DWELL_ERROR_LENGTH, 0));
    CHECK(refused(dwell::slowest_key(std::vector<uint32_t>{5, 9, 8}, "abc"), DWELL_ERROR_ORDER, 2));
    CHECK(refused(dwell::longest_push(std::vector<dwell_event>{}), DWELL_ERROR_EMPTY, 0));
    return nullptr;
}

TEST(cpp_keys_are_any_text_or_an_array_with_no_terminator) {
    const uint32_t times[] = {9, 29, 49, 50};
    const char bytes[] = {2, 0, 1, 3};
    const char *pointer = "cbcd";
    CHECK(longest_is(*dwell::slowest_key(times, bytes), 1, 20, 2));
    CHECK(longest_is(*dwell::slowest_key(times, pointer), 'c', 20, 2));
    CHECK(longest_is(*dwell::slowest_key(times, std::string("cbcd")), 'c', 20, 2));
    CHECK(longest_is(*dwell::slowest_key(times, std::string_view("cbcde", 4)), 'c', 20, 2));
    return nullptr;
}

TEST(cpp_solvers_give_the_same_for_vectors_of_int) {
    uint32_t seed = 1629;
    for (uint32_t round = 0; round < 2000; round++) {
        std::vector<uint32_t> times;
        std::vector<dwell_event> events;
        std::string keys;
        Rows rows;
        for (uint32_t time = 1; times.size() < (round % 4 ? round % 100 : round % 1000);) {
            time += random_below(&seed, 200) ? random_below(&seed, 4) : time > 0 ? UINT32_MAX : 0;
            events.push_back({126 + random_below(&seed, 4), time});
            times.push_back(time);
            keys.push_back(static_cast<char>(events.back().key));
            rows.push_back({static_cast<int>(events.back().key), static_cast<int>(time)});
        }
        const auto same = [](auto a, auto b) {
            return a.status() == b.status() && a.error_position() == b.error_position() &&
                   (!a || same_longest(*a, *b));
        };
        CHECK(same(dwell::slowest_key(Ints(times.begin(), times.end()), keys),
                   dwell::slowest_key(times, keys)));
        CHECK(same(dwell::longest_push(rows), dwell::longest_push(events)));
    }
    return nullptr;
}

TEST(cpp_solvers_report_length_then_range_then_order) {
    CHECK(refused(dwell::slowest_key(Ints{5, 4, -1}, "ab"), DWELL_ERROR_LENGTH, 0));
    CHECK(refused(dwell::slowest_key(Ints{5, 4, -1}, "abc"), DWELL_ERROR_RANGE, 2));
    CHECK(refused(dwell::slowest_key(Ints{5, 4, 9}, "abc"), DWELL_ERROR_ORDER, 1));
    CHECK(refused(dwell::slowest_key(Ints{}, std::string()), DWELL_ERROR_EMPTY, 0));
    CHECK(refused(dwell::longest_push(Rows{{1, -5}, {1}}), DWELL_ERROR_LENGTH, 1));
    CHECK(refused(dwell::longest_push(Rows{{1, 5, 6}}), DWELL_ERROR_LENGTH, 0));
    CHECK(refused(dwell::longest_push(Rows{{1, 5}, {1, 4}, {-1, 9}}), DWELL_ERROR_RANGE, 2));
    CHECK(refused(dwell::longest_push(Rows{{1, -5}}), DWELL_ERROR_RANGE, 0));
    CHECK(refused(dwell::longest_push(Rows{{1, 5}, {1, 4}}), DWELL_ERROR_ORDER, 1));
    CHECK(refused(dwell::longest_push(Rows{}), DWELL_ERROR_EMPTY, 0));

    // As unsigned numbers, these times are in order.
    CHECK(refused(dwell::slowest_key(Ints{5, -2, -1}, "abc"), DWELL_ERROR_RANGE, 1));
    // A long log is taken in batches, and the ranks hold across them.
    Rows rows(900, {1, 5});
    rows[300] = {1, 4};
    CHECK(refused(dwell::longest_push(rows), DWELL_ERROR_ORDER, 300));
    rows[600] = {-1, 5};
    CHECK(refused(dwell::longest_push(rows), DWELL_ERROR_RANGE, 600));
    rows[899] = {1};
    CHECK(refused(dwell::longest_push(rows), DWELL_ERROR_LENGTH, 899));
    return nullptr;
}

TEST(cpp_every_element_of_a_container_of_char_is_a_key) {
    const uint32_t times[] = {1, 2, 9};
    CHECK(longest_is(*dwell::slowest_key(times, std::vector<char>{'a', 'b', '\0'}), 0, 7, 2));
    CHECK(longest_is(*dwell::slowest_key(times, std::array<char, 3>{"ab"}), 0, 7, 2));
    CHECK(refused(dwell::slowest_key(Ints{}, std::vector<char>{}), DWELL_ERROR_EMPTY, 0));
    return nullptr;
}

TEST(cpp_rows_are_pairs_or_arrays_of_any_integers) {
    using Pairs = std::vector<std::pair<uint8_t, int64_t>>;
    const std::array<unsigned, 2> arrays[] = {{3, 4}, {2, 8}, {4294967295, 4294967295}};
    const int plain[][2] = {{3, 4}, {2, 8}};
    CHECK(longest_is(*dwell::longest_push(Pairs{{3, 4}, {2, 8}, {7, 9}}), 2, 4, 1));
    CHECK(longest_is(*dwell::longest_push(arrays), 4294967295, 4294967287, 2));
    CHECK(longest_is(*dwell::longest_push(plain), 2, 4, 1));
    CHECK(refused(dwell::longest_push(Pairs{{1, 5}, {1, 4}}), DWELL_ERROR_ORDER, 1));
    CHECK(refused(dwell::longest_push(Pairs{{1, 5}, {1, -1}}), DWELL_ERROR_RANGE, 1));
    CHECK(refused(dwell::longest_push(Pairs{{1, 5}, {1, 4294967296}}), DWELL_ERROR_RANGE, 1));
    CHECK(refused(dwell::longest_push(std::vector<std::array<int, 3>>(1)), DWELL_ERROR_LENGTH, 0));
    return nullptr;
}
