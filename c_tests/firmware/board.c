// Start-up, and output by semihosting, for any core.
#include "board.h"

enum { SYS_WRITE0 = 0x04, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };

int main(void);

// An Xtensa has other calls for this, which are in xtensa.c.
#ifndef __XTENSA__
// Asks the emulator to do an operation.
static void semihost(uint32_t operation, const void *argument) {
#ifdef __arm__
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
#else
    register uint32_t a0 __asm__("a0") = operation;
    register const void *a1 __asm__("a1") = argument;
    // The emulator knows these three instructions, uncompressed and on one page.
    __asm__ volatile(".balign 16; .option push; .option norvc\n"
                     "slli zero, zero, 0x1F; ebreak; srai zero, zero, 7\n"
                     ".option pop"
                     : "+r"(a0)
                     : "r"(a1)
                     : "memory");
#endif
}

void print(const char *text) { semihost(SYS_WRITE0, text); }

void stop(int status) {
    for (;;)
        semihost(SYS_EXIT_EXTENDED, (const uint32_t[]){APPLICATION_EXIT, (uint32_t)status});
}
#endif

void print_number(uint64_t number) {
    char digits[21], *first = digits + sizeof digits;
    *--first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    print(first);
}

void fault(void) {
    print("FAULT\n");
    stop(1);
}

void run_main(void) {
    extern char data_start[], data_end[], data_image[], bss_start[], bss_end[]; // from board.ld
    __builtin_memcpy(data_start, data_image, (uintptr_t)data_end - (uintptr_t)data_start);
    __builtin_memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    stop(main());
}
