// Dwell for C++17: a thin layer over dwell.h, whose comments give the rules of each call.
// It needs no heap, exceptions or RTTI.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_HPP
#define DWELL_HPP

#include "dwell.h"

// MSVC tells its standard only in a macro of its own.
#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "dwell.hpp needs C++17. With an older standard, include dwell.h."
#else

#include <array>
#include <cassert>
#include <initializer_list>
#include <iterator>
#include <string_view>
#include <type_traits>
#include <utility>

// Xlib defines Status as a macro. It comes back at the end, so its users write `auto` for ours.
#pragma push_macro("Status")
#undef Status

namespace dwell {

// The outcome of a call: true if it succeeded.
class [[nodiscard]] Status {
public:
    constexpr explicit Status(dwell_status status, size_t position = 0) noexcept
        : status_(status), position_(status == DWELL_OK ? 0 : position) {}

    constexpr explicit operator bool() const noexcept { return status_ == DWELL_OK; }
    constexpr dwell_status status() const noexcept { return status_; }
    const char *text() const noexcept { return dwell_status_text(status_); }
    // The index of the entry at which a log or feed was refused, and otherwise 0.
    constexpr size_t error_position() const noexcept { return position_; }

private:
    dwell_status status_;
    size_t position_;
};

// A value, or the status that says why there is none. Unless NDEBUG is defined, reading a value
// that is not there stops the program.
template <class T>
class [[nodiscard]] Result : public Status {
public:
    constexpr Result(Status status, const T &value = {}) noexcept
        : Status(status), value_(status ? value : T{}) {}

    constexpr const T &operator*() const noexcept {
#if !defined(NDEBUG) && defined(__GNUC__)
        if (!*this)
            __builtin_trap(); // Unlike `assert`, this brings no stdio into firmware.
#else
        assert(*this);
#endif
        return value_;
    }
    constexpr const T *operator->() const noexcept { return &**this; }

private:
    T value_;
};

namespace detail {

template <class Range>
using Element =
    std::remove_cv_t<std::remove_reference_t<decltype(*std::data(std::declval<const Range &>()))>>;

template <class Range, class = void>
constexpr bool holds_char = false;
template <class Range>
constexpr bool holds_char<Range, std::enable_if_t<std::is_same_v<Element<Range>, char>>> = true;

template <class Text>
constexpr bool is_text = std::is_convertible_v<const Text &, std::string_view>;

// By size, since uint32_t is `unsigned` on some targets and `unsigned long` on others.
template <class T, size_t Bytes>
constexpr bool is_integer = std::is_integral_v<T> && sizeof(T) == Bytes;

template <class Unsigned, class Range>
const Unsigned *data_as(const Range &range) noexcept {
    static_assert(is_integer<Element<Range>, sizeof(Unsigned)> &&
                      std::is_unsigned_v<Element<Range>>,
                  "the range must hold unsigned integers of the width that dwell.h takes");
    return reinterpret_cast<const Unsigned *>(std::data(range));
}

// The C calls step by the size of their own struct, so one that derives from it must add nothing.
template <class Struct, class Range>
const Struct *structs(const Range &range) noexcept {
    static_assert(sizeof(Element<Range>) == sizeof(Struct),
                  "the elements are larger than dwell.h's struct: copy them into an array of it");
    return std::data(range);
}

// A row's key and time.
template <class Key, class Time>
std::pair<Key, Time> cells(const std::pair<Key, Time> &row) noexcept {
    return row;
}
template <class Row, class Cell = Element<Row>>
std::pair<Cell, Cell> cells(const Row &row) noexcept {
    return {std::data(row)[0], std::data(row)[1]};
}

template <class Key, class Time>
constexpr bool has_two_cells(const std::pair<Key, Time> &) noexcept {
    return true;
}
template <class Row, class = Element<Row>>
bool has_two_cells(const Row &row) noexcept {
    return std::size(row) == 2;
}

template <class Number>
bool fits_32_bits(Number number) noexcept {
    static_assert(std::is_integral_v<Number> && sizeof(Number) <= 8, "rows must hold integers");
    return static_cast<uint64_t>(number) <= UINT32_MAX; // a negative number becomes a huge one
}

// Calls a C function whose last argument is its output.
template <class T, class Function, class... Arguments>
Result<T> ask(Function function, Arguments... arguments) noexcept {
    T value{};
    const Status status(function(arguments..., &value));
    return {status, value};
}

template <class Function, class... Arguments>
Status feed(Function function, Arguments... arguments) noexcept {
    size_t taken = 0;
    const dwell_status status = function(arguments..., &taken);
    return Status(status, taken);
}

template <class Function, class... Arguments>
Result<dwell_longest> solve(Function solver, Arguments... arguments) noexcept {
    dwell_longest longest{};
    const dwell_status status = solver(arguments..., &longest);
    return {Status(status, static_cast<size_t>(longest.position)), longest};
}

// A C callback that calls a borrowed callable. By way of an integer, functions and const objects
// fit in `user` too.
template <class Callable>
void *as_user(Callable &callable) noexcept {
    return reinterpret_cast<void *>(reinterpret_cast<uintptr_t>(&callable));
}
template <class Callable, class Event>
void call(void *user, const Event *event) noexcept {
    (*reinterpret_cast<Callable *>(reinterpret_cast<uintptr_t>(user)))(*event);
}

template <class Callable>
using IfListens = std::enable_if_t<std::is_invocable_v<Callable &, const dwell_burst &>>;

// Refuses the first element that is `bad`.
template <class Range, class Predicate>
Status refuse_if(const Range &range, dwell_status error, Predicate bad) noexcept {
    for (size_t i = 0; i < std::size(range); i++)
        if (bad(std::data(range)[i]))
            return Status(error, i);
    return Status(DWELL_OK);
}

// Refuses the first row that is no pair, or else the first that does not fit.
template <class Rows>
Status refuse_rows(const Rows &rows) noexcept {
    const auto no_pair = [](const auto &row) { return !has_two_cells(row); };
    const auto unfit = [](const auto &row) {
        return !fits_32_bits(cells(row).first) || !fits_32_bits(cells(row).second);
    };
    const Status status = refuse_if(rows, DWELL_ERROR_LENGTH, no_pair);
    return status ? refuse_if(rows, DWELL_ERROR_RANGE, unfit) : status;
}

// Up to N rows, copied as events.
template <size_t N>
class Batch {
public:
    // Returns false if `refuse_rows` has one to refuse.
    template <class Row>
    bool fill(const Row *rows, size_t count) noexcept {
        bool fits = true;
        for (size_t i = 0; i < count; i++) {
            if (!has_two_cells(rows[i]))
                return false;
            const auto [key, time] = cells(rows[i]);
            fits &= fits_32_bits(key) && fits_32_bits(time);
            events_[i] = {static_cast<uint32_t>(key), static_cast<uint32_t>(time)};
        }
        size_ = count;
        return fits;
    }
    const dwell_event *data() const noexcept { return events_; }
    size_t size() const noexcept { return size_; }

private:
    dwell_event events_[N];
    size_t size_ = 0;
};

// For a range-for. It takes one item at a time, so a `break` leaves the rest waiting.
template <class Source, class Item, dwell_status (*Next)(Source *, Item *)>
class Taken {
public:
    struct End {};
    explicit Taken(Source *source) noexcept : source_(source) {}
    Taken begin() noexcept { return ++*this; }
    End end() const noexcept { return {}; }
    Taken &operator++() noexcept {
        status_ = Next(source_, &item_);
        return *this;
    }
    const Item &operator*() const noexcept { return item_; }
    bool operator!=(End) const noexcept { return status_ == DWELL_OK; }

private:
    Source *source_;
    Item item_{};
    dwell_status status_ = DWELL_ERROR_EMPTY;
};

// Passes one row, or a contiguous range of rows, of any unsigned type, for N keys.
template <size_t N, class Function, class Object, class Rows>
Status scan(Function function, Object *object, const Rows &rows, uint32_t now) noexcept {
    if constexpr (std::is_integral_v<Rows>) {
        return scan<N>(function, object, std::array<Rows, 1>{rows}, now);
    } else {
        static_assert(std::is_unsigned_v<Element<Rows>>, "rows must be unsigned");
        uint32_t words[N < 32 ? N : 32];
        // Too many rows are passed as none, which is refused in the same way.
        const size_t count = std::size(rows) <= std::size(words) ? std::size(rows) : 0;
        for (size_t i = 0; i < count; i++)
            words[i] = static_cast<uint32_t>(std::data(rows)[i]);
        return Status(function(object, count ? words : nullptr, count, now));
    }
}

} // namespace detail

// Byte keys: whatever converts to a std::string_view, or any contiguous container of char. Every
// element is a key, except for the final NUL of a plain array, which a literal has.
struct Keys : std::string_view {
    template <class Text,
              class = std::enable_if_t<detail::is_text<Text> || detail::holds_char<Text>>>
    constexpr Keys(const Text &text) noexcept : std::string_view(view(text)) {}

private:
    template <class Text>
    static constexpr std::string_view view(const Text &text) noexcept {
        if constexpr (constexpr size_t size = std::extent_v<Text>; size > 0)
            return {text, size - (text[size - 1] == '\0')};
        else if constexpr (detail::is_text<Text>)
            return text;
        else
            return {std::data(text), std::size(text)};
    }
};

// A dwell_keypad with its keys. It points to them, so it can be neither copied nor moved.
template <size_t N>
class Keypad {
    static_assert(N > 0 && N <= 1024, "a keypad has 1 to 1,024 keys");

public:
    using Events = detail::Taken<dwell_keypad, dwell_keypad_event, dwell_keypad_next>;

    Keypad() = default;
    Keypad(const Keypad &) = delete;
    Keypad &operator=(const Keypad &) = delete;

    Status init(const dwell_keypad_config &config) noexcept {
        return Status(dwell_keypad_init(&keypad_, &config, keys_, N));
    }

    // Takes one row, or a contiguous range of rows, of any unsigned type.
    template <class Rows = std::initializer_list<uint32_t>>
    Status scan(const Rows &rows, uint32_t now) noexcept {
        return detail::scan<N>(dwell_keypad_scan, &keypad_, rows, now);
    }

    [[nodiscard]] Events events() noexcept { return Events(&keypad_); }
    Result<dwell_keypad_event> next() noexcept {
        return detail::ask<dwell_keypad_event>(dwell_keypad_next, &keypad_);
    }
    // Gives a bit for each key that is down, if the keypad has one row.
    Result<uint32_t> down() const noexcept {
        uint32_t row = 0;
        const Status status(dwell_keypad_down(&keypad_, &row, 1));
        return {status, row};
    }
    // Fills a contiguous range of uint32_t, laid out as for `scan`.
    template <class Rows>
    Status down(Rows &rows) const noexcept {
        return Status(dwell_keypad_down(&keypad_, std::data(rows), std::size(rows)));
    }
    Result<uint32_t> held_for(uint32_t key) const noexcept {
        return detail::ask<uint32_t>(dwell_keypad_held_for, &keypad_, key);
    }
    Result<dwell_keypad_event> longest() const noexcept {
        return detail::ask<dwell_keypad_event>(dwell_keypad_longest, &keypad_);
    }
    Status clear() noexcept { return Status(dwell_keypad_clear(&keypad_)); }
    Result<uint32_t> next_due() const noexcept {
        return detail::ask<uint32_t>(dwell_keypad_next_due, &keypad_);
    }

private:
    template <size_t>
    friend class Gestures;

    dwell_keypad keypad_{};
    dwell_keypad_key keys_[N]{};
};

// A dwell_button. A copy is a snapshot.
class Button {
public:
    using Events = detail::Taken<dwell_button, dwell_keypad_event, dwell_button_next>;

    Status init(const dwell_keypad_config &config) noexcept {
        return Status(dwell_button_init(&button_, &config));
    }
    Status scan(bool closed, uint32_t now) noexcept {
        return Status(dwell_button_scan(&button_, closed, now));
    }

    [[nodiscard]] Events events() noexcept { return Events(&button_); }
    Result<dwell_keypad_event> next() noexcept {
        return detail::ask<dwell_keypad_event>(dwell_button_next, &button_);
    }
    Result<uint32_t> held_for() const noexcept {
        return detail::ask<uint32_t>(dwell_button_held_for, &button_);
    }
    Result<uint32_t> next_due() const noexcept {
        return detail::ask<uint32_t>(dwell_button_next_due, &button_);
    }

private:
    dwell_button button_{};
};

// A dwell_gestures with its keypad of N keys. It can be neither copied nor moved.
template <size_t N>
class Gestures {
public:
    using Waiting = detail::Taken<dwell_gestures, dwell_gesture, dwell_gestures_next>;

    Status init(const dwell_keypad_config &keypad, const dwell_gestures_config &config) noexcept {
        const Status status = keypad_.init(keypad);
        return status ? Status(dwell_gestures_init(&gestures_, &config, &keypad_.keypad_)) : status;
    }
    // Takes a contiguous range of dwell_action. It is borrowed, so it cannot be a temporary.
    template <class Actions>
    Status set_actions(const Actions &actions) noexcept {
        return Status(dwell_gestures_set_actions(&gestures_, detail::structs<dwell_action>(actions),
                                                 std::size(actions)));
    }
    template <class Actions>
    Status set_actions(const Actions &&) = delete;

    template <class Rows = std::initializer_list<uint32_t>>
    Status scan(const Rows &rows, uint32_t now) noexcept {
        return detail::scan<N>(dwell_gestures_scan, &gestures_, rows, now);
    }

    [[nodiscard]] Waiting waiting() noexcept { return Waiting(&gestures_); }
    Result<dwell_gesture> next() noexcept {
        return detail::ask<dwell_gesture>(dwell_gestures_next, &gestures_);
    }
    Result<uint32_t> next_due() const noexcept {
        return detail::ask<uint32_t>(dwell_gestures_next_due, &gestures_);
    }
    // For `down`, `held_for`, `longest` and `clear`.
    Keypad<N> &keypad() noexcept { return keypad_; }

private:
    Keypad<N> keypad_;
    dwell_gestures gestures_{};
};

// A dwell_tracker. A copy is a snapshot.
class Tracker {
public:
    Status init(const dwell_tracker_config &config, uint64_t now) noexcept {
        return Status(dwell_tracker_init(&tracker_, &config, now));
    }
    // Gives the length of the interval.
    Result<uint64_t> record(uint32_t key, uint64_t now) noexcept {
        return detail::ask<uint64_t>(dwell_tracker_record, &tracker_, key, now);
    }
    Status tick(uint64_t now) noexcept { return Status(dwell_tracker_tick(&tracker_, now)); }
    Status restart(uint64_t now) noexcept { return Status(dwell_tracker_restart(&tracker_, now)); }
    Status clear() noexcept { return Status(dwell_tracker_clear(&tracker_)); }

    // Feeds take contiguous ranges. Lengths that differ are DWELL_ERROR_LENGTH.
    template <class Times>
    Status feed_keys(const Times &times, Keys keys) noexcept {
        if (std::size(times) != keys.size())
            return unequal_lengths();
        return detail::feed(dwell_tracker_feed_keys, &tracker_, detail::data_as<uint32_t>(times),
                            keys.data(), keys.size());
    }
    template <class Events>
    Status feed_events(const Events &events) noexcept {
        return detail::feed(dwell_tracker_feed_events, &tracker_,
                            detail::structs<dwell_event>(events), std::size(events));
    }
    template <class Times, class WideKeys>
    Status feed_u64(const Times &times, const WideKeys &keys) noexcept {
        if (std::size(times) != std::size(keys))
            return unequal_lengths();
        return detail::feed(dwell_tracker_feed_u64, &tracker_, detail::data_as<uint64_t>(times),
                            detail::data_as<uint32_t>(keys), std::size(keys));
    }

    Result<dwell_longest> longest() const noexcept {
        return detail::ask<dwell_longest>(dwell_tracker_longest, &tracker_);
    }

private:
    // UNINITIALIZED ranks above LENGTH, and an empty feed tells which applies.
    Status unequal_lengths() noexcept {
        const dwell_status status = dwell_tracker_feed_events(&tracker_, nullptr, 0, nullptr);
        return Status(status == DWELL_OK ? DWELL_ERROR_LENGTH : status);
    }

    dwell_tracker tracker_{};
};

// dwell_slowest_key, for a contiguous range of uint32_t or int. Lengths that differ are
// DWELL_ERROR_LENGTH, and a negative time is DWELL_ERROR_RANGE.
template <class Times>
Result<dwell_longest> slowest_key(const Times &release_times, Keys keys) noexcept {
    using Time = detail::Element<Times>;
    static_assert(detail::is_integer<Time, 4>, "times must be 32-bit integers");
    if (std::size(release_times) != keys.size())
        return Status(DWELL_ERROR_LENGTH);

    const auto *times = reinterpret_cast<const uint32_t *>(std::data(release_times));
    auto longest = detail::solve(dwell_slowest_key, times, keys.data(), keys.size());
    if constexpr (std::is_signed_v<Time>) {
        // The solver takes a negative time for a huge one, so a log that it accepts has them last.
        const auto negative = [](Time time) { return time < 0; };
        if (!longest || negative(std::data(release_times)[keys.size() - 1])) {
            const Status status = detail::refuse_if(release_times, DWELL_ERROR_RANGE, negative);
            if (!status)
                longest = status;
        }
    }
    return longest;
}

// dwell_longest_push, for a contiguous range of dwell_event, or of {key, time} rows of integers:
// std::pair, std::array or std::vector. A row of any other length is DWELL_ERROR_LENGTH, and a
// number that is negative or passes 32 bits is DWELL_ERROR_RANGE.
template <class Events>
Result<dwell_longest> longest_push(const Events &events) noexcept {
    using Row = detail::Element<Events>;
    if constexpr (std::is_base_of_v<dwell_event, Row>) {
        return detail::solve(dwell_longest_push, detail::structs<dwell_event>(events),
                             std::size(events));
    } else {
        // The rows need not lie side by side in memory, so a tracker takes them in batches.
        Tracker tracker;
        const dwell_tracker_config config{{DWELL_NEVER_WRAPS, 0, 0}, DWELL_TIE_SMALLEST_KEY, {}};
        Status fed = tracker.init(config, 0);
        constexpr size_t most = sizeof(size_t) < 8 ? 8 : 256; // A board has little stack.
        for (size_t from = 0; from < std::size(events); from += most) {
            const size_t left = std::size(events) - from;
            detail::Batch<most> batch;
            if (!batch.fill(std::data(events) + from, left < most ? left : most))
                return detail::refuse_rows(events);
            if (fed && !(fed = tracker.feed_events(batch)))
                fed = Status(DWELL_ERROR_ORDER, from + fed.error_position());
        }
        if (!fed)
            return fed;
        return tracker.longest();
    }
}

// A dwell_meter with its slots. It points to them, so it can be neither copied nor moved.
template <size_t N>
class Meter {
    static_assert(N > 0, "a meter needs a key");

public:
    // A bit for each key, as `scan` takes them.
    using Bits = std::array<uint32_t, (N + 31) / 32>;

    Meter() = default;
    Meter(const Meter &) = delete;
    Meter &operator=(const Meter &) = delete;

    Status init(const dwell_meter_config &config, uint64_t now) noexcept {
        return Status(dwell_meter_init(&meter_, &config, slots_, N, now));
    }
    // Calls `on_hold(const dwell_hold &)` in place of the config's. It is borrowed, so it must
    // outlive the meter's use, and cannot be a temporary. If it throws, the program terminates.
    template <class Callable>
    Status init(dwell_meter_config config, uint64_t now, Callable &on_hold) noexcept {
        if constexpr (std::is_pointer_v<Callable>) {
            // Borrow the function itself: its pointer is often a local that will not last.
            return on_hold ? init(config, now, *on_hold) : Status(DWELL_ERROR_POINTER);
        } else {
            config.on_hold = detail::call<Callable, dwell_hold>;
            config.user = detail::as_user(on_hold);
            return init(config, now);
        }
    }
    template <class Callable>
    Status init(dwell_meter_config, uint64_t, const Callable &&) = delete;

    Status set_on_burst(void (*on_burst)(void *, const dwell_burst *),
                        void *user = nullptr) noexcept {
        return Status(dwell_meter_set_on_burst(&meter_, on_burst, user));
    }
    // Calls `on_burst(const dwell_burst &)`, which is borrowed as `on_hold` is.
    template <class Callable, class = detail::IfListens<Callable>>
    Status set_on_burst(Callable &on_burst) noexcept {
        if constexpr (std::is_pointer_v<Callable>)
            return on_burst ? set_on_burst(*on_burst) : set_on_burst(nullptr);
        else
            return set_on_burst(detail::call<Callable, dwell_burst>, detail::as_user(on_burst));
    }
    template <class Callable, class = detail::IfListens<Callable>>
    Status set_on_burst(const Callable &&) = delete;
    Status set_limits(uint32_t min_pulse, uint32_t max_step) noexcept {
        return Status(dwell_meter_set_limits(&meter_, min_pulse, max_step));
    }
    Status set_strict(bool strict) noexcept {
        return Status(dwell_meter_set_strict(&meter_, strict));
    }

    Status edge(uint32_t key, uint32_t state, uint64_t now) noexcept {
        return Status(dwell_meter_edge(&meter_, key, state, now));
    }
    template <class Edges>
    Status feed(const Edges &edges) noexcept {
        return detail::feed(dwell_meter_feed, &meter_, detail::structs<dwell_edge>(edges),
                            std::size(edges));
    }
    template <class Words = Bits>
    Status scan(const Words &down_bits, uint64_t now) noexcept {
        return Status(dwell_meter_scan(&meter_, detail::data_as<uint32_t>(down_bits),
                                       std::size(down_bits), now));
    }
    Status tick(uint64_t now) noexcept { return Status(dwell_meter_tick(&meter_, now)); }
    Status flush() noexcept { return Status(dwell_meter_flush(&meter_)); }
    Status resync(uint64_t now) noexcept { return Status(dwell_meter_resync(&meter_, now)); }
    Status clear() noexcept { return Status(dwell_meter_clear(&meter_)); }

    Result<dwell_hold> longest() const noexcept {
        return detail::ask<dwell_hold>(dwell_meter_longest, &meter_);
    }
    Result<dwell_hold> longest_open() const noexcept {
        return detail::ask<dwell_hold>(dwell_meter_longest_open, &meter_);
    }
    Result<dwell_key_stats> stats(uint32_t key) const noexcept {
        return detail::ask<dwell_key_stats>(dwell_meter_stats, &meter_, key);
    }
    Result<uint64_t> next_due() const noexcept {
        return detail::ask<uint64_t>(dwell_meter_next_due, &meter_);
    }

private:
    dwell_meter meter_{};
    dwell_key_slot slots_[N]{};
};

} // namespace dwell

#pragma pop_macro("Status")

#endif // C++17
#endif
