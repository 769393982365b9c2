// dwell.hpp's Tracker and Meter.
#include "../test.h"

#include <dwell.hpp>

using Meter = dwell::Meter<40>;

static_assert(std::is_trivially_copyable_v<dwell::Tracker> && sizeof(dwell::Tracker) == 96);
static_assert(!std::is_copy_constructible_v<Meter> && !std::is_move_constructible_v<Meter>);
static_assert(!std::is_copy_assignable_v<Meter> && !std::is_move_assignable_v<Meter>);
static_assert(sizeof(Meter) == sizeof(dwell_meter) + 40 * sizeof(dwell_key_slot));

struct Listener {
    void operator()(const dwell_hold &) const {}
};

template <class Argument, class = void>
constexpr bool init_takes = false;
template <class Argument>
constexpr bool init_takes<Argument, decltype(void(std::declval<Meter &>().init(
                                        {}, 0, std::declval<Argument>())))> = true;

static_assert(init_takes<Listener &> && init_takes<const Listener &> &&
              init_takes<void (&)(const dwell_hold &)>);
static_assert(!init_takes<Listener> && !init_takes<const Listener>);

struct BurstListener {
    void operator()(const dwell_burst &) const {}
};

template <class Argument, class = void>
constexpr bool listens_with = false;
template <class Argument>
constexpr bool listens_with<Argument, decltype(void(std::declval<Meter &>().set_on_burst(
                                          std::declval<Argument>())))> = true;

static_assert(listens_with<BurstListener &> && listens_with<const BurstListener &> &&
              listens_with<void (&)(const dwell_burst &)> &&
              listens_with<void (*&)(const dwell_burst &)> && listens_with<std::nullptr_t> &&
              listens_with<void (&)(void *, const dwell_burst *)>);
static_assert(!listens_with<BurstListener> && !listens_with<Listener &>);

static dwell_meter_config meter_config() {
    dwell_meter_config config{};
    config.clock.max_reading = 0xFFFF;
    config.release_debounce = 5;
    return config;
}

TEST(cpp_objects_are_uninitialised_until_init_succeeds) {
    dwell::Tracker tracker;
    Meter meter;
    CHECK(tracker.init({}, 0).status() == DWELL_ERROR_CONFIG);
    CHECK(meter.init({}, 0).status() == DWELL_ERROR_CONFIG);
    CHECK(tracker.record(0, 0).status() == DWELL_ERROR_UNINITIALIZED);
    CHECK(tracker.feed_keys(std::array<uint32_t, 1>{}, "ab").status() == DWELL_ERROR_UNINITIALIZED);
    CHECK(meter.flush().status() == DWELL_ERROR_UNINITIALIZED);
    return nullptr;
}

TEST(cpp_tracker_makes_every_call_and_can_be_copied) {
    const uint32_t times[] = {110, 130, 129}, keys[] = {7, 8, 9};
    const uint64_t wide[] = {1, 2, 9000};
    const dwell_event events[] = {{1, 140}, {2, 190}};
    dwell::Tracker tracker;
    CHECK(tracker.init({{0xFFFF, 0, 0}, DWELL_TIE_LARGEST_KEY, {}}, 65000));
    CHECK(tracker.longest().status() == DWELL_ERROR_EMPTY);
    CHECK(tracker.restart(65535) && tracker.tick(1) && *tracker.record(4, 2) == 3);
    const dwell::Tracker snapshot = tracker;

    CHECK(tracker.feed_keys(times, "ab").status() == DWELL_ERROR_LENGTH);
    CHECK(tracker.feed_u64(wide, std::array<uint32_t, 1>{}).status() == DWELL_ERROR_LENGTH);
    const dwell::Status fed = tracker.feed_keys(times, "abc");
    CHECK(fed.status() == DWELL_ERROR_ORDER && fed.error_position() == 2);
    CHECK(tracker.feed_events(events) && tracker.restart(0) && tracker.feed_u64(wide, keys));
    CHECK(longest_is(*tracker.longest(), 9, 8998, 7));
    CHECK(tracker.clear() && tracker.longest().status() == DWELL_ERROR_EMPTY);
    CHECK(longest_is(*snapshot.longest(), 4, 3, 0));
    return nullptr;
}

TEST(cpp_meter_makes_every_call_and_borrows_a_callable) {
    Meter meter;
    uint64_t total = 0;
    dwell_status from_inside = DWELL_OK;
    const auto on_hold = [&](const dwell_hold &hold) {
        total += hold.duration;
        from_inside = meter.clear().status();
    };
    CHECK(meter.init(meter_config(), 0, on_hold));
    CHECK(meter.scan({0, 0}, 0) && meter.scan({0, 1u << 7}, 10) && meter.tick(25));
    CHECK(meter.longest_open()->key == 39 && meter.stats(39)->held_for == 15);
    CHECK(meter.edge(39, DWELL_UP, 30) && *meter.next_due() == 5 && meter.flush());
    CHECK(total == 20 && from_inside == DWELL_ERROR_BUSY && meter.longest()->duration == 20);

    const dwell_edge edges[] = {{40, 1, DWELL_DOWN}, {41, 40, DWELL_DOWN}};
    const dwell::Status fed = meter.feed(edges);
    CHECK(fed.status() == DWELL_ERROR_KEY && fed.error_position() == 1);
    CHECK(meter.resync(50) && meter.stats(1)->unmeasured == 1);
    CHECK(meter.clear() && meter.longest().status() == DWELL_ERROR_EMPTY);
    CHECK(meter.scan(std::array<uint32_t, 1>{}, 60).status() == DWELL_ERROR_LENGTH);
    return nullptr;
}

static uint32_t last_key;
static void note_key(const dwell_hold &hold) { last_key = hold.key; }

TEST(cpp_meter_borrows_a_plain_function) {
    Meter meter;
    CHECK(meter.init(meter_config(), 0, note_key));
    CHECK(meter.edge(7, DWELL_DOWN, 1) && meter.edge(7, DWELL_UP, 2) && meter.flush());
    CHECK(last_key == 7);

    auto *pointer = note_key;
    CHECK(meter.init(meter_config(), 0, pointer));
    pointer = nullptr;
    CHECK(meter.init(meter_config(), 0, pointer).status() == DWELL_ERROR_POINTER);
    CHECK(meter.edge(8, DWELL_DOWN, 1) && meter.edge(8, DWELL_UP, 2) && meter.flush());
    CHECK(last_key == 8);
    return nullptr;
}

TEST(cpp_meter_reports_bursts_and_takes_limits) {
    Meter meter;
    uint32_t presses = 0;
    const auto on_burst = [&](const dwell_burst &burst) {
        presses += burst.kind == DWELL_BURST_PRESS;
    };
    CHECK(meter.set_on_burst(on_burst).status() == DWELL_ERROR_UNINITIALIZED);
    CHECK(meter.init(meter_config(), 0) && meter.set_on_burst(on_burst));
    CHECK(meter.set_limits(1, 0).status() == DWELL_ERROR_CONFIG && meter.set_limits(0, 50));
    CHECK(meter.edge(7, DWELL_DOWN, 1) && presses == 1 && *meter.next_due() == 25);
    CHECK(meter.set_on_burst(nullptr) && meter.edge(8, DWELL_DOWN, 2) && presses == 1);
    CHECK(meter.set_strict(true) && meter.edge(8, DWELL_DOWN, 30) && meter.edge(8, DWELL_UP, 35));
    CHECK(meter.flush() && !meter.longest() && meter.stats(8)->unmeasured == 1);
    return nullptr;
}

TEST(cpp_derived_structs_of_the_same_size_are_taken) {
    struct Event : dwell_event {};
    struct Edge : dwell_edge {};
    const Event events[] = {{{1, 10}}, {{2, 40}}};
    const Edge edges[] = {{{10, 3, DWELL_DOWN}}, {{40, 3, DWELL_UP}}};
    dwell::Tracker tracker;
    Meter meter;
    CHECK(longest_is(*dwell::longest_push(events), 2, 30, 1));
    CHECK(tracker.init({{0xFFFF, 0, 0}, DWELL_TIE_LARGEST_KEY, {}}, 0) &&
          tracker.feed_events(events));
    CHECK(longest_is(*tracker.longest(), 2, 30, 1));
    CHECK(meter.init(meter_config(), 0) && meter.feed(edges) && meter.flush());
    CHECK(meter.longest()->duration == 30);
    return nullptr;
}
