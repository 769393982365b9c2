// Up to 32 keys for Arduino, and what they do: taps, presses, holds, repeats and chords.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_KEYS_H
#define DWELL_KEYS_H

#include "arduino/Engine.h"
#include "arduino/Pin.h"

#include <stdlib.h>
#include <string.h>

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

// The keys are 0 to N - 1, and all times are in milliseconds. If Dwell refuses a setting or a key,
// the sketch stops, unless reportTo() has named a place to say so. An interrupt may call only
// scan().
template <unsigned N>
class DwellKeys {
    static_assert(N > 0 && N <= 32, "DwellKeys takes 1 to 32 keys");

public:
    // You read the keys, from a matrix, a resistor ladder or an expander, and pass them to scan().
    DwellKeys() {
        // Every member begins as zeros, and one loop takes less flash than a store for each.
        memset(static_cast<void *>(this), 0, sizeof *this);
        engine_.setDefaults();
    }
    // Takes a pin for each key. `wiring` is as for a DwellButton.
    template <size_t Count>
    explicit DwellKeys(const int (&pins)[Count], int wiring = LOW) : DwellKeys() {
        setPins(pins, wiring);
    }
    template <size_t Count>
    explicit DwellKeys(const uint8_t (&pins)[Count], int wiring = LOW) : DwellKeys() {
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

    // A new value starts the keys afresh, at the update() or next() that finds nothing waiting.
    // Keys that are down then get their release handlers, and give nothing more. The first two are
    // 10 and 1000 to begin with, and the others are 0, which is off. With a table, a `multiTap` of
    // 0 is 250, and a `chord` of 0 is 50.
    DwellKeys &debounce(uint16_t ms) { return set(&Settings::debounce, ms); }
    DwellKeys &longPress(uint16_t ms) { return set(&Settings::longPress, ms); }
    DwellKeys &multiTap(uint16_t ms) { return set(&Settings::multiTap, ms); }
    DwellKeys &repeat(uint16_t ms) { return set(&Settings::repeat, ms); }
    DwellKeys &chord(uint16_t ms) { return set(&Settings::chord, ms); }
    // Makes a hold from start-up an ordinary one, for a device that boots because a key is pressed.
    DwellKeys &longPressAtStartUp(bool on = true) { return set(&Settings::longPressAtStartUp, on); }

    // Prints whatever Dwell refuses, as in `reportTo(Serial)`, and lets the sketch go on.
    DwellKeys &reportTo(Print &log) {
        log_ = &log;
        reportTable_ = reportTable;
        return *this;
    }

    // From now on, gives only these actions. The table must last, and a handler may change it. A
    // key whose press handler has run gets its release handler all the same: at its release if the
    // new table has that row with that handler, and otherwise now, or as the running handler
    // returns.
    template <size_t Count>
    DwellKeys &actions(const dwell::Actions<Count> &table) {
        setTable({table.rows, table.handlers, Count});
        return *this;
    }
    template <size_t Count>
    DwellKeys &actions(const dwell::Actions<Count> &&) = delete;

    // Whether the latest table was refused, for a row that can never come. The old one then goes
    // on.
    bool refused() const { return isRefused_; }

    // Scans every millisecond from now on, so that a busy loop() loses nothing. It reads the pins,
    // or calls `read` for the bits. That runs in an interrupt on an AVR or an RP2040, so it must be
    // quick, use neither Wire nor Serial, and wait only by dwell::busyWait(). The keys must never
    // be deleted after this.
    void scanInBackground(uint32_t (*read)() = nullptr) {
        static_assert(DWELL_HAS_BACKGROUND_SCAN || N == 0,
                      "scanInBackground() needs an AVR, an ESP32, or an RP2040 on the Arduino-Pico "
                      "core. Leave it out, and call update() or scan() often from loop().");
        if (isInBackground_ || (!read && !beginPins()))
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
        while (next() && engine_.table().rows && !is(DWELL_GESTURE_REPEAT))
            continue;
    }

    // Reads the pins, unless that is done in the background. A timer of your own may call it,
    // beside update().
    void scan() {
        if (!isInBackground_ && beginPins())
            scanOnce(this);
    }

    // Bit k is 1 while key k is closed. Call this often: from loop(), a task on either core, or a
    // timer's interrupt. On an ESP8266 or an ESP32, no interrupt may call it.
    void scan(uint32_t closed) { engine_.scan(closed); }

    // Takes the oldest gesture and calls its handler, if any. It is false if none is waiting.
    bool next() {
        for (;;) {
            const uint8_t outcome = engine_.take(gesture_);
            if (outcome == Engine::GESTURE)
                break;
            if (outcome == Engine::NOTHING) {
                gesture_.count = 0;
                return false;
            }
            if (outcome != Engine::STARTING)
                noteStart(outcome);
        }
        const dwell_detail::Table &table = engine_.table();
        if (table.rows)
            handle(table.rows[gesture_.action], table.handlers[gesture_.action]);
        return true;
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
        return (pinState_ != PINS_BEGUN || readPins() == 0) && engine_.isAtRest();
    }

private:
    using Engine = dwell_detail::Engine<N>;
    using Settings = typename Engine::Settings;

    template <class Number, size_t Count>
    void setPins(const Number (&pins)[Count], int wiring) {
        static_assert(Count == N, "DwellKeys<N> needs N pins");
        for (unsigned key = 0; key < N; key++)
            pins_[key].wire(pins[key], wiring);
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

    DwellKeys &set(uint16_t Settings::*setting, uint16_t value) {
        engine_.set(setting, value);
        return *this;
    }

    void setTable(const dwell_detail::Table &table) {
        isRefused_ = table.rows != engine_.table().rows && !engine_.setTable(table);
        if (isRefused_ && reportTable_)
            reportTable_(*this, table);
        settle(false);
    }

    // Only a sketch that calls reportTo() links this.
    static void reportTable(DwellKeys &keys, const dwell_detail::Table &table) {
        keys.refuse(F("Dwell: this row cannot come, counting from 1: "),
                    keys.engine_.firstBadRow(table));
    }

    void noteStart(uint8_t outcome) {
        settle(true);
        if (outcome != Engine::RUNNING)
            refuse(F("Dwell: these settings do not suit each other, or the table"));
    }

    // Calls a row's handler, and notes which release handler a press is owed.
    void handle(const dwell_action &row, dwell::Handler handler) {
        const bool isChord = static_cast<uint8_t>(gesture_.with_key) < N;
        Owed &owed = owed_[isChord ? N : static_cast<uint8_t>(gesture_.key)];
        if (is(DWELL_GESTURE_PRESS))
            owed = {&row, engine_.table().releaseOf(row), false};
        else if (is(DWELL_GESTURE_RELEASE))
            owed.handler = nullptr;
        const bool wasInHandler = isInHandler_;
        isInHandler_ = true;
        if (handler)
            handler();
        isInHandler_ = wasInHandler;
        settle(false);
    }

    // Calls each release handler that is owed, and that the engine will no longer give. One must
    // not run inside its own press handler, which may have more to switch on.
    void settle(bool isRestarted) {
        for (Owed &owed : owed_) {
            const dwell::Handler handler = owed.handler;
            if (!handler)
                continue;
            if (isRestarted || engine_.table().releaseOf(*owed.press) != handler)
                owed.isDue = true;
            if (!owed.isDue || isInHandler_)
                continue;
            owed.handler = nullptr;
            gesture_ = {};
            gesture_.key = owed.press->key & 0xFFFF;
            gesture_.with_key = (owed.press->key >> 16) - 1;
            gesture_.kind = DWELL_GESTURE_RELEASE;
            gesture_.count = 1;
            gesture_.action = DWELL_NO_ACTION;
            handler();
        }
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

    bool is(uint8_t kind) const { return static_cast<uint8_t>(gesture_.kind) == kind; }

    long countOf(uint32_t key, uint32_t with) const {
        const bool isChord = with != DWELL_NO_KEY;
        const bool hasChords = engine_.settings().chord > 0 || engine_.table().rows;
        if (key >= N || (isChord && (with >= N || with == key || !hasChords)))
            return refuse(F("Dwell: no such key or chord"));
        const bool isIt = (gesture_.key == key && gesture_.with_key == with) ||
                          (gesture_.key == with && gesture_.with_key == key);
        return isIt ? count() : 0;
    }

    bool askHeld(uint32_t key, uint32_t &ms) const {
        if (key >= N)
            return refuse(F("Dwell: no such key or chord"));
        return engine_.heldFor(key, ms);
    }

    enum : uint8_t { NO_PINS, PINS_KNOWN, PINS_BEGUN };

    struct Owed {
        const dwell_action *press;
        dwell::Handler handler;
        bool isDue;
    };

    uint8_t pinState_;
    bool isInBackground_, isInHandler_, isRefused_;
    uint32_t (*read_)();
    Print *log_;
    void (*reportTable_)(DwellKeys &, const dwell_detail::Table &);
    dwell_detail::Background background_;
    dwell_gesture gesture_;
    // The last is for the latest chord that was pressed.
    Owed owed_[N + 1];
    dwell_detail::Pin pins_[N];
    mutable Engine engine_;
};

#endif
