// Cortex-M firmware to start from. SysTick scans the keys every millisecond, while the main loop
// sleeps and prints their events. For real hardware, change `read_keys` and CPU_HZ, and replace
// board.h, which only supplies the `print` calls. On a chip whose SysTick stops in WFI, such as an
// nRF52, scan from another timer.
#include "board.h"

#include <dwell.h>
#include <stdbool.h>

enum { CPU_HZ = 16000000, KEYS = 4, STUCK_MS = 1000 };

// Starting just short of the wrap brings day 49 forward to the first second.
#define BOOT_MS (UINT32_MAX - 299)

// The interrupt shares this, so the main loop uses it only between `lock` and `unlock`.
static dwell_keypad keypad;

// The memory clobbers keep the compiler from moving an access out of the critical section.
static void lock(void) { __asm__ volatile("cpsid i" ::: "memory"); }
static void unlock(void) { __asm__ volatile("cpsie i; isb" ::: "memory"); }
static void sleep_until_interrupt(void) { __asm__ volatile("wfi" ::: "memory"); }

// A bit for each closed key. This script stands in for reading a GPIO port.
static uint32_t read_keys(uint32_t now) {
    const uint32_t t = now - BOOT_MS;
    const bool bouncy = t >= 100 && t < 353 && t != 101 && t != 350 && t != 351; // across the wrap
    const bool clean = t >= 200 && t < 280;
    const bool spike = t == 400;
    const bool jammed = t >= 500;
    return (uint32_t)(bouncy << 0 | clean << 1 | spike << 2 | jammed << 3);
}

// The Pico SDK calls this handler isr_systick.
void SysTick_Handler(void);
void SysTick_Handler(void) {
    static uint32_t now = BOOT_MS;
    const uint32_t closed = read_keys(++now);
    dwell_keypad_scan(&keypad, &closed, 1, now);
}

static void start_systick(void) {
    volatile uint32_t *const systick = (volatile uint32_t *)0xE000E010;
    systick[1] = CPU_HZ / 1000 - 1; // LOAD
    systick[2] = 0;                 // VAL
    systick[0] = 7;                 // CTRL: the CPU's clock, interrupt, enable
}

static dwell_keypad_event wait_for_event(void) {
    dwell_keypad_event event;
    lock();
    while (dwell_keypad_next(&keypad, &event) != DWELL_OK) {
        sleep_until_interrupt(); // It wakes though locked, so no event slips in before the sleep.
        unlock();                // The handler runs here.
        lock();
    }
    unlock();
    return event;
}

int main(void) {
    static dwell_keypad_key keys[KEYS];
    const dwell_keypad_config config = {.debounce = 10, .long_press = STUCK_MS};
    if (dwell_keypad_init(&keypad, &config, keys, KEYS) != DWELL_OK)
        return 1;
    start_systick();

    for (;;) {
        const dwell_keypad_event event = wait_for_event();
        print("key ");
        print_number(event.key);
        if (event.kind == DWELL_KEYPAD_PRESS) {
            print(" pressed\n");
        } else if (event.kind == DWELL_KEYPAD_RELEASE) {
            print(" held for ");
            print_number(event.duration);
            print(" ms\n");
        } else if (event.kind == DWELL_KEYPAD_LONG_PRESS) {
            print(" is stuck\n");
            return 0;
        }
    }
}
