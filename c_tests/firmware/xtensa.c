// The Xtensa's entry point and output, and the arithmetic that Debian's libgcc lacks.
#include "board.h"

// The emulator starts at the first byte of flash, and a literal must come before its use.
__asm__(".pushsection .start, \"ax\"\n"
        ".global reset\n"
        "reset: j 2f\n"
        ".balign 4\n"
        "1:     .word stack_top\n"
        "2:     l32r a1, 1b\n"
        "       call0 run_main\n"
        ".popsection");

enum { SYS_EXIT = 1, SYS_WRITE = 4 };

static void simcall(int operation, int number, const char *bytes, int length) {
    register int a2 __asm__("a2") = operation, a3 __asm__("a3") = number, a5 __asm__("a5") = length;
    register const char *a4 __asm__("a4") = bytes;
    __asm__ volatile("simcall" : "+r"(a2), "+r"(a3) : "r"(a4), "r"(a5) : "memory");
}

void print(const char *text) {
    for (; *text; text++)
        simcall(SYS_WRITE, 1, text, 1);
}

void stop(int status) {
    for (;;)
        simcall(SYS_EXIT, status, 0, 0);
}

uint64_t __umulsidi3(uint32_t a, uint32_t b) {
    const uint32_t a0 = a & 0xFFFF, a1 = a >> 16, b0 = b & 0xFFFF, b1 = b >> 16;
    return ((uint64_t)(a1 * b1) << 32) + (((uint64_t)(a1 * b0) + a0 * b1) << 16) + a0 * b0;
}

uint64_t __muldi3(uint64_t a, uint64_t b) {
    const uint32_t high = (uint32_t)(a >> 32) * (uint32_t)b + (uint32_t)a * (uint32_t)(b >> 32);
    return __umulsidi3((uint32_t)a, (uint32_t)b) + ((uint64_t)high << 32);
}

uint64_t __udivdi3(uint64_t a, uint64_t b) {
    uint64_t quotient = 0, rest = 0;
    for (int bit = 0; bit < 64; bit++, a <<= 1) {
        rest = rest << 1 | a >> 63;
        quotient = quotient << 1 | (rest >= b);
        rest -= rest >= b ? b : 0;
    }
    return quotient;
}

uint64_t __umoddi3(uint64_t a, uint64_t b) { return a - __udivdi3(a, b) * b; }
uint32_t __udivsi3(uint32_t a, uint32_t b) { return (uint32_t)__udivdi3(a, b); }
uint32_t __umodsi3(uint32_t a, uint32_t b) { return (uint32_t)__umoddi3(a, b); }
