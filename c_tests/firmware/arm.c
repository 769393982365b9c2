// The Cortex-M's entry point and vector table.
#include "board.h"

void reset(void);
void SysTick_Handler(void);

void reset(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20; // CPACR: turn the FPU on
    __asm__ volatile("dsb; isb" ::: "memory");
#endif
    run_main();
}

__attribute__((weak)) void SysTick_Handler(void) { fault(); }

extern char stack_top[]; // from board.ld

__attribute__((used, section(".start"))) static const struct {
    void *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void), (*unused[11])(void), (*systick)(void);
} vectors = {stack_top, reset, fault, fault, {0}, SysTick_Handler};
