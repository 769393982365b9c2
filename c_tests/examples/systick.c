// Cortex-M firmware to start from. SysTick samples the keys every millisecond, while the main loop
// sleeps, acts on each press while the key is still down, reports each hold, and watches for a
// stuck key. For real hardware, change `read_keys`, CPU_HZ and the `print` calls.
#include "board.h"

#include <dwell.h>
#include <stdbool.h>

enum { CPU_HZ = 16000000, KEYS = 4, STUCK_MS = 1000, QUEUE = 8 };

// Starting just short of the wrap brings day 49 forward to the first second.
#define BOOT_MS (UINT32_MAX - 299)

// What the interrupt tells the main loop.
typedef struct {
    enum { NOTHING, PRESSED, HELD } kind;
    uint32_t key;
    uint64_t duration;
} message;

// Shared with the interrupt. The main loop touches these only between `lock` and `unlock`.
static dwell_meter meter;
static dwell_key_slot slots[KEYS];
static message queue[QUEUE];
static uint32_t queued, dequeued, dropped;
static dwell_status scan_error;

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

static void post(message news) {
    if (queued - dequeued < QUEUE)
        queue[queued++ % QUEUE] = news;
    else
        dropped++;
}

// Both callbacks run inside the interrupt, so they only queue.
static void on_burst(void *user, const dwell_burst *burst) {
    (void)user;
    if (burst->kind == DWELL_BURST_PRESS)
        post((message){PRESSED, burst->key, 0});
}

static void on_hold(void *user, const dwell_hold *hold) {
    (void)user;
    post((message){HELD, hold->key, hold->duration});
}

void SysTick_Handler(void);
void SysTick_Handler(void) {
    static uint32_t now = BOOT_MS;
    const uint32_t down_bits = read_keys(++now);
    const dwell_status status = dwell_meter_scan(&meter, &down_bits, 1, now);
    if (status != DWELL_OK)
        scan_error = status;
}

static void start_systick(void) {
    volatile uint32_t *const systick = (volatile uint32_t *)0xE000E010;
    systick[1] = CPU_HZ / 1000 - 1; // LOAD
    systick[2] = 0;                 // VAL
    systick[0] = 7;                 // CTRL: the CPU's clock, interrupt, enable
}

static void check(dwell_status status) {
    if (status != DWELL_OK) {
        print(dwell_status_text(status));
        stop(1);
    }
}

static void report(const char *before, uint64_t number, const char *after) {
    print(before);
    print_number(number);
    print(after);
}

int main(void) {
    const dwell_meter_config config = {
        .clock = {.max_reading = UINT32_MAX},
        .press_debounce = 5,
        .release_debounce = 5,
        .on_hold = on_hold,
    };
    check(dwell_meter_init(&meter, &config, slots, KEYS, BOOT_MS));
    check(dwell_meter_set_on_burst(&meter, on_burst, NULL));
    start_systick();

    for (;;) {
        message news = {NOTHING, 0, 0};
        dwell_hold open;
        lock();
        if (dequeued != queued)
            news = queue[dequeued++ % QUEUE];
        else
            sleep_until_interrupt(); // wakes though locked, so no message slips in before the sleep
        const dwell_status any_down = dwell_meter_longest_open(&meter, &open), error = scan_error;
        const uint32_t lost = dropped;
        unlock();

        check(error);
        if (news.kind == PRESSED) {
            report("key ", news.key, " pressed\n"); // a product would beep, or move a cursor
        } else if (news.kind == HELD) {
            report("key ", news.key, " ");
            report("held for ", news.duration, " ms\n");
        }
        if (any_down == DWELL_ERROR_EMPTY)
            continue;
        check(any_down);
        if (open.duration >= STUCK_MS) {
            report("key ", open.key, " is stuck\n");
            report("", lost, " messages dropped\n");
            return 0;
        }
    }
}
