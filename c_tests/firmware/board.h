// What firmware needs of an emulated board. `main`'s result becomes the emulator's exit status.
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void print(const char *text);
void print_number(uint64_t number);
void stop(int status) __attribute__((noreturn));

// Where arm.c, riscv.c and xtensa.c go on reset, and on a fault.
void run_main(void) __attribute__((noreturn));
void fault(void) __attribute__((noreturn));

#endif
