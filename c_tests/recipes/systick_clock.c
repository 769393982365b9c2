// Runs the SysTick clock of docs/clocks.md on QEMU's MPS2 board, against a timer that counts the
// same cycles and does not wrap during the run.
#include "board.h"
#include "systick_recipe.h"

#include <stdbool.h>

enum { PERIOD = 100, RELOADS = 1000, SLACK = 2 }; // the two counters start a moment apart

static volatile struct { uint32_t control, value, reload; } *const timer = (void *)0x40000000;

static uint32_t true_cycles(void) { return UINT32_MAX - timer->value; }

static uint32_t wrong, backwards;

static void read_for(uint32_t cycles, bool masked) {
    static uint64_t previous;
    if (masked)
        __asm__ volatile("cpsid i" ::: "memory");
    for (uint32_t before, end = true_cycles() + cycles; (before = true_cycles()) < end;) {
        const uint64_t reading = read_clock();
        uint32_t primask;
        __asm__ volatile("mrs %0, primask" : "=r"(primask));
        wrong += reading + SLACK < before || reading > true_cycles() + SLACK || primask != masked;
        backwards += reading < previous;
        previous = reading;
    }
    __asm__ volatile("cpsie i; isb" ::: "memory");
}

int main(void) {
    timer->reload = timer->value = UINT32_MAX;
    timer->control = 1;
    start_clock(PERIOD);
    // Uneven stretches, so that reloads fall on every instruction of `read_clock`.
    for (uint32_t i = 0; true_cycles() < PERIOD * RELOADS; i++)
        read_for(10 + i % 71, i % 2);
    print_number(wrong);
    print(" wrong readings, ");
    print_number(backwards);
    print(" steps back\n");
    return wrong || backwards;
}
