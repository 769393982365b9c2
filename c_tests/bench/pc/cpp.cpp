// The solvers through dwell.hpp: on dwell.h's own types, and on the ints of LeetCode's signatures.
#include <array>
#include <dwell.hpp>
#include <string_view>

extern "C" {
#include "bench.h"
}

namespace {

template <class T>
struct Span {
    const T *first;
    size_t len;
    const T *data() const { return first; }
    size_t size() const { return len; }
};

template <class Time>
uint32_t slowest_key(const void *input) {
    const auto &log = *static_cast<const event_log *>(input);
    const Span<Time> times{reinterpret_cast<const Time *>(log.times), log.len};
    const auto longest = dwell::slowest_key(times, std::string_view(log.keys, log.len));
    return longest ? longest->key : 0;
}

template <class Row>
uint32_t longest_push(const void *input) {
    const auto &log = *static_cast<const event_log *>(input);
    const auto longest =
        dwell::longest_push(Span<Row>{reinterpret_cast<const Row *>(log.events), log.len});
    return longest ? longest->key : 0;
}

} // namespace

const solvers cpp_call = {"C++", {slowest_key<uint32_t>, longest_push<dwell_event>}};
const solvers cpp_ints = {"C++, of ints", {slowest_key<int>, longest_push<std::array<int, 2>>}};
