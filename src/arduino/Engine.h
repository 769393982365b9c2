// The keypad and the gestures of a DwellKeys, which loop() shares with a timer or another core.
//
// Checking a table can take milliseconds, so nothing here masks interrupts for long. Whoever has
// the `Turn` may use the engine. A scan that comes meanwhile leaves its levels, and is made as that
// turn ends.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_ARDUINO_ENGINE_H
#define DWELL_ARDUINO_ENGINE_H

#include "Actions.h"
#include "Board.h"

namespace dwell_detail {

template <unsigned N>
class Engine {
public:
    // After STARTING, one of the last three says that the keys have started afresh, and how.
    enum Outcome : uint8_t { NOTHING, GESTURE, STARTING, RUNNING, SETTINGS_REFUSED, TABLE_REFUSED };

    // Times are in milliseconds.
    struct Settings {
        uint16_t debounce, longPress, multiTap, repeat, chord, longPressAtStartUp;
    };

    // An engine must begin as all zeros, and then have this called.
    void setDefaults() {
        settings_.debounce = 10;
        settings_.longPress = 1000;
        isStale_ = true;
    }

    const Settings &settings() const { return settings_; }
    const Table &table() const { return table_; }

    // The keys start afresh with it, once the gestures that wait have been taken.
    void set(uint16_t Settings::*setting, uint16_t value) {
        briefly([&] {
            if (settings_.*setting != value)
                isStale_ = true;
            settings_.*setting = value;
        });
    }

    // If the new table is refused, the old one goes on.
    bool setTable(const Table &table) {
        const Turn turn(*this);
        const Table old = table_;
        if (!old.rows)
            isStale_ = true; // A table has other defaults.
        const bool isTaken = startWith(table);
        if (!isTaken)
            startWith(old);
        return isTaken;
    }

    // Counts from 1. Trying the rows is a change of table for the keys that are down.
    size_t firstBadRow(const Table &table) {
        const Turn turn(*this);
        size_t count = 1;
        while (count < table.count && tryRows(table.rows, count))
            count++;
        tryRows(table_.rows, table_.count);
        return count;
    }

    void scan(uint32_t closed) {
        {
            const Lock lock;
            closed_ = closed;
            isScanDue_ = true;
            if (isBusy_)
                return;
            isBusy_ = true;
        }
        endTurn();
    }

    Outcome take(dwell_gesture &gesture) {
        const Outcome outcome = briefly([&]() -> Outcome {
            if (hasStarted_) {
                hasStarted_ = false;
                return state_;
            }
            while (state_ == RUNNING && dwell_gestures_next(&gestures_, &gesture) == DWELL_OK)
                // After a new setting, the keypad takes a key that is down to be so from start-up.
                if (!isRestarted_ || !(gesture.flags & DWELL_KEYPAD_AT_START_UP))
                    return GESTURE;
            return isStale_ ? STARTING : NOTHING;
        });
        if (outcome == STARTING) {
            const Turn turn(*this);
            start();
        }
        return outcome;
    }

    bool heldFor(uint32_t key, uint32_t &ms) {
        return briefly([&] { return dwell_keypad_held_for(&keypad_, key, &ms) == DWELL_OK; });
    }

    bool isAtRest() const {
        const CoreLock lock;
        uint32_t ms;
        return !isBusy_ && !isStale_ &&
               dwell_gestures_next_due(&gestures_, &ms) == DWELL_ERROR_EMPTY;
    }

private:
    struct Turn {
        __attribute__((always_inline)) explicit Turn(Engine &engine) : engine_(engine) {
            while (!engine.beginTurn())
                pause();
        }
        __attribute__((always_inline)) ~Turn() { engine_.endTurn(); }
        Engine &engine_;
    };

    // For a job of one pass over the table at most. A task that lost the CPU during its turn would
    // hold up every scan, so a quick chip does this under the lock instead.
    template <class Job>
    auto briefly(Job job) -> decltype(job()) {
#ifdef __AVR__
        const Turn turn(*this);
        return job();
#else
        for (;; pause()) {
            const Lock lock;
            if (!isBusy_)
                return job();
        }
#endif
    }

    bool beginTurn() {
        const Lock lock;
        const bool wasBusy = isBusy_;
        isBusy_ = true;
        return !wasBusy;
    }

    void endTurn() {
        for (;;) {
            uint32_t closed;
            {
                const Lock lock;
                isBusy_ = isScanDue_;
                if (!isScanDue_)
                    return;
                isScanDue_ = false;
                closed = closed_;
            }
            if (state_ == NOTHING)
                start();
            hasScanned_ = true;
            if (state_ == RUNNING)
                dwell_gestures_scan(&gestures_, &closed, 1, static_cast<uint32_t>(millis()));
        }
    }

    bool startWith(const Table &table) {
        table_ = table;
        start();
        return state_ != TABLE_REFUSED;
    }

    // Gives the engine the table, and any new settings. A scan may call this, so it prints nothing.
    void start() {
        if (isStale_) {
            isStale_ = false;
            isRestarted_ = hasScanned_;
            hasStarted_ = true;
            state_ = SETTINGS_REFUSED;
            if (!startKeypad(keypad_, keys_, settings_) ||
                !startGestures(gestures_, keypad_, settings_, table_.rows))
                return;
        } else if (state_ == SETTINGS_REFUSED) {
            return;
        }
        state_ = tryRows(table_.rows, table_.count) ? RUNNING : TABLE_REFUSED;
    }

    // An AVR reaches only 64 bytes from a pointer cheaply, so each of these gets its own.
    __attribute__((noinline)) static bool startKeypad(dwell_keypad &keypad, dwell_keypad_key *keys,
                                                      const Settings &settings) {
        dwell_keypad_config config = {};
        config.debounce = settings.debounce;
        config.long_press = settings.longPress;
        config.long_press_at_start_up = settings.longPressAtStartUp != 0;
        return dwell_keypad_init(&keypad, &config, keys, N) == DWELL_OK;
    }

    __attribute__((noinline)) static bool startGestures(dwell_gestures &gestures,
                                                        dwell_keypad &keypad,
                                                        const Settings &settings, bool hasTable) {
        uint16_t multiTap = settings.multiTap, chord = settings.chord;
        if (hasTable) {
            if (settings.repeat > 0)
                return false;
            if (multiTap == 0)
                multiTap = 250;
            if (chord == 0)
                chord = settings.longPress > 0 && settings.longPress < 50 ? settings.longPress : 50;
        }
        const dwell_gestures_config config = {multiTap, settings.repeat, chord, {}};
        return dwell_gestures_init(&gestures, &config, &keypad) == DWELL_OK;
    }

    bool tryRows(const dwell_action *rows, size_t count) {
        return dwell_gestures_set_actions(&gestures_, rows, count) == DWELL_OK;
    }

    // These three are used under a Lock, and the rest in a Turn or briefly().
    bool isBusy_, isScanDue_;
    uint32_t closed_;

    Outcome state_;
    bool isStale_, hasScanned_, isRestarted_, hasStarted_;
    Settings settings_;
    Table table_;
    dwell_gestures gestures_;
    dwell_keypad keypad_;
    dwell_keypad_key keys_[N];
};

} // namespace dwell_detail

#endif
