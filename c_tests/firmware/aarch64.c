// AArch64 Linux with no C library, of which Debian has no big-endian one.
#include "board.h"

int main(void);
void _start(void);

static void system_call(long number, long a, long b, long c) {
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b,
                     x2 __asm__("x2") = c;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2) : "memory");
}

void print(const char *text) {
    for (; *text; text++)
        system_call(64, 1, (long)text, 1); // write
}

void _start(void) { system_call(93, main(), 0, 0); } // exit
