// A switch on one of Arduino's pins.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_ARDUINO_PIN_H
#define DWELL_ARDUINO_PIN_H

#include <Arduino.h>

namespace dwell_detail {

// `wiring` is LOW or INPUT_PULLUP for a switch to ground. It is HIGH, or a mode such as
// INPUT_PULLDOWN, for a switch to the supply.
class Pin {
public:
    Pin() = default;
    Pin(int number, int wiring) { wire(number, wiring); }

    void wire(int number, int wiring) {
        number_ = static_cast<uint8_t>(number);
        mode_ = static_cast<uint8_t>(modeFor(wiring));
    }

    void begin() {
        // Some cores take an enum here, and others a number.
        pinMode(number_, static_cast<decltype(INPUT_PULLUP)>(mode_));
#ifdef ARDUINO_ARCH_AVR
        port_ = portInputRegister(digitalPinToPort(number_));
        mask_ = digitalPinToBitMask(number_);
#endif
    }

    // Call begin() first.
    bool isClosed() const { return isHigh() != (mode_ == INPUT_PULLUP); }

private:
    static constexpr int modeFor(int wiring) {
        return wiring == LOW    ? static_cast<int>(INPUT_PULLUP)
               : wiring == HIGH ? pullDown()
                                : wiring;
    }

    // Cores that are built on ArduinoCore-API name it in an enum.
#if defined(INPUT_PULLDOWN) || (defined(ARDUINO_API_VERSION) && !defined(__AVR__))
    static constexpr int pullDown() { return INPUT_PULLDOWN; }
#else
    static constexpr int pullDown() { return INPUT; }
#endif

#ifdef ARDUINO_ARCH_AVR
    // For five keys, digitalRead() would take as long as the rest of a scan.
    bool isHigh() const { return *port_ & mask_; }
    volatile uint8_t *port_;
    uint8_t mask_;
#else
    bool isHigh() const { return digitalRead(number_) == HIGH; }
#endif
    uint8_t number_, mode_;
};

} // namespace dwell_detail

#endif
