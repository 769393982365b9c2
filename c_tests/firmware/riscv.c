// RV32's entry point, and what a toolchain with no C library lacks.
#include <stddef.h>

__asm__(".pushsection .start, \"ax\"\n"
        ".option push\n"
        ".option arch, +zicsr\n"
        ".global reset\n"
        "reset: la sp, stack_top\n"
        "       la t0, trap\n"
        "       csrw mtvec, t0\n"
        "       j run_main\n"
        ".balign 4\n"
        "trap:  j fault\n"
        ".option pop\n"
        ".popsection");

void *memcpy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++)
        ((char *)to)[i] = ((const char *)from)[i];
    return to;
}

void *memset(void *to, int byte, size_t size) {
    for (size_t i = 0; i < size; i++)
        ((char *)to)[i] = (char)byte;
    return to;
}

int memcmp(const void *a, const void *b, size_t size) {
    for (const unsigned char *x = a, *y = b; size > 0; x++, y++, size--)
        if (*x != *y)
            return *x - *y;
    return 0;
}
