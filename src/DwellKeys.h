// Up to 32 keys for Arduino, and their gestures: counted taps, long presses, repeats and chords.
// You read the keys, from pins, a matrix, a resistor ladder or an expander, and pass their levels.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_KEYS_H
#define DWELL_KEYS_H

#include "dwell.h"

#include <Arduino.h>

// The keys are 0 to N - 1, and all times are in milliseconds.
template <unsigned N>
class DwellKeys {
    static_assert(N > 0 && N <= 32, "DwellKeys takes 1 to 32 keys");

public:
    DwellKeys() = default;
    // The keypad points to the keys, so a copy would share them.
    DwellKeys(const DwellKeys &) = delete;
    DwellKeys &operator=(const DwellKeys &) = delete;

    // Each setting starts the keys afresh. The first two are 10 and 1000 to begin with, and the
    // others are 0, which is off. dwell.h explains them.
    DwellKeys &debounce(uint16_t ms) { return set(debounce_, ms); }
    DwellKeys &longPress(uint16_t ms) { return set(longPress_, ms); }
    DwellKeys &multiTap(uint16_t ms) { return set(multiTap_, ms); }
    DwellKeys &repeat(uint16_t ms) { return set(repeat_, ms); }
    DwellKeys &chord(uint16_t ms) { return set(chord_, ms); }

    // Bit k is 1 while key k is closed. Call this often: either in loop(), or from a timer
    // interrupt on the same core, which loses no gesture while loop() is busy.
    void scan(uint32_t closed) {
        if (!isStarted_)
            start();
        dwell_gestures_scan(&gestures_, &closed, 1, static_cast<uint32_t>(millis()));
        uint32_t ms;
        canSleep_ = !(closed << (32 - N)) && dwell_gestures_next_due(&gestures_, &ms) != DWELL_OK;
    }

    // Takes the oldest gesture, and is false if none is waiting. Call it with interrupts on.
    bool next() {
        noInterrupts();
        const bool isTaken = dwell_gestures_next(&gestures_, &gesture_) == DWELL_OK;
        interrupts();
        if (!isTaken)
            gesture_.count = 0;
        return isTaken;
    }

    // These ask about the gesture that next() took, and give 0 if it is another. Name two keys, in
    // either order, for a chord.
    unsigned taps(uint32_t key, uint32_t with = DWELL_NO_KEY) const {
        return gesture_.kind == DWELL_GESTURE_TAP ? count(key, with) : 0;
    }
    bool longPressed(uint32_t key, uint32_t with = DWELL_NO_KEY) const {
        return gesture_.kind == DWELL_GESTURE_LONG_PRESS && count(key, with);
    }
    // Taps, long presses and repeats alike, as for a key that steps a number.
    unsigned count(uint32_t key, uint32_t with = DWELL_NO_KEY) const {
        const bool isIt = (gesture_.key == key && gesture_.with_key == with) ||
                          (gesture_.key == with && gesture_.with_key == key);
        return isIt ? static_cast<unsigned>(gesture_.count) : 0;
    }
    // The whole gesture, with its key, duration and flags.
    const dwell_gesture &gesture() const { return gesture_; }

    // Whether the latest scan left nothing to do, so that you may sleep until a key closes.
    bool canSleep() const { return canSleep_; }

private:
    DwellKeys &set(volatile uint16_t &setting, uint16_t ms) {
        setting = ms;
        isStarted_ = false;
        return *this;
    }

    // Every such config is valid.
    void start() {
        dwell_keypad_config keypad = {};
        keypad.debounce = debounce_;
        keypad.long_press = longPress_;
        const dwell_gestures_config gestures = {multiTap_, repeat_, chord_, {}};
        dwell_keypad_init(&keypad_, &keypad, keys_, N);
        dwell_gestures_init(&gestures_, &gestures, &keypad_);
        isStarted_ = true;
    }

    dwell_keypad keypad_ = {};
    dwell_keypad_key keys_[N] = {};
    dwell_gestures gestures_ = {};
    dwell_gesture gesture_ = {};
    volatile uint16_t debounce_ = 10, longPress_ = 1000, multiTap_ = 0, repeat_ = 0, chord_ = 0;
    volatile bool isStarted_ = false, canSleep_ = false;
};

#endif
