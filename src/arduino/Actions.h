// A table of what each key does, with a function for each row. dwell.h says when each row comes.
//
//   const auto actions = dwell::actions(dwell::press(UP, warmer).repeat(200, 40),
//                                       dwell::tap(SELECT, back).taps(2));
//
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_ARDUINO_ACTIONS_H
#define DWELL_ARDUINO_ACTIONS_H

#include "../dwell.h"

namespace dwell {

using Handler = void (*)();

// Times are in milliseconds.
struct Action {
    dwell_action row;
    Handler handler;

    // Makes it a chord with this key. A chord has two, so a row with a third is refused.
    constexpr Action with(uint32_t key) const {
        // The lower key comes first, so that the rows of one chord have the same `key`.
        return {{row.key < key ? DWELL_BOTH(row.key, key) : DWELL_BOTH(key, row.key), row.kind,
                 row.taps, row.held, row.repeat, row.fastest},
                handler};
    }
    // For a tap, how many. For a long press, how many come just before the hold.
    constexpr Action taps(uint16_t count) const {
        return {{row.key, row.kind, count, row.held, row.repeat, row.fastest}, handler};
    }
    // How long a long press is, when a press first repeats, or the shortest hold for a release.
    constexpr Action held(uint32_t ms) const {
        return {{row.key, row.kind, row.taps, ms, row.repeat, row.fastest}, handler};
    }
    // The time between the repeats of a press or a long press, which may speed up to `fastest`.
    constexpr Action repeat(uint32_t ms, uint32_t fastest = 0) const {
        return {{row.key, row.kind, row.taps, row.held, ms, fastest}, handler};
    }
};

constexpr Action tap(uint32_t key, Handler handler) {
    return {{key, DWELL_GESTURE_TAP, 0, 0, 0, 0}, handler};
}
constexpr Action longPress(uint32_t key, Handler handler) {
    return {{key, DWELL_GESTURE_LONG_PRESS, 0, 0, 0, 0}, handler};
}
// A long press that only a key which was down at start-up gives, as for a factory reset.
constexpr Action bootHold(uint32_t key, Handler handler) {
    return {{key, DWELL_GESTURE_BOOT_HOLD, 0, 0, 0, 0}, handler};
}
constexpr Action press(uint32_t key, Handler handler) {
    return {{key, DWELL_GESTURE_PRESS, 0, 0, 0, 0}, handler};
}
constexpr Action release(uint32_t key, Handler handler) {
    return {{key, DWELL_GESTURE_RELEASE, 0, 0, 0, 0}, handler};
}

// The rows lie side by side, since Dwell reads them in place.
template <size_t Count>
struct Actions {
    dwell_action rows[Count];
    Handler handlers[Count];
};

template <class... Rows>
constexpr Actions<sizeof...(Rows)> actions(Rows... rows) {
    return {{rows.row...}, {rows.handler...}};
}

} // namespace dwell

namespace dwell_detail {

// Actions of any count, or none.
struct Table {
    // The handler that each release gets, if there is one, for the key or chord of this row.
    dwell::Handler releaseOf(const dwell_action &press) const {
        const dwell::Handler *handler = handlers;
        for (const dwell_action *row = rows; handler != handlers + count; row++, handler++)
            if (row->kind == DWELL_GESTURE_RELEASE && row->key == press.key && row->held == 0)
                return *handler;
        return nullptr;
    }

    const dwell_action *rows;
    const dwell::Handler *handlers;
    size_t count;
};

} // namespace dwell_detail

#endif
