// One button for Arduino: its presses, its long presses, and how long it was held.
// For many keys, or for double clicks, use DwellKeys.h. dwell.h gives the rules.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_BUTTON_H
#define DWELL_BUTTON_H

#include "arduino/Pin.h"
#include "dwell.h"

#include <stdlib.h>

// All times are in milliseconds.
class DwellButton {
public:
    // Wire the button between the pin and ground, and the pin's own pull-up does the rest. LOW and
    // INPUT_PULLUP both say so. With HIGH or INPUT_PULLDOWN, wire it to the supply, and add a
    // pull-down resistor if the chip has none.
    DwellButton(int pin, int wiring = LOW) : pin_(pin, wiring) {}
    // Libraries differ on what `true` means here, so write LOW or HIGH.
    DwellButton(int pin, bool) = delete;

    // This is needed only to change these settings. A `longPress` of 0 turns long presses off.
    void begin(uint16_t debounce = 10, uint32_t longPress = 1000) {
        pin_.begin();
        dwell_keypad_config config = {};
        config.debounce = debounce;
        config.long_press = longPress;
        // Every such config is valid, so only a button inside a packed struct can be refused.
        if (dwell_button_init(&button_, &config) != DWELL_OK)
            abort();
        longest_ = 0;
        isBegun_ = true;
    }

    // Call this once in each loop(), as often as you can.
    void update() {
        if (!isBegun_)
            begin();
        dwell_button_scan(&button_, pin_.isClosed(), static_cast<uint32_t>(millis()));
        events_ = 0;
        for (dwell_keypad_event event; dwell_button_next(&button_, &event) == DWELL_OK;) {
            events_ = static_cast<uint8_t>(events_ | 1u << event.kind);
            partial_ = event.flags & DWELL_KEYPAD_PARTIAL;
            if (event.kind == DWELL_KEYPAD_RELEASE) {
                duration_ = event.duration;
                longest_ = duration_ > longest_ ? duration_ : longest_;
            } else {
                isTap_ =
                    event.kind == DWELL_KEYPAD_PRESS && !(event.flags & DWELL_KEYPAD_AT_START_UP);
            }
        }
    }

    // Each of these is true from the update() that saw it happen until the next update().
    bool pressed() const { return happened(DWELL_KEYPAD_PRESS); }
    bool longPressed() const { return happened(DWELL_KEYPAD_LONG_PRESS); }
    bool released() const { return happened(DWELL_KEYPAD_RELEASE); }
    // A tap is the release of a hold that gave no long press, and was not there at start-up.
    bool tapped() const { return released() && isTap_; }

    // The length of the latest hold that has ended, or 0 if none has.
    uint32_t duration() const { return duration_; }

    // Whether the latest event was flagged PARTIAL: part of its hold was not seen, as when loop()
    // stalls, so its length is uncertain.
    bool partial() const { return partial_; }

    bool isDown() const {
        uint32_t ms;
        return dwell_button_held_for(&button_, &ms) == DWELL_OK;
    }

    // How long the button has been held so far, or 0 while it is up.
    uint32_t heldFor() const {
        uint32_t ms;
        return dwell_button_held_for(&button_, &ms) == DWELL_OK ? ms : 0;
    }

    // The longest hold that has ended since begin() or clearLongest(), or 0 if none has.
    uint32_t longest() const { return longest_; }
    void clearLongest() { longest_ = 0; }

    // Whether nothing is left to do, so that you may sleep until the pin changes. Ask with
    // interrupts off. `!isDown()` does not serve, since it is true while a press is still settling.
    bool canSleep() const {
        uint32_t ms;
        return dwell_button_next_due(&button_, &ms) == DWELL_ERROR_EMPTY && !pin_.isClosed();
    }

private:
    bool happened(unsigned kind) const { return events_ >> kind & 1; }

    uint8_t events_ = 0; // It has a bit for each kind.
    bool isBegun_ = false;
    bool partial_ = false;
    bool isTap_ = false;
    dwell_detail::Pin pin_;
    uint32_t duration_ = 0, longest_ = 0;
    dwell_button button_ = {};
};

#endif
