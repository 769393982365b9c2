// Up to 32 keys for Arduino, and what they do: taps, presses, holds, repeats and chords.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_KEYS_H
#define DWELL_KEYS_H

#include "arduino/Actions.h"
#include "arduino/Board.h"
#include "arduino/Pin.h"

#include <stdlib.h>

namespace dwell_detail {
// Whether an argument is a bare number such as 2, and neither a variable nor a named key.
template <class T>
struct IsNumber {
    static const bool value = !__is_enum(T);
};
template <class T>
struct IsNumber<T &> {
    static const bool value = false;
};
} // namespace dwell_detail

// The keys are 0 to N - 1, and all times are in milliseconds. If Dwell refuses a setting, a row or
// a key, the sketch stops, unless reportTo() has named a place to say so.
template <unsigned N>
class DwellKeys {
    static_assert(N > 0 && N <= 32, "DwellKeys takes 1 to 32 keys");

public:
    // You read the keys, from a matrix, a resistor ladder or an expander, and pass them to scan().
    DwellKeys() = default;
    // Takes a pin for each key. `wiring` is as for a DwellButton.
    template <size_t Count>
    explicit DwellKeys(const int (&pins)[Count], int wiring = LOW) {
        setPins(pins, wiring);
    }
    template <size_t Count>
    explicit DwellKeys(const uint8_t (&pins)[Count], int wiring = LOW) {
        setPins(pins, wiring);
    }
    // Libraries differ on what `true` means here, so write LOW or HIGH.
    template <size_t Count>
    DwellKeys(const int (&pins)[Count], bool) = delete;
    template <size_t Count>
    DwellKeys(const uint8_t (&pins)[Count], bool) = delete;
    // The keypad points to the keys, so a copy would share them.
    DwellKeys(const DwellKeys &) = delete;
    DwellKeys &operator=(const DwellKeys &) = delete;

    // Each setting starts the keys afresh, and those that are down give nothing more. The first two
    // are 10 and 1000 to begin with, and the others are 0, which is off. With a table, a `multiTap`
    // of 0 is 250, and a `chord` of 0 is 50.
    DwellKeys &debounce(uint16_t ms) { return set(debounce_, ms); }
    DwellKeys &longPress(uint16_t ms) { return set(longPress_, ms); }
    DwellKeys &multiTap(uint16_t ms) { return set(multiTap_, ms); }
    DwellKeys &repeat(uint16_t ms) { return set(repeat_, ms); }
    DwellKeys &chord(uint16_t ms) { return set(chord_, ms); }

    // Prints whatever Dwell refuses, as in `reportTo(Serial)`, and lets the sketch go on.
    DwellKeys &reportTo(Print &log) {
        log_ = &log;
        return *this;
    }

    // From now on, gives only these actions. The table must last. A handler may change tables, and
    // keys that are down then give nothing more.
    template <size_t Count>
    DwellKeys &actions(const dwell::Actions<Count> &table) {
        {
            const Lock lock;
            rows_ = table.rows;
            handlers_ = table.handlers;
            rowCount_ = Count;
            start();
        }
        reportStart();
        return *this;
    }
    template <size_t Count>
    DwellKeys &actions(const dwell::Actions<Count> &&) = delete;

    // Scans every millisecond from now on, so that a busy loop() loses nothing. It reads the pins,
    // or calls `read` for the bits. That runs in an interrupt on an AVR or an RP2040, so it must be
    // quick and use neither Wire nor Serial. The keys must never be deleted after this.
    void scanInBackground(uint32_t (*read)() = nullptr) {
        static_assert(DWELL_HAS_BACKGROUND_SCAN || N == 0,
                      "scanInBackground() needs an AVR, an ESP32, or an RP2040 on the Arduino-Pico "
                      "core. Leave it out, and call update() or scan() often from loop().");
        if (isInBackground_)
            return;
        if (!read && !beginPins())
            return;
        read_ = read;
        isInBackground_ = background_.start(scanOnce, this);
        if (!isInBackground_)
            refuse(F("Dwell: no task or timer is left"));
    }

    // Reads any pins, and calls the handlers. With no table, it takes one gesture, as next() does.
    void update() {
        if (pinState_ != NO_PINS)
            scan();
        // A slow handler would find its next repeat waiting, and never give loop() a turn.
        while (next() && rows_ && gesture_.kind != DWELL_GESTURE_REPEAT)
            continue;
    }

    // Reads the pins, unless that is done in the background.
    void scan() {
        if (!isInBackground_ && beginPins())
            scan(readPins());
    }

    // Bit k is 1 while key k is closed. Call this often, from one place: loop(), a task on either
    // core, or a timer's interrupt. On an ESP8266 or an ESP32, no interrupt may call it.
    void scan(uint32_t closed) {
        const uint32_t now = static_cast<uint32_t>(millis());
        const ScanLock lock;
        if (state_ == STALE)
            start();
        if (status_ != DWELL_OK)
            return;
        dwell_gestures_scan(&gestures_, &closed, 1, now);
        hasScanned_ = true;
        const bool isOpen = (closed & ~uint32_t{0} >> (32 - N)) == 0;
        uint32_t ms;
        canSleep_ = isOpen && (canSleep_ || dwell_gestures_next_due(&gestures_, &ms) != DWELL_OK);
    }

    // Takes the oldest gesture and calls its handler, if any. It is false if none is waiting. Call
    // it with interrupts on.
    bool next() {
        reportStart();
        bool isTaken;
        {
            const Lock lock;
            // After a new setting, the keypad takes a key that is down to have been so at start-up.
            do
                isTaken =
                    status_ == DWELL_OK && dwell_gestures_next(&gestures_, &gesture_) == DWELL_OK;
            while (isTaken && isRestarted_ && gesture_.flags & DWELL_KEYPAD_AT_START_UP);
        }
        if (!isTaken)
            gesture_.count = 0;
        else if (gesture_.action < rowCount_ && gesture_.count > 0 && handlers_[gesture_.action])
            handlers_[gesture_.action]();
        return isTaken;
    }

    // These tell of the gesture that was taken last, as in its handler. Step a value by count().
    long count() const { return static_cast<long>(gesture_.count); }
    uint32_t duration() const { return gesture_.duration; }
    uint32_t flags() const { return gesture_.flags; }
    const dwell_gesture &gesture() const { return gesture_; }

    // With no table, these ask whether it was a key's, or a chord's in either order, and give 0 if
    // not. count() takes taps, long presses and repeats alike. No argument is a count or a time.
    long count(uint32_t key) const { return countOf(key, DWELL_NO_KEY); }
    long taps(uint32_t key) const { return is(DWELL_GESTURE_TAP) ? count(key) : 0; }
    bool longPressed(uint32_t key) const { return is(DWELL_GESTURE_LONG_PRESS) && count(key); }
    template <class Key, class With>
    long count(Key key, With &&with) const {
        static_assert(
            !__is_enum(Key) || !dwell_detail::IsNumber<With>::value,
            "The second argument names the other key "
            "of a chord. For a double tap, write taps(key) == 2. For a time, call longPress().");
        return countOf(static_cast<uint32_t>(key), static_cast<uint32_t>(with));
    }
    template <class Key, class With>
    long taps(Key key, With &&with) const {
        return count(key, static_cast<With &&>(with)) * is(DWELL_GESTURE_TAP);
    }
    template <class Key, class With>
    bool longPressed(Key key, With &&with) const {
        return count(key, static_cast<With &&>(with)) && is(DWELL_GESTURE_LONG_PRESS);
    }

    // Whether a key is down after debouncing, and for how long so far, or 0.
    bool isDown(uint32_t key) const {
        uint32_t ms;
        return askHeld(key, ms);
    }
    uint32_t heldFor(uint32_t key) const {
        uint32_t ms;
        return askHeld(key, ms) ? ms : 0;
    }

    // Whether you may sleep until a key closes. Ask with interrupts off. It reads any pins afresh,
    // but knows of bits only from the latest scan.
    bool canSleep() const {
        if (pinState_ == PINS_BEGUN && readPins() != 0)
            return false;
        const ScanLock lock;
        return canSleep_;
    }

private:
    using Lock = dwell_detail::Lock;
    using ScanLock = dwell_detail::ScanLock;

    template <class Number, size_t Count>
    void setPins(const Number (&pins)[Count], int wiring) {
        static_assert(Count == N, "DwellKeys<N> needs N pins");
        for (unsigned key = 0; key < N; key++)
            pins_[key] = dwell_detail::Pin(pins[key], wiring);
        pinState_ = PINS_KNOWN;
    }

    bool beginPins() {
        if (pinState_ == NO_PINS)
            return refuse(F("Dwell: these keys have no pins"));
        if (pinState_ == PINS_KNOWN)
            for (dwell_detail::Pin &pin : pins_)
                pin.begin();
        pinState_ = PINS_BEGUN;
        return true;
    }

    uint32_t readPins() const {
        uint32_t closed = 0;
        for (const dwell_detail::Pin *pin = pins_ + N; pin-- != pins_;)
            closed = closed << 1 | pin->isClosed();
        return closed;
    }

    static void scanOnce(void *self) {
        DwellKeys &keys = *static_cast<DwellKeys *>(self);
        keys.scan(keys.read_ ? keys.read_() : keys.readPins());
    }

    DwellKeys &set(uint16_t &setting, uint16_t ms) {
        const Lock lock;
        setting = ms;
        state_ = STALE;
        isRestarted_ = hasScanned_;
        return *this;
    }

    // A scan may call this, so it only notes a refusal.
    void start() {
        dwell_keypad_config keypad = {};
        keypad.debounce = debounce_;
        keypad.long_press = longPress_;
        dwell_gestures_config config = {multiTap_, repeat_, chord_, {}};
        if (rows_ && multiTap_ == 0)
            config.multi_tap = 250;
        if (rows_ && chord_ == 0)
            config.chord = longPress_ > 0 && longPress_ < 50 ? longPress_ : 50;

        dwell_status status = DWELL_OK;
        if (state_ == STALE) // Otherwise only the table is new, and the keys stay as they are.
            status = dwell_keypad_init(&keypad_, &keypad, keys_, N);
        if (status == DWELL_OK)
            status = rows_ && repeat_ > 0 ? DWELL_ERROR_CONFIG
                                          : dwell_gestures_init(&gestures_, &config, &keypad_);
        const bool hasSettings = status == DWELL_OK;
        if (hasSettings)
            status = dwell_gestures_set_actions(&gestures_, rows_, rowCount_);
        status_ = static_cast<int8_t>(status);
        state_ = status == DWELL_OK ? STARTED : hasSettings ? BAD_TABLE : BAD_SETTINGS;
        canSleep_ = false;
    }

    void reportStart() {
        const uint8_t state = takeState();
        if (state == BAD_SETTINGS)
            refuse(F("Dwell: repeat() needs longPress() and no table, and chord() must not exceed "
                     "longPress()"));
        else if (state == BAD_TABLE)
            refuse(F("Dwell: this row cannot come, counting from 1: "), firstBadRow());
    }

    // Each refusal is reported once.
    uint8_t takeState() {
        const ScanLock lock;
        const uint8_t state = state_;
        if (state == BAD_SETTINGS || state == BAD_TABLE)
            state_ = STARTED;
        return state;
    }

    // No scan uses the gestures while their table is refused.
    size_t firstBadRow() {
        size_t rows = 1;
        while (rows < rowCount_ && dwell_gestures_set_actions(&gestures_, rows_, rows) == DWELL_OK)
            rows++;
        return rows;
    }

    template <class Text>
    bool refuse(Text text, size_t number = 0) const {
        if (!log_)
            abort();
        log_->print(text);
        if (number > 0)
            log_->print(number);
        log_->println();
        return false;
    }

    bool is(uint32_t kind) const { return gesture_.kind == kind; }

    long countOf(uint32_t key, uint32_t with) const {
        const bool isChord = with != DWELL_NO_KEY;
        if (key >= N || (isChord && (with >= N || with == key || (chord_ == 0 && !rows_))))
            return refuse(F("Dwell: no such key or chord"));
        const bool isIt = (gesture_.key == key && gesture_.with_key == with) ||
                          (gesture_.key == with && gesture_.with_key == key);
        return isIt ? count() : 0;
    }

    bool askHeld(uint32_t key, uint32_t &ms) const {
        if (key >= N)
            return refuse(F("Dwell: no such key or chord"));
        const Lock lock;
        return dwell_keypad_held_for(&keypad_, key, &ms) == DWELL_OK;
    }

    enum : uint8_t { STALE, STARTED, BAD_SETTINGS, BAD_TABLE };
    enum : uint8_t { NO_PINS, PINS_KNOWN, PINS_BEGUN };

    // A scan shares these, and the settings and the table that it starts from.
    volatile uint8_t state_ = STALE;
    int8_t status_ = DWELL_ERROR_UNINITIALIZED;
    volatile bool canSleep_ = false;
    bool hasScanned_ = false, isRestarted_ = false;
    uint16_t debounce_ = 10, longPress_ = 1000, multiTap_ = 0, repeat_ = 0, chord_ = 0;
    const dwell_action *rows_ = nullptr;
    size_t rowCount_ = 0;

    uint8_t pinState_ = NO_PINS;
    bool isInBackground_ = false;
    const dwell::Handler *handlers_ = nullptr;
    uint32_t (*read_)() = nullptr;
    Print *log_ = nullptr;
    dwell_detail::Pin pins_[N];
    dwell_detail::Background background_;
    dwell_gesture gesture_ = {};
    dwell_keypad keypad_ = {};
    dwell_keypad_key keys_[N] = {};
    dwell_gestures gestures_ = {};
};

#endif
