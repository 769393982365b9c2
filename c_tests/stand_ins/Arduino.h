// Enough of Arduino to run a sketch on a PC, as one of the boards that .ci/arduino names. A pin
// that the board lacks or needs for itself stops the sketch, and so does reading one that floats.
#pragma once
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <thread>

#if defined(ARDUINO_ARCH_SAMD) || defined(ARDUINO_ARCH_RP2040)
#define ARDUINO_API_VERSION 10400
enum PinStatus { LOW, HIGH };
enum PinMode { INPUT, OUTPUT, INPUT_PULLUP, INPUT_PULLDOWN };
#else
using PinMode = uint8_t;
#define LOW 0
#define HIGH 1
#ifdef ARDUINO_ARCH_ESP32
#define INPUT 1
#define OUTPUT 3
#define INPUT_PULLUP 5
#define INPUT_PULLDOWN 9
enum { OK }; // The ROM's headers take this name.
#else
#define INPUT 0
#define OUTPUT 1
#define INPUT_PULLUP 2
#endif
#endif
#define F(text) text

#ifndef FREE_PINS
#define FREE_PINS 0xFFFFFFFF
#define LED_BUILTIN 13
#endif

inline std::atomic<uint32_t> elapsed_ms;
// Threads must not synchronise by the clock, or it would hide their races.
inline uint32_t millis() { return elapsed_ms.load(std::memory_order_relaxed); }
inline void delay(uint32_t) {}
// On an RP2040 this sleeps until an alarm, which cannot come inside another alarm's callback.
inline thread_local bool is_in_alarm;
inline void delayMicroseconds(unsigned) {
    if (is_in_alarm) {
        std::cerr << "delayMicroseconds hangs in an alarm\n";
        std::abort();
    }
}
// These mask one core at most, so they keep no thread out.
inline void noInterrupts() {}
inline void interrupts() {}

inline int pin_modes[64];
inline void pinMode(int pin, PinMode mode) {
    if (!(uint64_t{FREE_PINS} >> pin & 1)) {
        std::cerr << "pin " << pin << " is not free\n";
        std::abort();
    }
    pin_modes[pin] = mode;
}
inline void digitalWrite(int, int) {}

// Whether the switch on this pin is closed. It joins the pin to ground, unless that has a
// pull-down.
bool is_closed(int pin);
inline int digitalRead(int pin) {
    if (pin_modes[pin] == INPUT) {
        std::cerr << "pin " << pin << " floats\n";
        std::abort();
    }
    return is_closed(pin) == (pin_modes[pin] == INPUT_PULLUP) ? LOW : HIGH;
}

struct Print {
    void begin(long) {}
    template <class T>
    void print(T value) {
        std::cout << value;
    }
    template <class... T>
    void println(T... value) {
        (std::cout << ... << value) << std::endl;
    }
};
inline Print Serial;

struct SpinLock {
    void lock() {
        while (is_taken.exchange(true, std::memory_order_acquire))
            std::this_thread::yield();
    }
    void unlock() { is_taken.store(false, std::memory_order_release); }
    std::atomic<bool> is_taken{false};
};

// A thread stands for the other core. With one running, the clock moves on only when it has
// scanned, and any loop() has had its turn.
inline std::atomic<bool> has_background;
inline std::atomic<uint32_t> looped_at{UINT32_MAX};
inline void next_millisecond() {
    while (looped_at.load(std::memory_order_relaxed) < millis())
        std::this_thread::yield();
    elapsed_ms.fetch_add(1, std::memory_order_relaxed);
    std::this_thread::yield();
}

#ifdef ARDUINO_ARCH_ESP32
using portMUX_TYPE = SpinLock;
#define portMUX_INITIALIZER_UNLOCKED \
    {}
#define portENTER_CRITICAL_SAFE(mux) (mux)->lock()
#define portEXIT_CRITICAL_SAFE(mux) (mux)->unlock()
enum { pdPASS = 1 };
inline int xTaskCreate(void (*task)(void *), const char *, uint32_t, void *argument, unsigned,
                       void **) {
    has_background = true;
    std::thread(task, argument).detach();
    return pdPASS;
}
inline void vTaskDelay(uint32_t) { next_millisecond(); }
#endif

#ifndef OWN_MAIN
// A hold of 250 ms whose edges both bounce, a spike, and holds of 80 ms and 1,200 ms.
inline bool is_closed(int) {
    int edges = 0;
    for (uint32_t at : {100, 101, 102, 350, 351, 352, 420, 421, 500, 580, 700, 1900})
        edges += at <= millis();
    return edges % 2;
}

void setup(), loop();

int main() {
    looped_at = 0;
    setup();
    for (uint32_t now; (now = millis()) < 2000; looped_at = now) {
        loop();
        if (has_background)
            std::this_thread::yield();
        else
            elapsed_ms++;
    }
    std::cout.flush();
    std::_Exit(0); // A background scan never ends.
}
#endif
