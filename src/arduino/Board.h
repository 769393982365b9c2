// What differs from one kind of board to the next: how to keep a scan out, and how to start one.
//
// - A `Lock` keeps interrupts and the other core out. It is held for some microseconds at most.
// - A `CoreLock` keeps only the other core out, and leaves interrupts as they are.
// - A `Background` calls a function every millisecond, for good.
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef DWELL_ARDUINO_BOARD_H
#define DWELL_ARDUINO_BOARD_H

#include <Arduino.h>

#if defined(ARDUINO_ARCH_RP2040) && !defined(ARDUINO_ARCH_MBED)
#define DWELL_ON_PICO_CORE
#include <hardware/sync.h>
#include <pico/time.h>
#endif

#if defined(ARDUINO_ARCH_ESP32) || defined(DWELL_ON_PICO_CORE) || \
    (defined(ARDUINO_ARCH_AVR) && defined(TIMER0_COMPA_vect) && defined(TIMSK0))
#define DWELL_HAS_BACKGROUND_SCAN 1
#else
#define DWELL_HAS_BACKGROUND_SCAN 0
#endif

namespace dwell {
// Waits as delayMicroseconds() does, but is safe in a background scan. On an RP2040, that function
// sleeps until an alarm, which never comes inside the scan's own.
inline void busyWait(unsigned microseconds) {
#ifdef DWELL_ON_PICO_CORE
    busy_wait_us_32(microseconds);
#else
    delayMicroseconds(microseconds);
#endif
}
} // namespace dwell

namespace dwell_detail {

// Lets another task finish its scan. An AVR has only interrupts, which finish before loop() goes
// on.
inline void pause() {
#ifndef __AVR__
    delay(1);
#endif
}

#if defined(ARDUINO_ARCH_ESP32)

// noInterrupts() would mask one core at most.
class Lock {
public:
    Lock() { portENTER_CRITICAL_SAFE(mux()); }
    ~Lock() { portEXIT_CRITICAL_SAFE(mux()); }

private:
    static portMUX_TYPE *mux() {
        static portMUX_TYPE shared = portMUX_INITIALIZER_UNLOCKED;
        return &shared;
    }
};
using CoreLock = Lock;

// This is a task, since an interrupt can come while the flash that holds Dwell is off. It outranks
// loop(), and not the radio.
class Background {
public:
    bool start(void (*job)(void *), void *argument) {
        job_ = job;
        argument_ = argument;
        return xTaskCreate(run, "dwell", 4096, this, 10, nullptr) == pdPASS;
    }

private:
    static void run(void *self) {
        for (const Background &it = *static_cast<Background *>(self);; vTaskDelay(1))
            it.job_(it.argument_);
    }
    void (*job_)(void *);
    void *argument_;
};

#elif defined(DWELL_ON_PICO_CORE)

// The SDK lets anyone share this spin lock who holds it briefly, and takes no other meanwhile.
class Lock {
public:
    Lock() : saved_(spin_lock_blocking(lock())) {}
    ~Lock() { spin_unlock(lock(), saved_); }

private:
    static spin_lock_t *lock() { return spin_lock_instance(PICO_SPINLOCK_ID_STRIPED_FIRST); }
    uint32_t saved_;
};
using CoreLock = Lock;

// An interrupt is safe here, since this core masks both CPUs' interrupts to write its flash.
class Background {
public:
    bool start(void (*job)(void *), void *argument) {
        job_ = job;
        argument_ = argument;
        return add_repeating_timer_ms(1, run, this, &timer_);
    }

private:
    static bool run(repeating_timer_t *timer) {
        const Background &it = *static_cast<Background *>(timer->user_data);
        it.job_(it.argument_);
        return true;
    }
    void (*job_)(void *);
    void *argument_;
    repeating_timer_t timer_;
};

#else

struct CoreLock {
    CoreLock() {} // With this, compilers take it for a guard, and not for an unused variable.
};

#ifdef __AVR__
class Lock {
public:
    Lock() : saved_(SREG) { noInterrupts(); }
    ~Lock() {
        __asm__ volatile("" ::: "memory");
        SREG = saved_;
    }

private:
    uint8_t saved_;
};
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
class Lock {
public:
    Lock() { __asm__ volatile("mrs %0, primask\ncpsid i" : "=r"(saved_)::"memory"); }
    ~Lock() { __asm__ volatile("msr primask, %0" ::"r"(saved_) : "memory"); }

private:
    uint32_t saved_;
};
#else
struct Lock {
    Lock() { noInterrupts(); }
    ~Lock() { interrupts(); }
};
#endif

#if DWELL_HAS_BACKGROUND_SCAN
#define DWELL_TEXT(macro) DWELL_QUOTED(macro)
#define DWELL_QUOTED(name) #name
#define DWELL_VECTOR DWELL_TEXT(TIMER0_COMPA_vect)
extern "C" __attribute__((signal)) inline void __vector_dwell();

// The timer of millis() has an interrupt to spare, and its PWM pins go on working.
class Background {
public:
    bool start(void (*job)(void *), void *argument) {
        job_ = job;
        argument_ = argument;
        join();
        return true;
    }

    static void runAll() {
        for (const Background *it = first(); it; it = it->next_)
            it->job_(it->argument_);
    }

private:
    // An ISR() in a header would take the vector from every sketch. This defines it in the middle
    // of a function, which is linked only if it is called. Some cores lack the vector's number.
    __attribute__((noinline, noclone)) void join() {
        __asm__ volatile("rjmp 1f\n"
                         ".global " DWELL_VECTOR "\n" DWELL_VECTOR ": %~jmp %x0\n"
                         "1:" ::"i"(__vector_dwell));
        const Lock lock;
        next_ = first();
        first() = this;
        TIMSK0 |= bit(OCIE0A);
    }

    static Background *&first() {
        static Background *shared;
        return shared;
    }
    void (*job_)(void *);
    void *argument_;
    Background *next_;
};

// A scan that decides something can outlast two bytes of Serial, so other interrupts stay on.
inline void __vector_dwell() {
    TIMSK0 &= static_cast<uint8_t>(~bit(OCIE0A));
    interrupts();
    Background::runAll();
    noInterrupts();
    TIMSK0 |= bit(OCIE0A);
}
#else
struct Background {
    bool start(void (*)(void *), void *) { return false; }
};
#endif

#endif

} // namespace dwell_detail

#endif
