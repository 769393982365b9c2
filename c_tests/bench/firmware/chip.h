// The registers of an imagined chip. They are volatile, so the compiler can leave no call out.
#ifndef CHIP_H
#define CHIP_H

#include <stdint.h>

#define MILLISECONDS (*(volatile uint32_t *)0x40000000)
#define INPUTS (*(volatile uint32_t *)0x40000004)
#define OUTPUTS (*(volatile uint32_t *)0x40000008)

#endif
